// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import CryptoKit
import Foundation

public typealias CC_LONG = UInt32

public let CC_MD5_DIGEST_LENGTH: Int32 = 16
public let CC_SHA1_DIGEST_LENGTH: Int32 = 20
public let CC_SHA256_DIGEST_LENGTH: Int32 = 32

@discardableResult
public func CC_MD5(_ data: UnsafeRawPointer!, _ length: CC_LONG, _ digest: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    Insecure.MD5.write(data, length, to: digest)
}

@discardableResult
public func CC_SHA1(_ data: UnsafeRawPointer!, _ length: CC_LONG, _ digest: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    Insecure.SHA1.write(data, length, to: digest)
}

@discardableResult
public func CC_SHA256(_ data: UnsafeRawPointer!, _ length: CC_LONG, _ digest: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    SHA256.write(data, length, to: digest)
}

extension HashFunction {
    fileprivate static func write(_ data: UnsafeRawPointer?, _ length: CC_LONG, to digest: UnsafeMutablePointer<UInt8>)
        -> UnsafeMutablePointer<UInt8>
    {
        for (index, byte) in hash(data: UnsafeRawBufferPointer(start: data, count: Int(length))).enumerated() {
            digest[index] = byte
        }
        return digest
    }
}
