package import SourceTables
private import Synchronization

/// The parts of a scene's source that change without a compile: the values of its literals, and its line numbers.
package enum LiveSource {
    private struct State {
        var literals: [Int: String] = [:]
        var lines = LineMap()
        var modifiers: [String: ModifierChains] = [:]
        /// Those of the files that were asked about.
        var chains: [String: [Int: [ModifierChains.Call]]] = [:]
    }

    private static let state = Mutex(State())

    package static func install(literals: LiteralTable, lines: LineMap, modifiers: [String: ModifierChains]) {
        state.withLock { $0 = State(literals: literals.bySlot, lines: lines, modifiers: modifiers) }
    }

    /// A builder notes only where a statement starts, so the lines of its modifiers come from the source.
    package static func modifiers(at statement: SourceLocation) -> [(name: String, line: Int)] {
        let (file, line) = (statement.file, statement.line)
        return state.withLock { state in
            if state.chains[file] == nil { state.chains[file] = state.modifiers[file]?.byLine }
            return state.chains[file]?[line] ?? []
        }
    }

    /// The user's line for a `#line` in compiled code.
    package static func line(_ compiled: Int) -> Int {
        compiled < LineMap.bandSize ? compiled : state.withLock { $0.lines.sourceLine(compiled) }
    }

    /// Nil only for the code of an older library that is still running.
    static func literal(_ slot: Int) -> String? {
        state.withLock { $0.literals[slot] }
    }
}

// Generated code calls these in place of literals. The sample lets the compiler infer the type as it would have.

public func _liveInteger<T: ExpressibleByIntegerLiteral>(_ slot: Int, _ sample: T) -> T {
    guard let value = LiveSource.literal(slot).flatMap({ Int($0) }) else { return sample }
    if T.IntegerLiteralType.self == Int.self { return T(integerLiteral: value as! T.IntegerLiteralType) }
    if T.self == CGFloat.self { return CGFloat(value) as! T }
    if T.self == Double.self { return Double(value) as! T }
    let number: Any? = (T.IntegerLiteralType.self as? any Numeric.Type)?.init(exactly: value)
    guard let number = number as? T.IntegerLiteralType else {
        fatalError("integer literal '\(value)' overflows when stored into '\(T.self)'")
    }
    return T(integerLiteral: number)
}

public func _liveFraction<T: ExpressibleByFloatLiteral>(_ slot: Int, _ sample: T) -> T {
    // The compiler rounds a literal to the widest type first.
    #if arch(x86_64)
        typealias Widest = Float80
    #else
        typealias Widest = Double
    #endif
    guard let value = LiveSource.literal(slot).flatMap({ Widest($0) }) else { return sample }
    if T.FloatLiteralType.self == Double.self { return T(floatLiteral: Double(value) as! T.FloatLiteralType) }
    let number: Any? = (T.FloatLiteralType.self as? any BinaryFloatingPoint.Type)?.init(value)
    return T(floatLiteral: number as! T.FloatLiteralType)
}

public func _liveString<T: ExpressibleByStringLiteral>(_ slot: Int, _ sample: T) -> T
where T.StringLiteralType == String {
    LiveSource.literal(slot).map(T.init(stringLiteral:)) ?? sample
}

public func _liveBoolean<T: ExpressibleByBooleanLiteral>(_ slot: Int, _ sample: T) -> T
where T.BooleanLiteralType == Bool {
    LiveSource.literal(slot).map { T(booleanLiteral: $0 == "true") } ?? sample
}

extension StringInterpolationProtocol where StringLiteralType == String {
    public mutating func appendInterpolation(_live slot: Int, _ part: Int) {
        let separator = LiteralTable.partSeparator.asciiValue ?? 0
        let parts = LiveSource.literal(slot)?.utf8.split(separator: separator, omittingEmptySubsequences: false) ?? []
        if part < parts.count { appendLiteral(String(Substring(parts[part]))) }
    }
}
