// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

extension StringProtocol {
    /// By Unicode's rules. Scripts without spaces need a dictionary, and are reported.
    package var wordRanges: [Range<String.Index>] {
        let text = self as? String ?? (self as? Substring)?.base ?? ""
        if contains(where: { $0.unicodeScalars.first?.properties.isIdeographic == true }) {
            Fidelity.approximate("the words of Chinese and Japanese", lasts: true)
        }
        return text[startIndex..<endIndex].ranges(of: /[\p{L}\p{N}](?:[\p{L}\p{N}_]|['’.][\p{L}\p{N}])*/)
    }

    package var sentenceRanges: [Range<String.Index>] {
        Fidelity.approximate("the ends of sentences", lasts: true)
        return (self as? String ?? (self as? Substring)?.base ?? "")[startIndex..<endIndex].ranges(
            of: /\S.*?(?:[.!?。！？]+(?:\s+|$)|\n|$)/)
    }
}

/// Foundation on Linux refuses `byWords`, so a call with it comes here.

public struct _WordEnumeration: ExpressibleByArrayLiteral, Sendable {
    public static let byWords: Self = Self()
    public static let localized: Self = Self()
    public static let substringNotRequired: Self = Self()

    public init(arrayLiteral options: Self...) {}
}

extension StringProtocol {
    /// `options` has no effect beyond choosing words.
    @_disfavoredOverload
    public func enumerateSubstrings(
        in range: some RangeExpression<String.Index>, options: _WordEnumeration,
        _ body: (String?, Range<String.Index>, Range<String.Index>, inout Bool) -> Void
    ) {
        let (part, whole) = (self[range].wordRanges, range.relative(to: self))
        var isStopped = false
        for (index, word) in part.enumerated() where !isStopped {
            body(
                String(self[word]), word,
                (index == 0 ? whole : word)
                    .lowerBound..<(index + 1 < part.count ? part[index + 1].lowerBound : whole.upperBound), &isStopped)
        }
    }
}

public typealias CFMutableString = NSMutableString

public let kCFStringTransformToLatin: CFString = StringTransform.toLatin.rawValue
public let kCFStringTransformMandarinLatin: CFString = StringTransform.mandarinToLatin.rawValue
public let kCFStringTransformStripDiacritics: CFString = StringTransform.stripDiacritics.rawValue
public let kCFStringTransformStripCombiningMarks: CFString = StringTransform.stripCombiningMarks.rawValue

/// `range` has no effect but a report: the whole string is changed.
@discardableResult
public func CFStringTransform(
    _ string: CFMutableString, _ range: UnsafeMutableRawPointer?, _ transform: CFString, _ reverse: Bool
) -> Bool {
    if range != nil { Fidelity.ignore("the range of CFStringTransform", lasts: true) }
    return string.description.applyingTransform(StringTransform(rawValue: transform), reverse: reverse).map(
        string.setString) != nil
}
