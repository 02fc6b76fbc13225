import SwiftParser
import SwiftSyntax

/// A literal whose value the compiled code can look up in a slot, so that editing it needs no compiler.
struct Literal {
    enum Kind: String {
        case integer = "Integer"
        case fraction = "Fraction"
        case string = "String"
        case boolean = "Boolean"
    }

    /// Past these, the type checker would take noticeably longer over slots than over literals.
    private static let mostOperands = 3
    private static let mostElements = 24

    /// Initialisers that give a literal argument their own type instead of converting it.
    private static let coercingTypes: Set<String> = [
        "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "Double", "Float",
        "CGFloat", "Decimal", "TimeInterval", "Character", "Scalar", "UnicodeScalar", "StaticString", "Bool", "init",
        "LocalizedStringKey", "LocalizedStringResource",
    ]

    var range: Range<Int>
    var kind: Kind
    /// In the form that `LiveSource` reads.
    var value: String
    var isInBody = false
    var makesViews = false

    /// Fails for any literal that a slot might not stand in for exactly.
    init?(_ token: ExprSyntax) {
        var node = token
        var sign = ""
        if let negation = token.parent?.as(PrefixOperatorExprSyntax.self), negation.operator.text == "-" {
            node = ExprSyntax(negation)
            sign = "-"
        }
        switch token.as(ExprSyntaxEnum.self) {
        case .integerLiteralExpr(let literal):
            // Minus zero is a different number as a fraction and as an integer.
            guard let magnitude = literal.representedLiteralValue, magnitude != 0 || sign.isEmpty else { return nil }
            (kind, value) = (.integer, sign + String(magnitude))
        case .floatLiteralExpr(let literal):
            (kind, value) = (.fraction, sign + literal.literal.text.filter { $0 != "_" })
            guard let number = Float(value), number.isNormal || Double(value) == 0 else { return nil }
        case .booleanLiteralExpr(let literal):
            (kind, value) = (.boolean, literal.literal.text)
        case .stringLiteralExpr(let literal):
            guard let text = literal.representedLiteralValue else { return nil }
            (kind, value) = (.string, text)
        default:
            return nil
        }
        range = node.byteRange
        guard sign.isEmpty || kind == .integer || kind == .fraction, fits(node) else { return nil }
    }

    /// The lookup that takes the literal's place. A literal of the same kind stays in it, to infer the same type.
    func lookup(slot: Int) -> String {
        let sample =
            switch kind {
            case .integer: "0"
            case .fraction: "0.0"
            case .string: "\"\""
            case .boolean: "false"
            }
        return "_live\(kind.rawValue)(\(slot), \(sample))"
    }

    private func fits(_ node: ExprSyntax) -> Bool {
        guard let parent = node.parent else { return false }
        let call = parent.parent?.parent?.as(FunctionCallExprSyntax.self)
        // One character may be meant as a `Character`.
        if kind == .string, value.count == 1, call?.calleeName != "Text" { return false }
        switch parent.as(SyntaxEnum.self) {
        case .labeledExpr(let argument):
            if let macro = parent.parent?.parent?.asProtocol((any FreestandingMacroExpansionSyntax).self) {
                return macro.macroName.text == "colorLiteral"
            }
            guard let call else { return false }
            let coerces = argument.label == nil && Self.coercingTypes.contains(call.calleeName ?? "")
            return !(coerces && call.arguments.count == 1) && !Self.isInLargeCollection(call)
        case .initializerClause:
            return parent.parent?.is(PatternBindingSyntax.self) == true
        case .returnStmt, .codeBlockItem:
            return true
        case .arrayElement:
            // Mixed elements, such as [1, 2.5], settle on their type together.
            guard let elements = parent.parent?.as(ArrayElementListSyntax.self) else { return false }
            return !Self.isInLargeCollection(node) && elements.allSatisfy { $0.expression.kind == node.kind }
        case .exprList(let operands):
            return fits(node, among: operands)
        case .unresolvedTernaryExpr:
            return parent.parent?.as(ExprListSyntax.self).map { fits(node, among: $0) } ?? false
        default:
            return false
        }
    }

    private func fits(_ node: ExprSyntax, among sequence: ExprListSyntax) -> Bool {
        let operators = sequence.compactMap { $0.as(BinaryOperatorExprSyntax.self)?.operator.text }
        // The compiler rejects a division by a literal zero, and a cast gives a literal its type.
        return operators.count < Self.mostOperands && sequence.count < Self.mostOperands * 3
            && !(value == "0" && operators.contains { ["/", "%", "/=", "%="].contains($0) })
            && !sequence.contains { $0.is(UnresolvedAsExprSyntax.self) || $0.is(UnresolvedIsExprSyntax.self) }
            && !Self.isInLargeArithmetic(sequence) && !Self.isInLargeCollection(node)
    }

    private static func enclosingExpressions(_ node: some SyntaxProtocol) -> [Syntax] {
        Array(node.lineage.prefix { !$0.is(CodeBlockItemSyntax.self) && !$0.is(DeclSyntax.self) })
    }

    private static func isInLargeArithmetic(_ sequence: ExprListSyntax) -> Bool {
        let outermost = enclosingExpressions(sequence).last { $0.is(SequenceExprSyntax.self) }
        let tokens = (outermost ?? Syntax(sequence)).tokens(viewMode: .sourceAccurate).prefix(200)
        return tokens.count { $0.parent?.is(BinaryOperatorExprSyntax.self) == true } >= mostOperands
    }

    private static func isInLargeCollection(_ node: some SyntaxProtocol) -> Bool {
        enclosingExpressions(node).contains { ancestor in
            (ancestor.is(ArrayElementListSyntax.self) || ancestor.is(DictionaryElementListSyntax.self))
                && ancestor.children(viewMode: .all).prefix(mostElements + 1).count > mostElements
        }
    }
}
