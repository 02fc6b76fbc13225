import SwiftSyntax

/// Errors over a type or the form of a call.
extension Blame {
    func causeOfMismatch(_ finding: Finding) -> Finding.Cause {
        let (declaration, message) = (plan.pieces[finding.piece].declaration, finding.message)
        guard
            let token = SourceFileSyntax(parsing: declaration.text.bytes).token(
                at: AbsolutePosition(utf8Offset: finding.offset))
        else { return .unknown }
        let site = RepairSite(
            token: token, cause: "", message: message, declaration: declaration, removed: removed, isInScene: false)
        let repairs = amendments.repairs(of: declaration)
        let types = (message.quotedTypes + finding.notedTypes).filter { name in
            !plan.modules.contains { $0.name == name }
        }
        if let lost = types.first(where: { removed.contains(Repair.conformance(of: $0)) }) {
            return .incompatible(lost)
        }
        if types.contains("_Placeholder") || !repairs.isEmpty && message.isAboutFlow { return .unknown }
        let around = token.lineage.prefix { !$0.is(CodeBlockItemSyntax.self) && !$0.is(MemberBlockItemSyntax.self) }
        let call = around.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
        let callee = call?.calleeName ?? around.lazy.compactMap { $0.as(AttributeSyntax.self)?.name }.first
        let labels = call?.arguments.compactMap { $0.label.map { $0.text + ":" } } ?? []
        let isPlainMismatch =
            message.isMismatch && !types.isEmpty && !types.contains(where: isOutside)
            || message.wantsView && message.quotations.first == "()"
        // Its own overload may hide that the method of that name is missing from a class that is here in part.
        if let callee, message.isAboutCallForm,
            let partial = ([declaration.name] + selection.supertypes(of: declaration.name)).first(where: {
                isOutside($0) && AppleAPI.isOfOtherFramework($0)
            })
        {
            return .incompatible("\(partial).\(callee)")
        }
        if let callee, !isPlainMismatch,
            !selection.declaredNames.contains(callee) || callee == "init" || AppleAPI.swiftUI.contains(callee)
        {
            if ([callee] + labels).allSatisfy(AppleAPI.isComplete) {
                return doubt(site, repairs, finding, types.first(where: AppleAPI.isOfOtherFramework))
            }
            if AppleAPI.knows(callee) || message.isAboutCallForm {
                return .incompatible(callee + (labels.isEmpty ? "" : "(\(labels.joined()))"))
            }
        }
        return doubt(site, repairs, finding, types.first(where: isOutside) ?? absentSupertype(among: types))
    }

    /// What a type of the project's has from a class or a protocol that is absent here, it has lost.
    private func absentSupertype(among types: [String]) -> String? {
        types.lazy.flatMap(selection.supertypes).first {
            isOutside($0) && !ImplicitUse.understoodSupertypes.contains($0) && !AppleAPI.swiftUI.contains($0)
        }
    }

    private func doubt(_ site: RepairSite, _ repairs: [Repair], _ finding: Finding, _ outsideType: String?)
        -> Finding.Cause
    {
        if let outsideType { return .incompatible(outsideType) }
        let words =
            site.statements.first?.tokens(viewMode: .sourceAccurate).map(\.text) ?? Array(part(of: finding).references)
        if let name = words.sorted().first(where: AppleAPI.isOfOtherFramework) { return .incompatible(name) }
        if !finding.message.isMismatch,
            let module = absentImports(of: file(of: finding)).subtracting(AppleAPI.frameworks).min()
        {
            return .incompatible(module)
        }
        return finding.message.isMismatch && !site.isAffected(by: repairs) ? .mistake : .unknown
    }

    func isOutside(_ type: String) -> Bool {
        !selection.declaredNames.contains(type) && !AppleAPI.isPlain(type) && type.count > 1
    }

}
