import SwiftSyntax

/// Chooses the repairs for one compile's errors.
struct RepairRound {
    private struct Proposal {
        var repair: Repair
        var declaration: Declaration
        /// Lower goes first.
        var order: Int
    }

    let plan: CompilationPlan
    let scene: SceneSource
    let index: ProjectIndex
    /// The names that earlier repairs took away.
    let removed: Set<String>

    /// - Returns: Whether it made any.
    func repair(_ findings: [Review.Finding], in amendments: inout Amendments) -> Bool {
        // The compiler reports few errors of one closure, so the other uses of an absent type are not waited for.
        let absent = Set(
            findings.compactMap { finding -> String? in
                guard case .unknownName(let name) = finding.complaint, finding.cause == .foreign(name) else {
                    return nil
                }
                return name.first?.isUppercase == true && !index.mayDeclare(name) ? name : nil
            })
        let byPiece = Dictionary(grouping: findings, by: \.piece)
        let proposals = plan.pieces.enumerated().flatMap { number, piece in
            propose(for: byPiece[number] ?? [], absent: absent, in: piece, amendments: amendments)
        }
        // A changed interface changes what is wrong in bodies, and a named cause explains the errors around it.
        guard let first = proposals.map(\.order).min() else { return false }
        for proposal in proposals.sorted(by: { $0.repair.edit.range.count > $1.repair.edit.range.count })
        where proposal.order == first {
            let existing = amendments.repairs(of: proposal.declaration)
            if !existing.contains(where: { $0.covers(proposal.repair) }) {
                amendments.add(proposal.repair, to: proposal.declaration)
            }
        }
        return true
    }

    private func propose(for findings: [Review.Finding], absent: Set<String>, in piece: Piece, amendments: Amendments)
        -> [Proposal]
    {
        let declaration = piece.declaration
        let existing = amendments.repairs(of: declaration)
        let causes = findings.map { cause(of: $0, in: declaration, existing: existing) }
        let usesAbsent = piece.parts.contains { !$0.references.isDisjoint(with: absent) }
        guard usesAbsent || causes.contains(where: { $0 != nil }) else { return [] }
        let tree = SourceFileSyntax(parsing: declaration.text.bytes)
        let isInScene = piece.item.placed.file === scene.file
        func site(_ token: TokenSyntax, cause: String, message: String) -> RepairSite {
            RepairSite(
                token: token, cause: cause, message: message, declaration: declaration, removed: removed,
                isInScene: isInScene)
        }

        let explained = Set(findings.filter { $0.cause != .unknown }.map { member(at: $0.offset, in: declaration) })
        var sites: [RepairSite] = zip(findings, causes).compactMap { finding, cause in
            guard let cause, let token = tree.token(at: AbsolutePosition(utf8Offset: finding.offset)) else {
                return nil
            }
            let site = site(token, cause: cause, message: finding.message.text)
            guard finding.cause == .unknown else { return site }
            // The user's own mistakes in the file at hand must not be repaired away.
            let isExplained = explained.contains(member(at: finding.offset, in: declaration))
            return isExplained || isInScene && !site.isAffected(by: existing) ? nil : site
        }
        let gone = (existing.map(\.edit) + declaration.edits).map(\.range)
        for token in usesAbsent ? Array(tree.tokens(viewMode: .sourceAccurate)) : [] where absent.contains(token.text) {
            let offset = token.byteRange.lowerBound
            let isKept = member(at: offset, in: declaration).map(piece.item.keptMembers.contains) ?? true
            let isMemberName = token.previousToken(viewMode: .sourceAccurate)?.tokenKind == .period
            let isUse =
                token.parent?.is(DeclReferenceExprSyntax.self) == true
                || token.parent?.is(IdentifierTypeSyntax.self) == true
            guard isKept, isUse, !isMemberName, declaration.range.contains(offset),
                !gone.contains(where: { $0.contains(offset) }),
                !declaration.members.contains(where: { $0.names.contains(token.text) })
            else { continue }
            sites.append(site(token, cause: token.text, message: ""))
        }
        return sites.compactMap { site in
            site.candidates.first { candidate in !existing.contains { $0.covers(candidate) } }
                .map { Proposal(repair: $0, declaration: declaration, order: site.isInInterface ? 0 : 1) }
        }
    }

    /// The name to blame. An error without one of its own is put down to an earlier repair, if that could explain it.
    private func cause(of finding: Review.Finding, in declaration: Declaration, existing: [Repair]) -> String? {
        switch finding.cause {
        case .missing(let name), .foreign(let name):
            return name
        case .unknown:
            let lostSupertype = existing.contains { member(at: $0.edit.range.lowerBound, in: declaration) == nil }
            if case .unknownName = finding.complaint, !lostSupertype || declaration.members.isEmpty { return nil }
            let part = member(at: finding.offset, in: declaration)
            let mentioned = (part.map { declaration.members[$0] } ?? declaration.header).references
                .map { String($0.drop { $0 == "." || $0 == ":" }) }
            let near = existing.last { repair in
                let other = member(at: repair.edit.range.lowerBound, in: declaration)
                return other == part || other == nil || part == nil
            }
            let gone = finding.message.text.contains("does not conform") ? removed.min() : nil
            return near?.cause ?? removed.intersection(mentioned).min() ?? gone
        }
    }

    private func member(at offset: Int, in declaration: Declaration) -> Int? {
        declaration.members.firstIndex { $0.range.contains(offset) }
    }
}
