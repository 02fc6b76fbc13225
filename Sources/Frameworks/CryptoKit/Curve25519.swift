import Foundation

public protocol _Curve25519Use: Sendable {
    /// As OpenSSL numbers the algorithms.
    static var _algorithm: Int { get }
}

extension _Curve25519Use {
    public typealias PrivateKey = _PrivateKey<Self>
    public typealias PublicKey = _PublicKey<Self>

    fileprivate static func withKey<Result>(_ bytes: Data, isPrivate: Bool, _ body: (UInt) throws -> Result) throws
        -> Result
    {
        let key = try LibCrypto.call(
            "EVP_PKEY_new_raw_\(isPrivate ? "private" : "public")_key", _algorithm, 0, LibCrypto.Buffer(bytes),
            bytes.count)
        guard key != 0 else { throw CryptoKitError.incorrectKeySize }
        defer { _ = try? LibCrypto.call("EVP_PKEY_free", key) }
        return try body(key)
    }

    fileprivate static func withSigner<Result>(_ bytes: Data, isPrivate: Bool, _ body: (UInt) throws -> Result) throws
        -> Result
    {
        try withKey(bytes, isPrivate: isPrivate) { key in
            let context = try LibCrypto.call("EVP_MD_CTX_new")
            defer { _ = try? LibCrypto.call("EVP_MD_CTX_free", context) }
            try LibCrypto.check(
                LibCrypto.call(isPrivate ? "EVP_DigestSignInit" : "EVP_DigestVerifyInit", context, 0, 0, 0, key))
            return try body(context)
        }
    }
}

public enum Curve25519 {
    public enum Signing: _Curve25519Use { public static var _algorithm: Int { 1087 } }
    public enum KeyAgreement: _Curve25519Use { public static var _algorithm: Int { 1034 } }
}

public struct _PublicKey<Use: _Curve25519Use>: Sendable {
    public let rawRepresentation: Data

    fileprivate init(checked bytes: Data) { rawRepresentation = bytes }
    public init(rawRepresentation bytes: some ContiguousBytes) throws {
        rawRepresentation = Data(SymmetricKey(data: bytes).bytes)
        guard rawRepresentation.count == 32 else { throw CryptoKitError.incorrectKeySize }
    }

    public func isValidSignature(_ signature: some DataProtocol, for data: some DataProtocol) -> Bool
    where Use == Curve25519.Signing {
        let checked: Void? = try? Use.withSigner(rawRepresentation, isPrivate: false) {
            try LibCrypto.check(
                LibCrypto.call(
                    "EVP_DigestVerify", $0, LibCrypto.Buffer(signature), signature.count, LibCrypto.Buffer(data),
                    data.count))
        }
        return checked != nil
    }
}

public struct _PrivateKey<Use: _Curve25519Use>: Sendable {
    public let rawRepresentation: Data

    public init() { rawRepresentation = Data(SymmetricKey(size: .bits256).bytes) }
    public init(rawRepresentation bytes: some ContiguousBytes) throws {
        rawRepresentation = try _PublicKey<Use>(rawRepresentation: bytes).rawRepresentation
    }

    public var publicKey: _PublicKey<Use> {
        let bytes = LibCrypto.Buffer(count: 32)
        // It fails only without the library, which is reported.
        _ = try? Use.withKey(rawRepresentation, isPrivate: true) {
            try LibCrypto.call("EVP_PKEY_get_raw_public_key", $0, bytes, LibCrypto.Buffer(length: 32))
        }
        return _PublicKey(checked: bytes.data)
    }

    public func signature(for data: some DataProtocol) throws -> Data where Use == Curve25519.Signing {
        try Use.withSigner(rawRepresentation, isPrivate: true) { context in
            let signature = LibCrypto.Buffer(count: 64)
            try LibCrypto.check(
                LibCrypto.call(
                    "EVP_DigestSign", context, signature, LibCrypto.Buffer(length: 64), LibCrypto.Buffer(data),
                    data.count))
            return signature.data
        }
    }

    public func sharedSecretFromKeyAgreement(with other: _PublicKey<Use>) throws -> SharedSecret
    where Use == Curve25519.KeyAgreement {
        try Use.withKey(rawRepresentation, isPrivate: true) { own in
            let (context, secret) = (try LibCrypto.call("EVP_PKEY_CTX_new", own), LibCrypto.Buffer(count: 32))
            defer { _ = try? LibCrypto.call("EVP_PKEY_CTX_free", context) }
            try LibCrypto.check(LibCrypto.call("EVP_PKEY_derive_init", context))
            try Use.withKey(other.rawRepresentation, isPrivate: false) {
                try LibCrypto.check(LibCrypto.call("EVP_PKEY_derive_set_peer", context, $0))
            }
            try LibCrypto.check(LibCrypto.call("EVP_PKEY_derive", context, secret, LibCrypto.Buffer(length: 32)))
            return SharedSecret(key: SymmetricKey(data: secret.data))
        }
    }
}

public struct SharedSecret: ContiguousBytes, Equatable, Sendable {
    fileprivate let key: SymmetricKey

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try key.withUnsafeBytes(body)
    }

    public func hkdfDerivedSymmetricKey<Hash: HashFunction>(
        using hash: Hash.Type, salt: some DataProtocol, sharedInfo: some DataProtocol, outputByteCount: Int
    ) -> SymmetricKey {
        HKDF<Hash>.deriveKey(inputKeyMaterial: key, salt: salt, info: sharedInfo, outputByteCount: outputByteCount)
    }
}
