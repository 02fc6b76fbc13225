import SwiftSyntax

/// Rewrites what needs the Objective-C runtime, which Linux lacks.
enum ObjectiveC {
    /// Gives a `Selector` the method that `#selector` names.
    static func selector(for macro: MacroExpansionExprSyntax) -> String {
        guard let argument = macro.arguments.first, argument.label == nil else {
            return "Selector(\(macro.arguments.oneLine.asLiteral))"
        }
        let access = argument.expression.as(MemberAccessExprSyntax.self)
        guard let method = access?.declName ?? argument.expression.as(DeclReferenceExprSyntax.self) else {
            return "Selector(\(macro.arguments.oneLine.asLiteral), bound: \(argument.expression.oneLine))"
        }
        let (name, base) = (method.baseName.text.asLiteral, access?.base?.oneLine ?? "self")
        // A method with more arguments is only ever called back by a framework.
        if method.argumentNames?.arguments.count ?? 0 > 1 { return "Selector(\(name))" }
        let owner = macro.lineage.lazy.compactMap {
            $0.as(ClassDeclSyntax.self)?.name.text ?? $0.as(ExtensionDeclSyntax.self)?.extendedType.oneLine
        }.first
        // Naming the type keeps the selector from holding on to `self`.
        if base == "self", let owner { return "Selector(\(name), of: \(owner).\(method.oneLine))" }
        let isOfType = base.split(separator: ".").last?.first?.isUppercase == true
        return "Selector(\(name), \(isOfType ? "of" : "bound"): \(argument.expression.oneLine))"
    }

    /// The string that `#keyPath` stands for.
    static func keyPath(for macro: MacroExpansionExprSyntax) -> String {
        macro.arguments.oneLine.filter { $0 != " " && $0 != "`" }.split(separator: ".").drop {
            $0.first?.isUppercase == true
        }.joined(separator: ".").asLiteral
    }

    /// Has a stored `@objc dynamic` property tell its key-value observers of a change.
    static func observeChanges(_ attribute: AttributeSyntax) -> [TextEdit] {
        guard let variable = attribute.parent?.parent?.as(VariableDeclSyntax.self), variable.bindings.count == 1,
            variable.bindingSpecifier.text == "var", variable.modifierNames.contains("dynamic"),
            !["static", "class", "lazy", "override"].contains(where: variable.modifierNames.contains),
            variable.attributes.count == 1
        else { return [] }
        let call = "_keyValueDidChange(self)"
        guard let block = variable.bindings.first?.accessorBlock else {
            return [TextEdit(appending: " { didSet { \(call) } }", to: variable.byteRange)]
        }
        guard case .accessors(let accessors) = block.accessors else { return [] }
        if let body = accessors.first(where: { ["didSet", "set"].contains($0.accessorSpecifier.text) })?.body {
            return [TextEdit(inserting: " defer { \(call) };", at: body.leftBrace.byteRange.upperBound)]
        }
        return accessors.first?.accessorSpecifier.text == "willSet"
            ? [TextEdit(inserting: " didSet { \(call) } ", at: block.rightBrace.byteRange.lowerBound)] : []
    }

    /// Gives an `@NSManaged` property its accessors, and a relationship's method its body.
    static func expandManaged(_ attribute: AttributeSyntax) -> [TextEdit] {
        let (owner, removal) = (attribute.parent?.parent, TextEdit(attribute.byteRange))
        if let variable = owner?.as(VariableDeclSyntax.self), let name = variable.names.first?.asLiteral {
            return [
                removal,
                TextEdit(
                    appending: " { get { _managed(\(name)) } set { setValue(newValue, forKey: \(name)) } }",
                    to: variable.byteRange),
            ]
        }
        guard let function = owner?.as(FunctionDeclSyntax.self),
            let parameter = function.signature.parameterClause.parameters.first
        else { return [] }
        let call = "_relate(\((parameter.secondName ?? parameter.firstName).text), by: \(function.name.text.asLiteral))"
        return [removal, TextEdit(appending: " { \(call) }", to: function.byteRange)]
    }
}
