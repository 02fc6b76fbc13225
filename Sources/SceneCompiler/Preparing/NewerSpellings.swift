import SwiftSyntax

/// Expands the macros of iOS 26 and 27, and takes out what only Swift 6.4 can read.
enum NewerSpellings {
    /// `@Animatable` makes a type's stored variables its `animatableData`.
    static func expandAnimatable(_ attribute: AttributeSyntax) -> [TextEdit] {
        guard let type = attribute.parent?.parent?.asProtocol((any DeclGroupSyntax).self) else { return [] }
        let variables = type.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
        let names = variables.filter {
            $0.isStored && !$0.isStatic && $0.bindingSpecifier.text == "var" && $0.attributes.isEmpty
        }.flatMap(\.names)
        let getter = "_AnimatableParts()" + names.map { ".adding(self.`\($0)`)" }.joined()
        let setter = names.enumerated().map { "newValue.assign(\($0), to: &self.`\($1)`)" }.joined(separator: "; ")
        let inherited = type.inheritanceClause?.inheritedTypes.compactMap(\.type.path.last) ?? []
        let conformance =
            inherited.contains("Animatable") || type.genericWhereClause != nil
            ? "" : "\(inherited.isEmpty ? ":" : ",") SwiftUI.Animatable "
        return [
            TextEdit(attribute.byteRange),
            TextEdit(
                type.memberBlock.leftBrace.byteRange,
                "\(conformance){ public var animatableData: _AnimatableParts { get { \(getter) } set { \(setter) } };"),
        ]
    }

    /// From Xcode 27 on, `@State` makes its initial object once, and not whenever its view is made.
    static func deferInitialValue(of variable: VariableDeclSyntax) -> [TextEdit] {
        guard let attribute = variable.attribute(named: "State"), attribute.leftParen == nil,
            variable.bindings.count == 1,
            variable.modifierNames.contains("private"), let initializer = variable.bindings.first?.initializer,
            initializer.value.is(FunctionCallExprSyntax.self),
            // Its text moves to one line, where a line break could no longer end a statement or a string.
            !initializer.tokens(viewMode: .sourceAccurate).contains(where: {
                [.leftBrace, .multilineStringQuote, .backslash].contains($0.tokenKind)
            })
        else { return [] }
        return [
            TextEdit(attribute.byteRange, "@State(_once: { \(initializer.value.oneLine) })"),
            TextEdit(initializer.byteRange),
        ]
    }
}
