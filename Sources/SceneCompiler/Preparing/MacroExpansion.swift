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
        let name = macro.byteRange.lowerBound..<macro.macroName.byteRange.upperBound
        declaration.edits.append(TextEdit(name, "_registerPreview"))

        guard let closure = macro.trailingClosure ?? macro.arguments.last?.expression.as(ClosureExprSyntax.self),
            let lastProperty = closure.statements.last(where: { $0.item.attribute(named: "Previewable") != nil })
        else { return }
        declaration.edits += closure.statements.compactMap { $0.item.attribute(named: "Previewable") }
            .map { TextEdit($0.byteRange) }
        declaration.edits += [
            TextEdit(inserting: " struct PreviewBody: SwiftUI.View { ", at: closure.leftBrace.byteRange.upperBound),
            TextEdit(inserting: "; var body: some SwiftUI.View { ", at: lastProperty.item.byteRange.upperBound),
            TextEdit(inserting: "} }; return PreviewBody() ", at: closure.rightBrace.byteRange.lowerBound),
        ]
        if let semicolon = lastProperty.semicolon { declaration.edits.append(TextEdit(semicolon.byteRange)) }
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
            TextEdit(inserting: binding.initializer == nil ? " = nil }" : " }", at: variable.byteRange.upperBound),
        ]
    }
}
