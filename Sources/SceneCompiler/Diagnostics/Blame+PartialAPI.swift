import SwiftSyntax

/// Errors over the form of a call into UIKit, or into a framework that is here in part.
extension Blame {
    /// The call, if it is one. Those have far more forms than are here, so in a project that Xcode has built a gap is
    /// likelier than a mistake.
    func callOfPartialAPI(_ finding: Finding) -> String? {
        let (declaration, file) = (plan.pieces[finding.piece].declaration, file(of: finding))
        guard finding.message.isAboutCallForm, !edited.contains(file.path), !index.project.modules[0].isLoose,
            let token = SourceFileSyntax(parsing: declaration.text.bytes).token(
                at: AbsolutePosition(utf8Offset: finding.offset)),
            let call = token.lineage.prefix(while: { !$0.is(CodeBlockItemSyntax.self) }).lazy.compactMap({
                $0.as(FunctionCallExprSyntax.self)
            }).first,
            let callee = call.calleeName, !selection.declaredNames.contains(callee), !AppleAPI.swiftUI.contains(callee)
        else { return nil }
        let root = call.calledExpression.firstToken(viewMode: .sourceAccurate)?.text ?? ""
        let importsPartial = !absentImports(of: file).isDisjoint(with: PartialFramework.names)
        guard
            [callee, root].contains(where: AppleAPI.hasFrameworkPrefix)
                || importsPartial && !toolchain.declares(callee) && !AppleAPI.knows(callee)
        else { return nil }
        return "\(callee)(\(call.arguments.map { ($0.label?.text ?? "_") + ":" }.joined()))"
    }
}
