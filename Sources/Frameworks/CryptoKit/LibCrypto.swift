import SwiftUI

public enum CryptoKitError: Error, Hashable {
    case incorrectKeySize, incorrectParameterSize, authenticationFailure
    case underlyingCoreCryptoError(error: Int32)
}

/// OpenSSL's library, which is found by name, since no module that scenes import names a C library.
enum LibCrypto {
    private typealias Call = @convention(c) (UInt, UInt, UInt, UInt, UInt, UInt) -> UInt

    private static let library: DynamicLibrary = DynamicLibrary("libcrypto.so.3")

    /// Bytes that stay in one place while the library uses them.
    final class Buffer {
        let bytes: UnsafeMutableRawBufferPointer

        init(_ data: some Collection<UInt8>) {
            bytes = .allocate(byteCount: data.count, alignment: 8)
            bytes.copyBytes(from: data)
        }

        convenience init(count: Int) { self.init(repeatElement(0, count: count)) }
        /// For a `size_t` that the library reads and writes.
        convenience init(length: Int) { self.init(withUnsafeBytes(of: length, Array.init)) }
        deinit { bytes.deallocate() }

        var data: Data { Data(bytes) }
    }

    /// Every function that is used takes up to six integers or pointers, which all travel in registers.
    @discardableResult
    static func call(_ name: String, _ arguments: Any...) throws -> UInt {
        guard let function: Call = library.function(name) else {
            Fidelity.report(.missing, "CryptoKit's ciphers and keys (install libssl3)", lasts: true)
            throw CryptoKitError.underlyingCoreCryptoError(error: -1)
        }
        let words = (arguments + repeatElement(0, count: 6)).map { argument in
            (argument as? Buffer).map { UInt(bitPattern: $0.bytes.baseAddress) } ?? argument as? UInt
                ?? UInt(argument as? Int ?? 0)
        }
        return withExtendedLifetime(arguments) { function(words[0], words[1], words[2], words[3], words[4], words[5]) }
    }

    static func check(_ result: UInt, else error: CryptoKitError = .incorrectParameterSize) throws {
        if Int32(truncatingIfNeeded: result) != 1 { throw error }
    }

    /// Seals, or given a tag opens.
    static func crypt(_ cipher: String, _ input: Data, key: SymmetricKey, nonce: Data, extra: Data, tag: Data?) throws
        -> (output: Data, tag: Data)
    {
        let (setNonceLength, getTag, setTag) = (9, 16, 17)
        let (context, direction) = (try call("EVP_CIPHER_CTX_new"), tag == nil ? 1 : 0)
        defer { _ = try? call("EVP_CIPHER_CTX_free", context) }
        let (output, length, own) = (Buffer(count: input.count), Buffer(length: 0), Buffer(tag ?? Data(count: 16)))
        try check(call("EVP_CipherInit_ex", context, call(cipher), 0, 0, 0, direction))
        try check(call("EVP_CIPHER_CTX_ctrl", context, setNonceLength, nonce.count))
        try check(call("EVP_CipherInit_ex", context, 0, 0, Buffer(key.bytes), Buffer(nonce), direction))
        if !extra.isEmpty { try check(call("EVP_CipherUpdate", context, 0, length, Buffer(extra), extra.count)) }
        if !input.isEmpty { try check(call("EVP_CipherUpdate", context, output, length, Buffer(input), input.count)) }
        if tag != nil { try check(call("EVP_CIPHER_CTX_ctrl", context, setTag, 16, own)) }
        try check(call("EVP_CipherFinal_ex", context, Buffer(count: 16), length), else: .authenticationFailure)
        if tag == nil { try check(call("EVP_CIPHER_CTX_ctrl", context, getTag, 16, own)) }
        return (output.data, own.data)
    }
}
