import CryptoKit
import Foundation
import Testing

struct CipherTests {
    private func data(_ hex: String) -> Data {
        let digits = hex.compactMap(\.hexDigitValue)
        return Data(stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) })
    }

    /// Test case 2 of the specification of GCM.
    @Test func aesGivesThePublishedBytes() throws {
        let key = SymmetricKey(data: Data(count: 16))
        let box = try AES.GCM.seal(Data(count: 16), using: key, nonce: AES.GCM.Nonce(data: Data(count: 12)))
        #expect(
            box.ciphertext == data("0388dace60b6a392f328c2b971b2fe78")
                && box.tag == data("ab6e47d42cec13bdf53a67b21257bddf"))
        #expect(try AES.GCM.open(AES.GCM.SealedBox(combined: #require(box.combined)), using: key) == Data(count: 16))
    }

    @Test func aBoxOpensOnlyWithItsKeyAndItsExtraData() throws {
        let key = SymmetricKey(size: .bits256)
        let box = try ChaChaPoly.SealedBox(
            combined: ChaChaPoly.seal(Data("hi".utf8), using: key, authenticating: [1]).combined)
        #expect(try ChaChaPoly.open(box, using: key, authenticating: [1]) == Data("hi".utf8))
        #expect(throws: CryptoKitError.authenticationFailure) { try ChaChaPoly.open(box, using: key) }
        #expect(throws: CryptoKitError.incorrectKeySize) {
            try ChaChaPoly.open(box, using: SymmetricKey(size: .bits128))
        }
        #expect(throws: CryptoKitError.incorrectParameterSize) { try ChaChaPoly.SealedBox(combined: Data(count: 20)) }
    }

    /// Test case 3 of RFC 5869.
    @Test func keysAreDerivedAsPublished() {
        let key = HKDF<SHA256>.deriveKey(
            inputKeyMaterial: SymmetricKey(data: Data(repeating: 0x0B, count: 22)), outputByteCount: 42)
        #expect(
            key
                == SymmetricKey(
                    data: data("8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8")))
    }

    /// The key is that of test 1 in RFC 8032.
    @Test func signaturesAreCheckedAndSecretsAgreedOn() throws {
        let signer = try Curve25519.Signing.PrivateKey(
            rawRepresentation: data("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"))
        #expect(
            signer.publicKey.rawRepresentation
                == data("d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"))
        let signature = try signer.signature(for: [1, 2])
        #expect(
            signer.publicKey.isValidSignature(signature, for: [1, 2])
                && !signer.publicKey.isValidSignature(signature, for: [1]))
        let (one, other) = (Curve25519.KeyAgreement.PrivateKey(), Curve25519.KeyAgreement.PrivateKey())
        #expect(
            try one.sharedSecretFromKeyAgreement(with: other.publicKey)
                == other.sharedSecretFromKeyAgreement(with: one.publicKey))
    }
}
