import SwiftUI

public struct NLLanguage: RawRepresentable, Hashable, Sendable {
    public let rawValue: String
    public static let undetermined: Self = Self("und")
    public static let english: Self = Self("en")
    public static let arabic: Self = Self("ar")
    public static let dutch: Self = Self("nl")
    public static let french: Self = Self("fr")
    public static let german: Self = Self("de")
    public static let hebrew: Self = Self("he")
    public static let italian: Self = Self("it")
    public static let japanese: Self = Self("ja")
    public static let korean: Self = Self("ko")
    public static let portuguese: Self = Self("pt")
    public static let russian: Self = Self("ru")
    public static let simplifiedChinese: Self = Self("zh-Hans")
    public static let spanish: Self = Self("es")
    public static let traditionalChinese: Self = Self("zh-Hant")

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }
}

private func unknown<Value>(_ nothing: Value) -> Value {
    Fidelity.ignore("Natural Language's models", lasts: true)
    return nothing
}

/// Reported as "Natural Language's models".
open class NLLanguageRecognizer: NSObject {
    open var languageConstraints: [NLLanguage] = []
    open var dominantLanguage: NLLanguage? { unknown(nil) }

    open class func dominantLanguage(for string: String) -> NLLanguage? { unknown(nil) }
    open func languageHypotheses(withMaximum count: Int) -> [NLLanguage: Double] { unknown([:]) }
    open func processString(_ string: String) {}
    open func reset() {}
}

public enum NLTagScheme: Sendable {
    case tokenType, lexicalClass, nameType, nameTypeOrLexicalClass, lemma, language, script, sentimentScore
}

public enum NLTag: String, Sendable {
    case word, noun, verb, adjective, adverb, pronoun, determiner, preposition, conjunction, number, personalName,
        placeName, organizationName, other
}

/// Reported as "Natural Language's models".
open class NLTagger: NSObject {
    public struct Options: OptionSet, Sendable {
        public let rawValue: UInt
        public static let omitWords: Self = Self(rawValue: 1)
        public static let omitPunctuation: Self = Self(rawValue: 2)
        public static let omitWhitespace: Self = Self(rawValue: 4)
        public static let omitOther: Self = Self(rawValue: 8)
        public static let joinNames: Self = Self(rawValue: 16)
        public static let joinContractions: Self = Self(rawValue: 32)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    open var string: String?

    public init(tagSchemes: [NLTagScheme]) {}

    public func tag(at index: String.Index, unit: NLTokenUnit, scheme: NLTagScheme) -> (NLTag?, Range<String.Index>) {
        unknown((nil, index..<index))
    }
    public func enumerateTags(
        in range: Range<String.Index>, unit: NLTokenUnit, scheme: NLTagScheme, options: Options = [],
        using block: (NLTag?, Range<String.Index>) -> Bool
    ) { unknown(()) }
}
