import SwiftSyntax

/// Resolves `#available` and `#unavailable` for the simulated version of iOS.
///
/// The compiler takes every platform but Linux as available, which is right only for versions up to ours.
struct Availability {
    private(set) var edits: [TextEdit] = []
    /// The branch for a newer system, which would not compile.
    private(set) var deadCode: [SyntaxIdentifier] = []
    /// What lets screens of older versions, beside this one, take their own branch.
    private(set) var screenEdits: [TextEdit] = []

    /// Every version that can be simulated is at least the one before this.
    private static let firstComparedVersion = 18

    init(_ condition: AvailabilityConditionSyntax, on systemVersion: [Int]) {
        let versions = condition.availabilityArguments.compactMap { $0.argument.as(PlatformVersionSyntax.self) }
        let named = versions.first { $0.platform.text == "iOS" } ?? versions.first { $0.platform.text == "anyAppleOS" }
        guard let version = named?.version, let major = Int(version.major.text) else { return }
        let minor = version.components.first.flatMap { Int($0.number.text) } ?? 0
        guard systemVersion.lexicographicallyPrecedes([major, minor]) else {
            if major >= Self.firstComparedVersion { leaveToScreen(condition, "\(major), \(minor)") }
            return
        }

        let holds = condition.availabilityKeyword.tokenKind == .poundUnavailable
        edits = [TextEdit(condition.byteRange, holds ? "true" : "false")]
        guard let list = condition.parent?.parent?.as(ConditionElementListSyntax.self),
            let branch = list.parent?.as(IfExprSyntax.self), let otherwise = branch.elseBody
        else {
            if !holds, let branch = condition.parent?.parent?.parent?.as(IfExprSyntax.self) { drop(branch.body) }
            return
        }
        if !holds {
            drop(branch.body)
            // With only one branch left, an implicit return or an opaque result must see no `if` at all.
            let block = otherwise.as(CodeBlockSyntax.self)
            if block == nil || branch.parent?.parent?.parent?.as(CodeBlockItemListSyntax.self)?.count == 1 {
                keepOnly(block.map { Syntax($0.statements) } ?? Syntax(otherwise), of: branch)
            }
        } else if list.count == 1, let block = otherwise.as(CodeBlockSyntax.self) {
            drop(block)
        }
    }

    private mutating func leaveToScreen(_ condition: AvailabilityConditionSyntax, _ version: String) {
        let branch = condition.parent?.parent?.parent
        let returns = branch?.tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .keyword(.return) } == true
        // Branches may return different types behind `some` only under `#available` alone.
        if returns, condition.lineage.lazy.compactMap({ $0.as(DeclSyntax.self)?.resultType }).first?.isOpaque == true {
            guard let body = branch?.as(IfExprSyntax.self)?.body,
                condition.availabilityKeyword.tokenKind == .poundAvailable,
                body.statements.last?.item.is(ReturnStmtSyntax.self) == true
            else { return }
            screenEdits = [
                TextEdit(inserting: " _noteBranch(forSystem: \(version));", at: body.leftBrace.byteRange.upperBound)
            ]
        } else if condition.availabilityKeyword.tokenKind == .poundAvailable {
            screenEdits = [TextEdit(inserting: ", _systemIsAtLeast(\(version))", at: condition.byteRange.upperBound)]
        } else {
            screenEdits = [TextEdit(condition.byteRange, "!_systemIsAtLeast(\(version))")]
        }
    }

    private mutating func drop(_ block: CodeBlockSyntax) {
        edits.append(TextEdit(block.byteRange, "{}"))
        deadCode.append(block.statements.id)
    }

    private mutating func keepOnly(_ kept: Syntax, of branch: IfExprSyntax) {
        guard !kept.byteRange.isEmpty else { return }
        edits.append(TextEdit(branch.byteRange.lowerBound..<kept.byteRange.lowerBound))
        edits.append(TextEdit(kept.byteRange.upperBound..<branch.byteRange.upperBound))
    }
}
