import Foundation

/// A cipher that also authenticates.
public protocol _SealingCipher: Sendable {
    /// As OpenSSL names it. Nil for a key of the wrong size.
    static func _name(forKeyOf bits: Int) -> String?
}

public enum AES {
    public enum GCM: _SealingCipher {
        public static func _name(forKeyOf bits: Int) -> String? {
            [128, 192, 256].contains(bits) ? "EVP_aes_\(bits)_gcm" : nil
        }
    }
}

public enum ChaChaPoly: _SealingCipher {
    public static func _name(forKeyOf bits: Int) -> String? { bits == 256 ? "EVP_chacha20_poly1305" : nil }
}

public struct _Nonce: Sequence, ContiguousBytes, Sendable {
    fileprivate let data: Data

    public init() { data = Data(SymmetricKey(size: SymmetricKeySize(bitCount: 96)).bytes) }

    public init(data: some DataProtocol) throws {
        guard data.count >= 12 else { throw CryptoKitError.incorrectParameterSize }
        self.data = Data(data)
    }

    public func makeIterator() -> Data.Iterator { data.makeIterator() }
    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try data.withUnsafeBytes(body)
    }
}

public struct _SealedBox<Cipher: _SealingCipher>: Sendable {
    public let nonce: _Nonce
    public let ciphertext: Data
    public let tag: Data

    public init(nonce: _Nonce, ciphertext: some DataProtocol, tag: some DataProtocol) throws {
        guard tag.count == 16 else { throw CryptoKitError.incorrectParameterSize }
        (self.nonce, self.ciphertext, self.tag) = (nonce, Data(ciphertext), Data(tag))
    }

    public init(combined: some DataProtocol) throws {
        let all = Data(combined)
        try self.init(
            nonce: _Nonce(data: all.prefix(12)), ciphertext: all.dropFirst(12).dropLast(16),
            tag: all.dropFirst(12).suffix(16))
    }
}

extension _SealedBox<AES.GCM> {
    public var combined: Data? { nonce.data.count == 12 ? nonce.data + ciphertext + tag : nil }
}

extension _SealedBox<ChaChaPoly> {
    public var combined: Data { nonce.data + ciphertext + tag }
}

extension _SealingCipher {
    public typealias Nonce = _Nonce
    public typealias SealedBox = _SealedBox<Self>

    public static func seal(
        _ message: some DataProtocol, using key: SymmetricKey, nonce: Nonce? = nil,
        authenticating extra: some DataProtocol = Data()
    ) throws -> SealedBox {
        let nonce = nonce ?? Nonce()
        let (output, tag) = try LibCrypto.crypt(
            name(for: key), Data(message), key: key, nonce: nonce.data, extra: Data(extra), tag: nil)
        return try SealedBox(nonce: nonce, ciphertext: output, tag: tag)
    }

    public static func open(_ box: SealedBox, using key: SymmetricKey, authenticating extra: some DataProtocol = Data())
        throws -> Data
    {
        try LibCrypto.crypt(
            name(for: key), box.ciphertext, key: key, nonce: box.nonce.data, extra: Data(extra), tag: box.tag
        ).output
    }

    private static func name(for key: SymmetricKey) throws -> String {
        guard let name = _name(forKeyOf: key.bitCount) else { throw CryptoKitError.incorrectKeySize }
        return name
    }
}
