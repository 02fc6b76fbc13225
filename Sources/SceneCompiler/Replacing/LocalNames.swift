import SwiftSyntax

/// Where a member uses its parameters and variables. It errs towards taking a name for one of them.
struct LocalNames {
    /// Each use, with the start of the name's declaration, in the order of the uses.
    private var uses: [(offset: Int, declaration: Int)] = []

    init(in member: DeclSyntax) {
        let names = member.tokens(viewMode: .sourceAccurate).filter {
            switch $0.tokenKind {
            case .identifier, .dollarIdentifier:
                $0.parent?.parent?.as(MemberAccessExprSyntax.self)?.declName.id != $0.parent?.id
            default: false
            }
        }
        var scopes: [Substring: [(range: Range<Int>, declaration: Int)]] = [:]
        for token in names {
            guard let scope = Self.scope(declaredBy: token, in: member) else { continue }
            scopes[token.bareText[...], default: []].append((scope.byteRange, token.byteRange.lowerBound))
        }
        for token in names where token.keyPathInParent != \LabeledExprSyntax.label {
            let (offset, name) = (token.byteRange.lowerBound, token.bareText)
            if case .dollarIdentifier = token.tokenKind, name.dropFirst().allSatisfy(\.isNumber) {
                uses.append((offset, token.lineage.first { $0.is(ClosureExprSyntax.self) }?.byteRange.lowerBound ?? 0))
            }
            // A wrapper declares `$name` and `_name` too.
            for spelling in Set([name[...], name.trimmingPrefix("$"), name.trimmingPrefix("_"), "$" + name[...]]) {
                uses += scopes[spelling, default: []].filter { $0.range.contains(offset) }.map {
                    (offset, $0.declaration)
                }
            }
        }
    }

    /// Whether the code uses one that is declared outside it.
    func areUsed(by node: some SyntaxProtocol) -> Bool {
        let range = node.byteRange
        return uses.contains { range.contains($0.offset) && !range.contains($0.declaration) }
    }

    /// At least the code that can see the name, if the token declares one.
    private static func scope(declaredBy token: TokenSyntax, in member: DeclSyntax) -> Syntax? {
        guard let parent = token.parent, parent.id != member.id,
            parent.parent?.parent?.parent?.id != member.id || !parent.is(IdentifierPatternSyntax.self)
        else { return nil }
        let declarers: [SyntaxKind] = [
            .identifierPattern, .closureShorthandParameter, .closureParameter, .closureCapture, .functionParameter,
            .genericParameter, .functionDecl, .typeAliasDecl,
        ]
        guard declarers.contains(parent.kind) else { return nil }
        let scopes: [SyntaxKind] = [.ifExpr, .switchCase, .closureExpr, .codeBlockItemList]
        return parent.lineage.first { scopes.contains($0.kind) }
    }
}
