import CommonCrypto
import CryptoKit
import TestSupport
import Testing
import UIKit

struct DarwinTests {
    private func hex(_ bytes: some Sequence<UInt8>) -> String { bytes.map { String(format: "%02x", $0) }.joined() }

    /// The values for "abc" are those of FIPS 180 and RFC 1321.
    @Test func hashesAreTheStandardOnes() {
        let data = Data("abc".utf8)
        #expect(hex(SHA256.hash(data: data)) == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
        #expect(
            hex(SHA384.hash(data: data)).hasPrefix("cb00753f45a35e8b")
                && hex(SHA512.hash(data: data)).hasPrefix("ddaf35a193617aba"))
        #expect(hex(Insecure.SHA1.hash(data: data)) == "a9993e364706816aba3e25717850c26c9cd0d89d")
        var digest = [UInt8](repeating: 0, count: Int(CC_MD5_DIGEST_LENGTH))
        CC_MD5(Array(data), 3, &digest)
        #expect(hex(digest) == "900150983cd24fb0d6963f7d28e17f72")
    }

    @Test func anUnfairLockHasOneHolder() {
        var lock = os_unfair_lock()
        withUnsafeMutablePointer(to: &lock) { lock in
            os_unfair_lock_lock(lock)
            #expect(!os_unfair_lock_trylock(lock))
            os_unfair_lock_unlock(lock)
            #expect(os_unfair_lock_trylock(lock))
        }
    }

    @Test func anAssociatedValueBelongsToOneObject() throws {
        let (key, object) = (try #require(UnsafeRawPointer(bitPattern: 8)), NSObject())
        objc_setAssociatedObject(object, key, "kept", .OBJC_ASSOCIATION_RETAIN)
        for _ in 0..<300 {
            let other = NSObject()
            #expect(objc_getAssociatedObject(other, key) == nil)
            objc_setAssociatedObject(other, key, "gone", .OBJC_ASSOCIATION_RETAIN)
        }
        #expect(objc_getAssociatedObject(object, key) as? String == "kept")
    }
}
