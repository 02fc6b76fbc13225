import SwiftParser
import SwiftSyntax

/// Expands SwiftUI's macros in place, which spares each compile the start of a plug-in.
enum MacroExpansion {
    private static let keyProtocols = ["Transaction": "TransactionKey", "ContainerValues": "ContainerValueKey"]

    /// Turns `#Preview(...) { ... }` into a call, and its `@Previewable` variables into properties of a view.
    static func expandPreview(_ macro: some FreestandingMacroExpansionSyntax, in declaration: Declaration) {
        if let first = macro.arguments.first, first.label == nil {
            declaration.previewName = first.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
        }
        let start = macro.byteRange.lowerBound
        guard let closure = macro.trailingClosure,
            let lastProperty = closure.statements.last(where: { $0.item.attribute(named: "Previewable") != nil })
        else {
            // Apart, so that the line breaks after an attribute do not come between the name and its arguments.
            let pound = macro.pound.byteRange.lowerBound
            declaration.edits += [
                TextEdit(start..<pound), TextEdit(pound..<macro.macroName.byteRange.upperBound, registrar(for: macro)),
            ]
            return
        }
        declaration.edits += closure.statements.compactMap { $0.item.attribute(named: "Previewable") }
            .map { TextEdit($0.byteRange) }
        declaration.edits += [
            TextEdit(start..<closure.leftBrace.byteRange.upperBound, viewOpening),
            TextEdit(inserting: "; var body: some SwiftUI.View { ", at: lastProperty.item.byteRange.upperBound),
            TextEdit(closure.rightBrace.byteRange, "}" + viewClosing(arguments: macro.arguments.oneLine)),
        ]
        if let semicolon = lastProperty.semicolon { declaration.edits.append(TextEdit(semicolon.byteRange)) }
    }

    /// Puts a `#Preview` that stands among a type's members into a function of that type.
    static func expandMemberPreview(_ macro: MacroExpansionDeclSyntax, in declaration: Declaration) {
        let name = "_\(declaration.kind)Preview\(declaration.memberPreviews.count)"
        declaration.memberPreviews.append(name)
        declaration.edits.append(
            TextEdit(inserting: "@MainActor static func \(name)() { ", at: macro.byteRange.lowerBound))
        expandPreview(macro, in: declaration)
        declaration.edits.append(TextEdit(appending: " }", to: macro.byteRange))
    }

    /// With overloads, or with a result builder around a `return`, the compiler would blame those for any mistake inside.
    private static func registrar(for macro: some FreestandingMacroExpansionSyntax) -> String {
        if macro.arguments.contains(where: { $0.label?.text == "arguments" }) { return "_registerEachPreview" }
        guard let closure = macro.trailingClosure, macro.additionalTrailingClosures.isEmpty else {
            return "_registerPreview"
        }
        let returns = closure.statements.tokens(viewMode: .sourceAccurate).contains { token in
            token.tokenKind == .keyword(.return)
                && token.lineage.first { $0.is(ClosureExprSyntax.self) || $0.is(DeclSyntax.self) }?.id == closure.id
        }
        return returns ? "_registerReturningPreview" : "_registerPreview"
    }

    /// Starts a view around a preview's state. Within the preview's closure, it would crash the compiler.
    static let viewOpening = "let _line: Int = #line; struct PreviewBody: SwiftUI.View { "

    static func viewClosing(arguments: String = "") -> String {
        " }; _registerPreview(\(arguments.isEmpty ? "" : arguments + ", ")line: _line) { return PreviewBody() }"
    }

    /// Turns `@Entry var name = value` into a key and a property that uses it.
    static func expandEntry(_ variable: VariableDeclSyntax, attribute: AttributeSyntax, in declaration: Declaration) {
        guard declaration.kind == .extension, variable.bindings.count == 1, let binding = variable.bindings.first,
            let name = variable.names.first
        else { return }
        let key = "__Key_" + name
        let keyProtocol = keyProtocols[declaration.name] ?? "EnvironmentKey"
        let outerModifiers = variable.lineage.first { $0.is(ExtensionDeclSyntax.self) }?.modifierNames ?? []
        let level = (variable.modifierNames + outerModifiers).first {
            ["public", "package", "internal", "fileprivate", "private"].contains($0)
        }
        let access = level == "private" ? "fileprivate" : level ?? "internal"
        let property = "\(key).Value { get { self[\(key).self] } set { self[\(key).self] = newValue } }"
        let keyHead = "\(access) struct \(key): SwiftUI.\(keyProtocol) { \(access) static let defaultValue"
        declaration.edits += [
            TextEdit(attribute.byteRange),
            TextEdit(inserting: ": \(property); \(keyHead)", at: binding.pattern.byteRange.upperBound),
            TextEdit(appending: binding.initializer == nil ? " = nil }" : " }", to: variable.byteRange),
        ]
    }
}

extension SyntaxProtocol {
    /// The code without its comments and line breaks, for an edit that moves it.
    var oneLine: String {
        tokens(viewMode: .sourceAccurate).map { $0.text + ($0.trailingTrivia.isEmpty ? "" : " ") }.joined()
            .filter { $0 != "\n" }
    }
}
