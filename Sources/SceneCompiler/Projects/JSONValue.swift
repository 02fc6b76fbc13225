import Foundation
import Support

/// JSON that is read leniently: what is absent, or of another type, is empty.
struct JSONValue: Decodable {
    static let null = JSONValue(.null)
    private static let sizeLimit = 64 << 20

    private let json: JSON

    private init(_ json: JSON) { self.json = json }

    init(from decoder: any Decoder) throws { json = try JSON(from: decoder) }

    init?(contentsOfFile path: String) {
        guard let value = Self.read(Self.self, fromFile: path) else { return nil }
        self = value
    }

    /// Decodes only what `type` asks for, which matters in a large file.
    static func read<Value: Decodable>(_ type: Value.Type, fromFile path: String) -> Value? {
        guard let stamp = FileStamp(path), stamp.isRegular, stamp.size <= sizeLimit,
            let bytes = [UInt8](contentsOfFile: path)
        else { return nil }
        return try? decode(type, from: bytes)
    }

    static func decode<Value: Decodable>(_ type: Value.Type, from bytes: [UInt8]) throws -> Value {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        return try decoder.decode(type, from: Data(bytes))
    }

    var string: String? { json.string }
    var bool: Bool? { if case .bool(let flag) = json { flag } else { nil } }
    var array: [JSONValue] { json.array?.map(JSONValue.init) ?? [] }
    var object: [String: JSONValue] { json.object?.mapValues(JSONValue.init) ?? [:] }
    /// One string counts as a list of one.
    var strings: [String] { string.map { [$0] } ?? array.compactMap(\.string) }

    subscript(key: String) -> JSONValue { JSONValue(json[key] ?? .null) }
    subscript(index: Int) -> JSONValue { JSONValue(json.array?.dropFirst(index).first ?? .null) }
}
