import SwiftSyntax

/// The place of an error that is not the user's fault, and the ways to cut it out.
struct RepairSite {
    let token: TokenSyntax
    let cause: String
    let message: CompilerMessage?
    let declaration: Declaration
    let removed: Set<String>
    let isInScene: Bool
    var compilerError: String?

    /// The member or top-level declaration around the error, passing over local ones.
    var member: DeclSyntax? {
        let members = token.lineage.reversed().prefix {
            !$0.is(CodeBlockSyntax.self) && !$0.is(AccessorBlockSyntax.self) && !$0.is(ClosureExprSyntax.self)
        }
        return declaration.kind == .preview ? nil : members.compactMap { $0.as(DeclSyntax.self) }.last
    }

    /// The statements around the error, innermost first.
    var statements: [CodeBlockItemSyntax] {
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

    /// The calls around the error that make one of the project's types, which may yet lose the parameter in question.
    var constructions: [FunctionCallExprSyntax] {
        token.lineage.prefix { !$0.is(CodeBlockItemSyntax.self) }.compactMap { $0.as(FunctionCallExprSyntax.self) }
            .filter { call in
                !call.calledExpression.byteRange.contains(token.byteRange.lowerBound) || cause != call.calleeName
            }
            .filter {
                $0.calleeName.map { $0.first?.isUppercase == true && !AppleAPI.knows($0) || $0 == "init" } ?? false
            }
    }

    /// Whether earlier repairs could be what is wrong with the statement.
    func isAffected(by repairs: [Repair]) -> Bool {
        guard let statement = statements.first, Repair.type(wantingConformanceIn: message, removed: removed) == nil
        else { return true }
        return repairs.contains { $0.edit.range.overlaps(statement.byteRange) }
            || statement.tokens(viewMode: .sourceAccurate).contains {
                !removed.isDisjoint(with: [$0.text, ":" + $0.text, Repair.initializer(of: $0.text)])
            }
    }

    /// The first member or argument that has gone, in the outermost statement around the error.
    func useOfRemovedName(outside gone: [Range<Int>]) -> TokenSyntax? {
        statements.last?.tokens(viewMode: .sourceAccurate).first { use in
            let isMember = use.previousToken(viewMode: .sourceAccurate)?.tokenKind == .period
            let isLabel = use.keyPathInParent == \LabeledExprSyntax.label
            return
                (use.parent?.is(DeclReferenceExprSyntax.self) == true && (isMember || message == nil)
                && removed.contains(use.text) || isLabel && removed.contains(":" + use.text))
                && !gone.contains { $0.contains(use.byteRange.lowerBound) }
        }
    }

    /// From the smallest to the largest.
    var candidates: [Repair] {
        if cause == Repair.uiKitPreview,
            let closure = token.root.tokens(viewMode: .sourceAccurate).lazy.compactMap({
                $0.parent?.as(ClosureExprSyntax.self)
            }).first(where: { declaration.range.contains($0.byteRange.lowerBound) })
        {
            var wrapping = repair(closure.leftBrace.byteRange, "{ _UIKitPreview {", effect: "")
            wrapping.insertion = TextEdit(inserting: "}", at: closure.rightBrace.byteRange.lowerBound)
            return [wrapping]
        }
        // Such an error has no true place, and each try at finding it would be slow.
        guard isInScene || message.map({ Complaint($0) }) != .tooComplex else { return memberRepairs }
        return argumentRepairs + statements.flatMap(repairs(of:)) + memberRepairs
    }

    func repair(_ range: Range<Int>, _ replacement: String = "", effect: String, removing names: [String] = [])
        -> Repair
    {
        Repair(
            edit: TextEdit(range, replacement), cause: cause, effect: effect, removedNames: names,
            compilerError: compilerError)
    }

    /// An argument goes if the property or parameter that took it has gone.
    private var argumentRepairs: [Repair] {
        constructions.flatMap(\.arguments).filter { removed.contains(":" + ($0.label?.bareText ?? "")) }
            .map { repair($0.byteRange, effect: "this argument is left out") }
    }
}
