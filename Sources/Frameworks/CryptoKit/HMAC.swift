import SwiftUI

public struct SymmetricKeySize: Sendable {
    public static let bits128: Self = Self(bitCount: 128)
    public static let bits192: Self = Self(bitCount: 192)
    public static let bits256: Self = Self(bitCount: 256)

    public let bitCount: Int

    public init(bitCount: Int) { self.bitCount = bitCount }
}

public struct SymmetricKey: ContiguousBytes, Equatable, Sendable {
    let bytes: [UInt8]

    public init(data: some ContiguousBytes) { bytes = data.withUnsafeBytes { Array($0) } }
    public init(size: SymmetricKeySize) { bytes = (0..<size.bitCount / 8).map { _ in .random(in: 0...255) } }

    public var bitCount: Int { bytes.count * 8 }

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try bytes.withUnsafeBytes(body)
    }
}

public enum HMAC<Hash: HashFunction> {
    public static func authenticationCode(for data: some DataProtocol, using key: SymmetricKey) -> HashDigest {
        HashDigest(of: Array(data), algorithm: Hash._algorithm, key: key.bytes)
    }

    public static func isValidAuthenticationCode(
        _ code: some ContiguousBytes, authenticating data: some DataProtocol, using key: SymmetricKey
    ) -> Bool { code.withUnsafeBytes { $0.elementsEqual(authenticationCode(for: data, using: key)) } }
}

public enum HKDF<Hash: HashFunction> {
    public static func deriveKey(
        inputKeyMaterial: SymmetricKey, salt: some DataProtocol = Data(), info: some DataProtocol = Data(),
        outputByteCount: Int
    ) -> SymmetricKey {
        let key = SymmetricKey(
            data: HMAC<Hash>.authenticationCode(for: inputKeyMaterial.bytes, using: SymmetricKey(data: Data(salt))))
        var (output, block): ([UInt8], [UInt8]) = ([], [])
        for counter in UInt8(1)...255 where output.count < outputByteCount {
            block = Array(HMAC<Hash>.authenticationCode(for: block + Array(info) + [counter], using: key))
            output += block
        }
        return SymmetricKey(data: Array(output.prefix(outputByteCount)))
    }
}

/// A simulator has none.
public enum SecureEnclave {
    public static var isAvailable: Bool { false }
}
