import SwiftUI

/// Reads a predicate's format: comparisons of key paths, arguments and literals, joined by AND, OR and NOT.
struct PredicateParser {
    typealias Test = (Any?) -> Bool
    private typealias Operand = (Any?) -> Any?

    private var words: ArraySlice<Substring>
    private var arguments: ArraySlice<Any>

    /// Nil for what it does not know, such as SUBQUERY and arithmetic.
    static func parse(_ format: String, arguments: [Any]) -> Test? {
        let word = /"[^"]*"|'[^']*'|%l*[@A-Za-z]|\[[cdn]+\]|-?\d+(?:\.\d+)?|[@\w][@\w.]*|[=!<>&|]+|\S/
        var parser = PredicateParser(words: format.matches(of: word).map(\.output)[...], arguments: arguments[...])
        let test = parser.disjunction()
        return parser.words.isEmpty ? test : nil
    }

    private mutating func take(_ spellings: String...) -> Bool {
        guard let next = words.first, spellings.contains(next.uppercased()) else { return false }
        words.removeFirst()
        return true
    }

    private mutating func disjunction() -> Test? {
        guard let first = conjunction() else { return nil }
        return take("OR", "||") ? disjunction().map { rest in { first($0) || rest($0) } } : first
    }

    private mutating func conjunction() -> Test? {
        guard let first = term() else { return nil }
        return take("AND", "&&") ? conjunction().map { rest in { first($0) && rest($0) } } : first
    }

    private mutating func term() -> Test? {
        if take("NOT", "!") { return term().map { test in { !test($0) } } }
        if take("TRUEPREDICATE") { return { _ in true } }
        if take("FALSEPREDICATE") { return { _ in false } }
        if take("(") {
            let inner = disjunction()
            return take(")") ? inner : nil
        }
        let (isAny, isAll, isNone) = (take("ANY", "SOME"), take("ALL"), take("NONE"))
        guard let left = operand(), let name = words.popFirst()?.uppercased() else { return nil }
        let flags = words.first?.hasPrefix("[") == true ? words.removeFirst() : ""
        guard let right = operand(), let holds = Self.comparison(name) else { return nil }
        let options: String.CompareOptions = [
            flags.contains("c") ? .caseInsensitive : [], flags.contains("d") ? .diacriticInsensitive : [],
        ]
        func folded(_ value: Any?) -> Any? {
            options.isEmpty ? value : (value as? String)?.folding(options: options, locale: nil) ?? value
        }
        return { object in
            let wanted = name == "MATCHES" && flags.contains("c") ? "(?i)\(right(object) ?? "")" : folded(right(object))
            guard isAny || isAll || isNone else { return holds(folded(left(object)), wanted) }
            let results = (KeyValue.members(of: left(object)) ?? []).map { holds(folded($0), wanted) }
            return isAll ? !results.contains(false) : results.contains(true) == isAny
        }
    }

    private mutating func operand() -> Operand? {
        if take("{") {
            var items: [Operand] = []
            while let item = operand() {
                items.append(item)
                if !take(",") { break }
            }
            return take("}") ? { object in items.compactMap { $0(object) } } : nil
        }
        guard var word = words.popFirst() else { return nil }
        if word == "%K" {
            word = Substring(arguments.popFirst() as? String ?? "")
        } else if word.hasPrefix("%") {
            return arguments.popFirst().map { value in { _ in KeyValue.plain(value) } }
        }
        if "\"'".contains(word.first ?? " ") { return { [word] _ in String(word.dropFirst().dropLast()) } }
        if word.first?.isLetter != true, let number = Double(word) { return { _ in number } }
        if ["NIL", "NULL"].contains(word.uppercased()) { return { _ in nil } }
        if let flag = ["TRUE": true, "YES": true, "FALSE": false, "NO": false][word.uppercased()] {
            return { _ in flag }
        }
        return { [path = word.split(separator: ".")] in KeyValue.value(at: path, of: $0) }
    }

    private static func comparison(_ name: String) -> ((Any?, Any?) -> Bool)? {
        func ordered(_ results: ComparisonResult...) -> (Any?, Any?) -> Bool {
            { $0 != nil && $1 != nil && KeyValue.order($0, $1).map(results.contains) == true }
        }
        func texts(_ test: @escaping (String, String) -> Bool) -> (Any?, Any?) -> Bool {
            { left, right in
                KeyValue.text(left).flatMap { left in KeyValue.text(right).map { test(left, $0) } } ?? false
            }
        }
        func holds(_ whole: Any?, _ part: Any?) -> Bool {
            KeyValue.members(of: whole)?.contains { KeyValue.order($0, part) == .orderedSame }
                ?? texts { !$1.isEmpty && $0.contains($1) }(whole, part)
        }
        func matches(_ text: String, _ pattern: String) -> Bool {
            text.range(of: "\\A(?:\(pattern))\\z", options: .regularExpression) != nil
        }
        switch name {
        case "=", "==": return { KeyValue.order($0, $1) == .orderedSame }
        case "!=", "<>": return { KeyValue.order($0, $1) != .orderedSame }
        case "<": return ordered(.orderedAscending)
        case ">": return ordered(.orderedDescending)
        case "<=", "=<": return ordered(.orderedAscending, .orderedSame)
        case ">=", "=>": return ordered(.orderedDescending, .orderedSame)
        case "BEGINSWITH": return texts { $0.hasPrefix($1) }
        case "ENDSWITH": return texts { $0.hasSuffix($1) }
        case "CONTAINS": return holds
        case "IN": return { holds($1, $0) }
        case "MATCHES": return texts(matches)
        case "LIKE":
            return texts {
                matches(
                    $0,
                    NSRegularExpression.escapedPattern(for: $1).replacing("\\*", with: ".*").replacing("\\?", with: ".")
                )
            }
        case "BETWEEN":
            return {
                ordered(.orderedDescending, .orderedSame)($0, KeyValue.members(of: $1)?.first)
                    && ordered(.orderedAscending, .orderedSame)($0, KeyValue.members(of: $1)?.last)
            }
        default: return nil
        }
    }
}
