import FoundationAdditions
import SwiftUI

public enum NLTokenUnit: Sendable { case word, sentence, paragraph, document }

/// Words end by Unicode's rules. Sentences end at their marks, which is reported.
open class NLTokenizer: NSObject {
    public struct Attributes: OptionSet, Sendable {
        public let rawValue: UInt
        public static let numeric: Self = Self(rawValue: 1)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public let unit: NLTokenUnit
    open var string: String?

    public init(unit: NLTokenUnit) { self.unit = unit }

    /// `language` has no effect on Unicode's rules.
    open func setLanguage(_ language: NLLanguage) {}

    public func tokens(for range: Range<String.Index>) -> [Range<String.Index>] {
        guard let string else { return [] }
        let all =
            switch unit {
            case .word: string.wordRanges
            case .sentence: string.sentenceRanges
            case .paragraph: string.ranges(of: /[^\n]+\n?/)
            case .document: [string.startIndex..<string.endIndex]
            }
        return all.filter(range.overlaps)
    }

    public func enumerateTokens(in range: Range<String.Index>, using block: (Range<String.Index>, Attributes) -> Bool) {
        _ = tokens(for: range).first { !block($0, string?[$0].first?.isNumber == true ? .numeric : []) }
    }
}
