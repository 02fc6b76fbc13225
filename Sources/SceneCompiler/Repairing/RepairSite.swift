import SwiftSyntax

/// The place of an error that is not the user's fault, and the ways to cut it out.
struct RepairSite {
    let token: TokenSyntax
    let cause: String
    let message: String
    let declaration: Declaration
    let removed: Set<String>
    let isInScene: Bool

    /// The member or top-level declaration around the error, passing over local ones.
    private var member: DeclSyntax? {
        let members = token.lineage.reversed().prefix {
            !$0.is(CodeBlockSyntax.self) && !$0.is(AccessorBlockSyntax.self) && !$0.is(ClosureExprSyntax.self)
        }
        return declaration.kind == .preview ? nil : members.compactMap { $0.as(DeclSyntax.self) }.last
    }

    /// The statements around the error, innermost first.
    private var statements: [CodeBlockItemSyntax] {
        let all = token.lineage.compactMap { $0.as(CodeBlockItemSyntax.self) }
        // Only a snippet's code stands at the top level.
        let isSnippet =
            declaration.kind == .preview
            && all.last?.item.asProtocol((any FreestandingMacroExpansionSyntax).self) == nil
        return isSnippet ? all : all.dropLast()
    }

    var isInInterface: Bool {
        statements.isEmpty && !token.lineage.contains { $0.is(InitializerClauseSyntax.self) }
    }

    /// Whether earlier repairs could be what is wrong with the statement.
    func isAffected(by repairs: [Repair]) -> Bool {
        guard let statement = statements.first else { return true }
        return repairs.contains { $0.edit.range.overlaps(statement.byteRange) }
            || statement.tokens(viewMode: .sourceAccurate).contains {
                removed.contains($0.text) || removed.contains(":" + $0.text)
            }
    }

    private var makesViews: Bool { declaration.kind == .preview || member?.resultType?.isView == true }

    /// From the smallest to the largest.
    var candidates: [Repair] {
        argumentRepairs + statements.flatMap(repairs(of:)) + memberRepairs
    }

    private func repair(_ range: Range<Int>, _ replacement: String = "", effect: String, removing names: [String] = [])
        -> Repair
    {
        Repair(edit: TextEdit(range, replacement), cause: cause, effect: effect, removedNames: names)
    }

    // MARK: Within a body

    /// An argument goes if the property or parameter that took it has gone.
    private var argumentRepairs: [Repair] {
        let enclosing = token.lineage.prefix { !$0.is(CodeBlockItemSyntax.self) }
        return enclosing.compactMap { $0.as(FunctionCallExprSyntax.self) }
            .filter {
                $0.calleeName.map { $0.first?.isUppercase == true && !AppleAPI.knows($0) || $0 == "init" } ?? false
            }
            .flatMap(\.arguments).filter { removed.contains(":" + ($0.label?.bareText ?? "")) }
            .map { repair($0.byteRange, effect: "this argument is left out") }
    }

    private func repairs(of statement: CodeBlockItemSyntax) -> [Repair] {
        let expression = statement.item.as(ExprSyntax.self) ?? statement.item.as(ReturnStmtSyntax.self)?.expression
        let isInInitializer = member?.is(InitializerDeclSyntax.self) == true
        guard let expression else {
            // Going on without a `guard`, or past a value that is gone, would run code as it never runs on iOS.
            guard makesViews || isInInitializer, let variable = statement.item.as(VariableDeclSyntax.self) else {
                return []
            }
            return [repair(statement.item.byteRange, effect: "this variable is left out", removing: variable.names)]
        }
        if makesViews {
            let placeholder = "_Placeholder.reached(\(cause.asLiteral))"
            let isOnlyContent = isInScene && declaration.kind == .preview && statement.id == statements.last?.id
            return chainRepairs(of: expression)
                + (isOnlyContent
                    ? [] : [repair(expression.byteRange, placeholder, effect: "this statement is skipped")])
        }
        let isPlain = statement.item.is(ExprSyntax.self) && !expression.is(IfExprSyntax.self)
        let isResult = statement.parent?.as(CodeBlockItemListSyntax.self)?.count == 1 && member?.resultType != nil
        guard isPlain && !isResult else { return [] }
        return [repair(expression.byteRange, "_skip(\(cause.asLiteral))", effect: "this statement is skipped")]
    }

    /// Replaces only the view that starts a chain of modifiers, or only one of the modifiers.
    private func chainRepairs(of expression: ExprSyntax) -> [Repair] {
        let links = Array(sequence(first: expression, next: \.receiver).reversed())
        let calls = links.compactMap { $0.as(FunctionCallExprSyntax.self) }
        let rootName = links[0].as(DeclReferenceExprSyntax.self)?.baseName.bareText ?? ""
        let makesRoot =
            rootName.first?.isUppercase == true
            && calls.first?.calledExpression.is(MemberAccessExprSyntax.self) == false
        let offset = token.byteRange.lowerBound
        if makesRoot, let root = calls.first, root.byteRange.contains(offset) {
            let label = AppleAPI.swiftUI.contains(rootName) ? cause : rootName
            let placeholder = "_Placeholder(\(label.asLiteral), standingFor: \(rootName.asLiteral))"
            return [repair(root.byteRange, placeholder, effect: "a placeholder stands for this view")]
        }
        return calls.compactMap { call in
            guard let access = call.calledExpression.as(MemberAccessExprSyntax.self), access.base != nil,
                case let range = access.period.byteRange.lowerBound..<call.byteRange.upperBound, range.contains(offset),
                makesRoot || calls.count > 1 || AppleAPI.swiftUI.contains(access.declName.baseName.text)
                    || rootName.first?.isUppercase == false
            else { return nil }
            let name = access.declName.baseName.text
            let label = name == cause ? name : "\(name) (\(cause))"
            return repair(range, "._omitting(\(label.asLiteral))", effect: "this modifier is left out")
        }
    }

    // MARK: Whole members

    private var memberRepairs: [Repair] {
        guard let member else { return [] }
        let owner = member.byteRange != declaration.range ? declaration.name + "." : ""
        let name = owner + (member.declaredNames.first ?? declaration.name)
        var names = member.declaredNames.filter { $0 != "init" && $0 != "subscript" }
        if member.as(VariableDeclSyntax.self)?.isStored == true { names += names.map { ":" + $0 } }
        if let group = member.as(ExtensionDeclSyntax.self) {
            names = group.memberBlock.members.flatMap(\.decl.declaredNames)
        }
        // A scene without its own body has nothing honest to show.
        let isTheScene = isInScene && (names.first == "body" || names == ["previews"])
        let removal = repair(member.byteRange, effect: "\(name) is left out", removing: names)
        if isTheScene { return [] }
        return headerRepairs(of: member) + (stub(for: member, named: name).map { [$0] } ?? []) + [removal]
    }

    private func headerRepairs(of member: DeclSyntax) -> [Repair] {
        // A macro on a type, or one that only tells a store about a property, leaves something useful behind.
        if let attribute = token.parent?.parent?.as(AttributeSyntax.self),
            member.isProtocol((any DeclGroupSyntax).self) || ["Attribute", "Relationship", "Transient"].contains(cause)
        {
            return [repair(attribute.byteRange, effect: "this attribute is left out")]
        }
        if let clause = member.asProtocol((any DeclGroupSyntax).self)?.inheritanceClause {
            func isBlamed(_ type: TypeSyntax) -> Bool {
                let name = type.path.last ?? ""
                let isNamed =
                    message.hasSuffix("protocol '\(name)'") || name == "Codable" && message.hasSuffix("codable'")
                return type.byteRange.contains(token.byteRange.lowerBound) || isNamed && name != "View"
            }
            // Unlike a gap, an empty constraint needs no care for the colon and the commas.
            return clause.inheritedTypes.map(\.type).filter(isBlamed).map {
                repair($0.byteRange, "Any", effect: "this conformance is left out")
            }
        }
        guard member.is(InitializerDeclSyntax.self), statements.isEmpty,
            let parameter = token.lineage.lazy.compactMap({ $0.as(FunctionParameterSyntax.self) }).first
        else { return [] }
        let names = [":" + parameter.firstName.bareText, (parameter.secondName ?? parameter.firstName).bareText]
        return [repair(parameter.byteRange, effect: "this parameter is left out", removing: names)]
    }

    /// Keeps the member for its callers, with a body that reports being reached.
    private func stub(for member: DeclSyntax, named name: String) -> Repair? {
        let blocks = token.lineage.prefix { $0.id != member.id }
            .filter { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) }
        let accessors = blocks.last?.as(AccessorBlockSyntax.self)?.accessors.is(AccessorDeclListSyntax.self) == true
        guard let block = blocks.dropLast(accessors ? 1 : 0).last else { return nil }
        let accessor = block.parent?.as(AccessorDeclSyntax.self)
        let signature =
            member.as(FunctionDeclSyntax.self)?.signature ?? member.as(InitializerDeclSyntax.self)?.signature
        let effects =
            signature?.effectSpecifiers?.trimmedDescription ?? accessor?.effectSpecifiers?.trimmedDescription ?? ""
        let returnsNothing =
            accessor.map { $0.accessorSpecifier.text != "get" }
            ?? (member.resultType == nil && !member.is(InitializerDeclSyntax.self))
        let label = "\(name) (\(cause))".asLiteral
        let body =
            if member.resultType?.isView == true {
                member.resultType?.isOpaque == true ? "_Placeholder(\(label))" : "AnyView(_Placeholder(\(label)))"
            } else if effects.hasSuffix("throws") && !effects.hasSuffix("rethrows") {
                "throw _UnavailableError(\(label))"
            } else if returnsNothing {
                "_skip(\(label))"
            } else {
                effects.contains("async") ? "await _waitForever(\(label))" : "_unreachable(\(label))"
            }
        return repair(block.byteRange, "{ \(body) }", effect: "\(name) cannot run")
    }
}
