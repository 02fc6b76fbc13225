import Foundation

public protocol HashFunction {
    init()
    var _input: Data { get set }
    /// As GLib numbers the algorithms.
    static var _algorithm: Int32 { get }
}

extension HashFunction {
    public typealias Digest = HashDigest

    public static func hash(data: some DataProtocol) -> HashDigest {
        HashDigest(of: Array(data), algorithm: _algorithm)
    }

    public mutating func update(data: some DataProtocol) { _input.append(contentsOf: data) }

    public func finalize() -> HashDigest { Self.hash(data: _input) }
}

public protocol Digest: Sequence<UInt8>, ContiguousBytes, Hashable, Sendable {}
public typealias SHA256Digest = HashDigest

public struct HashDigest: Digest {
    private typealias Compute = @convention(c) (Int32, UnsafePointer<UInt8>?, Int) -> UnsafeMutablePointer<CChar>

    /// Text shaping has loaded GLib already. It is found by name, since no module that scenes import names a C library.
    private typealias Sign =
        @convention(c) (Int32, UnsafePointer<UInt8>?, Int, UnsafePointer<UInt8>?, Int) -> UnsafeMutablePointer<CChar>

    private static let compute: Compute = function("g_compute_checksum_for_data")
    private static let sign: Sign = function("g_compute_hmac_for_data")

    private let bytes: [UInt8]

    init(of input: [UInt8], algorithm: Int32, key: [UInt8]? = nil) {
        let text =
            key.map { Self.sign(algorithm, $0, $0.count, input, input.count) }
            ?? Self.compute(algorithm, input, input.count)
        defer { free(text) }
        let digits = String(cString: text).compactMap(\.hexDigitValue)
        bytes = stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) }
    }

    private static func function<Signature>(_ name: String) -> Signature {
        unsafeBitCast(dlsym(dlopen("libglib-2.0.so.0", RTLD_LAZY), name), to: Signature.self)
    }

    public func makeIterator() -> IndexingIterator<[UInt8]> { bytes.makeIterator() }

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try bytes.withUnsafeBytes(body)
    }
}

public struct SHA256: HashFunction {
    public static var _algorithm: Int32 { 2 }
    public var _input: Data = Data()

    public init() {}
}

public struct SHA384: HashFunction {
    public static var _algorithm: Int32 { 4 }
    public var _input: Data = Data()

    public init() {}
}

public struct SHA512: HashFunction {
    public static var _algorithm: Int32 { 3 }
    public var _input: Data = Data()

    public init() {}
}

public enum Insecure {
    public struct MD5: HashFunction {
        public static var _algorithm: Int32 { 0 }
        public var _input: Data = Data()

        public init() {}
    }

    public struct SHA1: HashFunction {
        public static var _algorithm: Int32 { 1 }
        public var _input: Data = Data()

        public init() {}
    }
}
