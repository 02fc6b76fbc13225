/// Writes a value as nested parts, each a 32-bit length and that many bytes. Only this program reads them.
///
/// A part holds a number's bytes, a string's UTF-8, a list's parts, or keys and values by turns. Foundation's JSON coders
/// take several times as long, and search every conformance in the process for each new type.
struct MessageEncoder {
    /// The length that stands for nil.
    static let nilLength: UInt32 = .max

    private let output: Output
    /// How many parts enclose what this one writes.
    private let depth: Int

    static func bytes(of value: some Encodable) throws -> [UInt8] {
        let output = Output()
        try value.encode(to: MessageEncoder(output: output, depth: 0).part())
        output.closeParts(deeperThan: 0)
        return output.bytes
    }

    private func part() -> MessageEncoder {
        output.closeParts(deeperThan: depth)
        output.openPart()
        return MessageEncoder(output: output, depth: depth + 1)
    }

    private final class Output {
        var bytes: [UInt8] = []
        /// Where their lengths go. A container does not say when it ends, so a part is closed by the next one.
        private var openParts: [Int] = []

        func openPart() {
            openParts.append(bytes.count)
            withUnsafeBytes(of: 0 as UInt32) { bytes += $0 }
        }

        func closePart(isNil: Bool = false) {
            let start = openParts.removeLast()
            let length = isNil ? nilLength : UInt32(clamping: bytes.count - start - MemoryLayout<UInt32>.size)
            bytes.withUnsafeMutableBytes { $0.storeBytes(of: length, toByteOffset: start, as: UInt32.self) }
        }

        func closeParts(deeperThan depth: Int) {
            while openParts.count > depth { closePart() }
        }
    }
}

extension MessageEncoder: Encoder, SingleValueEncodingContainer {
    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func container<Key>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> {
        KeyedEncodingContainer(Fields(whole: self))
    }
    func unkeyedContainer() -> any UnkeyedEncodingContainer { List(whole: self) }
    func singleValueContainer() -> any SingleValueEncodingContainer { self }

    func encodeNil() { output.closePart(isNil: true) }
    func encode(_ value: Bool) { output.bytes.append(value ? 1 : 0) }
    func encode(_ value: String) { output.bytes += value.utf8 }
    func encode(_ value: some Encodable & Numeric & BitwiseCopyable) {
        withUnsafeBytes(of: value) { output.bytes += $0 }
    }
    func encode(_ value: some Encodable) throws { try value.encode(to: self) }

    private struct Fields<Key: CodingKey>: KeyedEncodingContainerProtocol {
        let whole: MessageEncoder
        var codingPath: [any CodingKey] { [] }

        private func field(_ name: String) -> MessageEncoder {
            whole.part().encode(name)
            return whole.part()
        }

        func encodeNil(forKey key: Key) { field(key.stringValue).encodeNil() }
        func encode(_ value: some Encodable, forKey key: Key) throws { try value.encode(to: field(key.stringValue)) }
        func superEncoder() -> any Encoder { field("super") }
        func superEncoder(forKey key: Key) -> any Encoder { field(key.stringValue) }

        func nestedContainer<Inner>(keyedBy inner: Inner.Type, forKey key: Key) -> KeyedEncodingContainer<Inner> {
            field(key.stringValue).container(keyedBy: inner)
        }

        func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
            field(key.stringValue).unkeyedContainer()
        }
    }

    private struct List: UnkeyedEncodingContainer {
        let whole: MessageEncoder
        private(set) var count = 0
        var codingPath: [any CodingKey] { [] }

        private mutating func next() -> MessageEncoder {
            count += 1
            return whole.part()
        }

        mutating func encodeNil() { next().encodeNil() }
        mutating func encode(_ value: some Encodable) throws { try value.encode(to: next()) }
        mutating func superEncoder() -> any Encoder { next() }
        mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { next().unkeyedContainer() }

        mutating func nestedContainer<Key>(keyedBy key: Key.Type) -> KeyedEncodingContainer<Key> {
            next().container(keyedBy: key)
        }
    }
}
