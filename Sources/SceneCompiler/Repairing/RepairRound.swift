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
    /// The names that earlier repairs took away.
    let removed: Set<String>

    /// - Returns: Whether it made any.
    func repair(_ findings: [Review.Finding], in amendments: inout Amendments) -> Bool {
        var proposals: [Proposal] = []
        for (index, findings) in Dictionary(grouping: findings, by: \.piece).sorted(by: { $0.key < $1.key }) {
            proposals += propose(for: findings, in: plan.pieces[index], amendments: amendments)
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

    private func propose(for findings: [Review.Finding], in piece: Piece, amendments: Amendments) -> [Proposal] {
        let declaration = piece.declaration
        let existing = amendments.repairs(of: declaration)
        let causes = findings.map { cause(of: $0, in: declaration, existing: existing) }
        guard causes.contains(where: { $0 != nil }) else { return [] }
        let tree = SourceFileSyntax(parsing: declaration.text.bytes)
        let explained = Set(findings.filter { $0.cause != .unknown }.map { member(at: $0.offset, in: declaration) })

        return zip(findings, causes).compactMap { finding, cause in
            guard let cause,
                finding.cause != .unknown || !explained.contains(member(at: finding.offset, in: declaration)),
                let token = tree.token(at: AbsolutePosition(utf8Offset: finding.offset))
            else { return nil }
            let site = RepairSite(
                token: token, cause: cause, message: finding.message.text, declaration: declaration, removed: removed,
                isInScene: piece.item.placed.file === scene.file)
            guard
                let repair = site.candidates.first(where: { candidate in !existing.contains { $0.covers(candidate) } })
            else { return nil }
            return Proposal(repair: repair, declaration: declaration, order: site.isInInterface ? 0 : 1)
        }
    }

    /// The name to blame. An error without one of its own is put down to an earlier repair, if that could explain it.
    private func cause(of finding: Review.Finding, in declaration: Declaration, existing: [Repair]) -> String? {
        switch finding.cause {
        case .missing(let name), .foreign(let name):
            return name
        case .unknown:
            if case .unknownName = finding.complaint, existing.isEmpty { return nil }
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
