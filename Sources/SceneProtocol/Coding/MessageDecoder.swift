/// Reads one part of what `MessageEncoder` wrote. It trusts no length, since a scene can damage its process's memory.
struct MessageDecoder {
    struct Damaged: Error {}

    private static let depthLimit: Int16 = 256

    /// What is still unread of it.
    private var bytes: UnsafeRawBufferPointer
    private var isNil = false
    private var depth: Int16 = 0

    static func value<Value: Decodable>(_ type: Value.Type, from bytes: UnsafeRawBufferPointer) throws -> Value {
        var whole = MessageDecoder(bytes: bytes)
        return try Value(from: whole.takePart())
    }

    private mutating func takePart() throws -> MessageDecoder {
        let start = MemoryLayout<UInt32>.size
        guard bytes.count >= start, depth < Self.depthLimit else { throw Damaged() }
        let length = bytes.loadUnaligned(as: UInt32.self)
        let isNil = length == MessageEncoder.nilLength
        let end = start + (isNil ? 0 : Int(length))
        guard end <= bytes.count else { throw Damaged() }
        defer { bytes = UnsafeRawBufferPointer(rebasing: bytes[end...]) }
        return MessageDecoder(
            bytes: UnsafeRawBufferPointer(rebasing: bytes[start..<end]), isNil: isNil, depth: depth + 1)
    }
}

extension MessageDecoder: Decoder, SingleValueDecodingContainer {
    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func container<Key>(keyedBy: Key.Type) -> KeyedDecodingContainer<Key> { KeyedDecodingContainer(Fields(self)) }
    func unkeyedContainer() -> any UnkeyedDecodingContainer { List(rest: self) }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func decodeNil() -> Bool { isNil }
    func decode(_: Bool.Type) throws -> Bool { try decode(UInt8.self) != 0 }
    func decode(_: String.Type) -> String { String(decoding: bytes, as: UTF8.self) }
    func decode<Value: Decodable>(_: Value.Type) throws -> Value { try Value(from: self) }

    func decode<Number: Decodable & Numeric & BitwiseCopyable>(_: Number.Type) throws -> Number {
        guard bytes.count == MemoryLayout<Number>.size else { throw Damaged() }
        return bytes.loadUnaligned(as: Number.self)
    }

    private final class Fields<Key: CodingKey>: KeyedDecodingContainerProtocol {
        private let whole: MessageDecoder
        /// From the field that was found last. Fields are asked for in their order, so the next is not far.
        private var recent: MessageDecoder
        var codingPath: [any CodingKey] { [] }

        init(_ whole: MessageDecoder) { (self.whole, recent) = (whole, whole) }

        var allKeys: [Key] {
            var (rest, keys) = (whole, [Key]())
            while let name = try? rest.takePart(), (try? rest.takePart()) != nil {
                if let key = Key(stringValue: name.decode(String.self)) { keys.append(key) }
            }
            return keys
        }

        private func find(_ name: String) -> MessageDecoder? {
            var name = name
            return name.withUTF8 { find($0, in: recent) ?? find($0, in: whole) }
        }

        private func find(_ name: UnsafeBufferPointer<UInt8>, in fields: MessageDecoder) -> MessageDecoder? {
            var (start, rest) = (fields, fields)
            while let key = try? rest.takePart(), let value = try? rest.takePart() {
                if key.bytes.count == name.count, key.bytes.elementsEqual(name) {
                    recent = start
                    return value
                }
                start = rest
            }
            return nil
        }

        private func field(_ name: String) throws -> MessageDecoder {
            guard let value = find(name) else { throw Damaged() }
            return value
        }

        func contains(_ key: Key) -> Bool { find(key.stringValue) != nil }
        func decodeNil(forKey key: Key) throws -> Bool { try field(key.stringValue).isNil }
        func superDecoder() throws -> any Decoder { try field("super") }
        func superDecoder(forKey key: Key) throws -> any Decoder { try field(key.stringValue) }

        func decode<Value: Decodable>(_: Value.Type, forKey key: Key) throws -> Value {
            try Value(from: field(key.stringValue))
        }

        func nestedContainer<Inner>(keyedBy inner: Inner.Type, forKey key: Key) throws -> KeyedDecodingContainer<Inner>
        {
            try field(key.stringValue).container(keyedBy: inner)
        }

        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
            try field(key.stringValue).unkeyedContainer()
        }
    }

    private struct List: UnkeyedDecodingContainer {
        var rest: MessageDecoder
        private(set) var currentIndex = 0
        var codingPath: [any CodingKey] { [] }
        var count: Int? { nil }
        var isAtEnd: Bool { rest.bytes.isEmpty }

        private mutating func next() throws -> MessageDecoder {
            currentIndex += 1
            return try rest.takePart()
        }

        /// Moves on only past a nil.
        mutating func decodeNil() throws -> Bool {
            var ahead = self
            guard try ahead.next().isNil else { return false }
            self = ahead
            return true
        }

        mutating func decode<Value: Decodable>(_: Value.Type) throws -> Value { try Value(from: next()) }
        mutating func superDecoder() throws -> any Decoder { try next() }
        mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { try next().unkeyedContainer() }

        mutating func nestedContainer<Key>(keyedBy key: Key.Type) throws -> KeyedDecodingContainer<Key> {
            try next().container(keyedBy: key)
        }
    }
}
