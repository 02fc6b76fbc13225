/// The value of each slot. An app has thousands and every reload sends them, so they travel as one text.
package struct LiteralTable: Codable, Equatable, Sendable {
    /// Stands between the fixed parts of an interpolated string.
    package static let partSeparator: Character = "\u{1F}"
    private static let separator: UInt8 = 0x1E

    private var text = ""

    package init() {}

    package static func canHold(_ value: String) -> Bool {
        !value.utf8.contains { $0 == separator || $0 == partSeparator.asciiValue }
    }

    package var bySlot: [Int: String] {
        var values: [Int: String] = [:]
        var fields = text.utf8.split(separator: Self.separator, omittingEmptySubsequences: false).makeIterator()
        while let slot = fields.next().flatMap({ Int(Substring($0)) }), let value = fields.next() {
            values[slot] = String(Substring(value))
        }
        return values
    }

    /// A later value for a slot replaces an earlier one.
    package mutating func set(_ value: String, for slot: Int) {
        text += "\(slot)\u{1E}\(value)\u{1E}"
    }
}
