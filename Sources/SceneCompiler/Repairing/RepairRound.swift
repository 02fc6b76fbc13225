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
    let toolchain: Toolchain
    /// The names that earlier repairs took away.
    let removed: Set<String>
    /// The types among them, whose names might now come to mean Apple's.
    private let removedTypes: Set<String>
    /// Those that the scene has needed a value from. It would only trap again in their callers.
    private let reached: Set<String>

    init(plan: CompilationPlan, scene: SceneSource, index: ProjectIndex, amendments: Amendments, toolchain: Toolchain) {
        (self.plan, self.scene, self.index, self.toolchain) = (plan, scene, index, toolchain)
        let repairs = plan.pieces.flatMap { piece in
            amendments.repairs(of: piece.declaration).map {
                (repair: $0, isWhole: $0.edit.range == piece.declaration.range && piece.declaration.kind != .extension)
            }
        }
        removed = (toolchain.packages?.lostNames ?? []).union(repairs.flatMap(\.repair.removedNames))
        removedTypes = Set(
            repairs.filter(\.isWhole).flatMap(\.repair.removedNames).filter { $0.first?.isUppercase == true })
        reached = Set(repairs.map(\.repair).filter(\.removesDeadEnd).flatMap(\.removedNames))
    }

    /// - Returns: Whether it made any.
    func repair(_ findings: [Finding], in amendments: inout Amendments) -> Bool {
        if moveOverrides(findings, in: &amendments) { return true }
        // The compiler reports few errors of one closure, so the other uses of an absent type are not waited for.
        let unknown = findings.compactMap { finding -> String? in
            guard case .unknownName(let name) = finding.complaint, finding.cause == .foreign(name) else { return nil }
            return name.first?.isUppercase == true && !index.mayDeclare(name) ? name : nil
        }
        // A name that a module here has, such as `Context` or `Logger`, may be in sight of another type or file.
        let absent = removedTypes.union(toolchain.undeclared(among: Set(unknown)))
        let byPiece = Dictionary(grouping: findings, by: \.piece)
        let proposals = plan.pieces.enumerated().flatMap { number, piece in
            propose(for: byPiece[number] ?? [], absent: absent, in: piece, amendments: amendments)
        }
        // A changed interface changes what is wrong in bodies, so only names that are surely absent go along with it.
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

    private func moveOverrides(_ findings: [Finding], in amendments: inout Amendments) -> Bool {
        var hasMoved = false
        for finding in findings where finding.message.id == "override_decl_extension" {
            let declaration = plan.pieces[finding.piece].declaration
            guard let move = ExtensionOverride(at: finding.offset, in: declaration, among: plan.pieces),
                !amendments.repairs(of: declaration).contains(where: { $0.covers(move.renaming) })
            else { continue }
            amendments.add(move.renaming, to: declaration)
            if !amendments.repairs(of: move.owner).contains(where: { $0.edit == move.forwarding.edit }) {
                amendments.add(move.forwarding, to: move.owner)
            }
            hasMoved = true
        }
        return hasMoved
    }

    private func propose(for findings: [Finding], absent: Set<String>, in piece: Piece, amendments: Amendments)
        -> [Proposal]
    {
        let declaration = piece.declaration
        let existing = amendments.repairs(of: declaration).filter { $0.cause != ExtensionOverride.cause }

        let causes = findings.map { cause(of: $0, in: declaration, existing: existing) }
        let usesAbsent = piece.parts.contains { !$0.references.isDisjoint(with: absent) }
        guard usesAbsent || causes.contains(where: { $0 != nil }) else { return [] }
        let tree = SourceFileSyntax(parsing: declaration.text.bytes)
        let isInScene = piece.item.placed.file === scene.file
        func site(_ token: TokenSyntax, cause: String, message: CompilerMessage?) -> RepairSite {
            RepairSite(
                token: token, cause: cause, message: message, declaration: declaration, removed: removed,
                isInScene: isInScene)
        }

        let gone = (existing.map(\.edit) + declaration.edits).map(\.range)
        let explained = Set(findings.filter(\.cause.isNamed).map { declaration.member(at: $0.offset) })
        var sites: [(site: RepairSite, isCertain: Bool)] = zip(findings, causes).compactMap { finding, cause in
            // A property whose assignment was skipped goes too, if that saves the type's only initialiser.
            let hasOneInitializer =
                declaration.kind == .nominal && declaration.members.count { $0.names == ["init"] } == 1
                && declaration.member(at: finding.offset).map { declaration.members[$0].names } == ["init"]
            let unset = declaration.members.first {
                hasOneInitializer && !finding.unsetProperties.isDisjoint(with: $0.names)
            }
            let position = AbsolutePosition(utf8Offset: unset?.range.lowerBound ?? finding.offset)
            guard let cause, let token = tree.token(at: position) else { return nil }
            // The compiler may give up on a large view before it says which name in it is gone.
            if isInScene, finding.complaint == .tooComplex || finding.message.blamesReturn,
                let use = site(token, cause: cause, message: nil).useOfRemovedName(outside: gone)
            {
                return (site(use, cause: use.text, message: nil), false)
            }
            var site = site(token, cause: cause, message: finding.message)
            guard !finding.cause.isNamed else { return (site, finding.complaint.isAboutName) }
            if finding.cause == .incompatible(cause) { site.compilerError = finding.message.text }
            // The user's own mistakes must not be repaired away.
            let isExplained = explained.contains(declaration.member(at: finding.offset))
            let needsCause = isInScene || finding.cause == .unknown && !finding.message.isAboutFlow
            return isExplained || needsCause && !site.isAffected(by: existing) ? nil : (site, false)
        }
        for token in usesAbsent ? Array(tree.tokens(viewMode: .sourceAccurate)) : [] where absent.contains(token.text) {
            let offset = token.byteRange.lowerBound
            let isKept = declaration.member(at: offset).map(piece.item.keptMembers.contains) ?? true
            let isMemberName = token.previousToken(viewMode: .sourceAccurate)?.tokenKind == .period
            let isUse =
                token.parent?.is(DeclReferenceExprSyntax.self) == true
                || token.parent?.is(IdentifierTypeSyntax.self) == true
            guard isKept, isUse, !isMemberName, declaration.range.contains(offset),
                !gone.contains(where: { $0.contains(offset) }),
                !declaration.members.contains(where: { $0.names.contains(token.text) })
            else { continue }
            sites.append((site(token, cause: token.text, message: nil), true))
        }
        return sites.compactMap { site, isCertain in
            let isUrgent = site.isInInterface || isCertain && site.constructions.isEmpty
            return site.candidates.first { candidate in !existing.contains { $0.covers(candidate) } }
                .map { reached.contains(site.cause) ? $0.deadEnd?.removal.first ?? $0 : $0 }
                .map { grounded($0, in: declaration, isCertain: isCertain) }
                .map { Proposal(repair: $0, declaration: declaration, order: isUrgent ? 0 : 1) }
        }
    }

    /// The name to blame. An error without one of its own is put down to an earlier repair, if that could explain it.
    private func cause(of finding: Finding, in declaration: Declaration, existing: [Repair]) -> String? {
        switch finding.cause {
        case .missing(let name), .foreign(let name):
            return name
        case .mistake: return nil
        case .incompatible(let name): return earlierCause(of: finding, in: declaration, existing: existing) ?? name
        case .unknown:
            // A type that lost a conformance takes those of the types that hold it along.
            let lost =
                finding.message.isAboutConformance
                ? removed.filter { $0.hasSuffix(":") }.min().map { String($0.dropLast()) } : nil
            return earlierCause(of: finding, in: declaration, existing: existing) ?? lost
        }
    }

    private func earlierCause(of finding: Finding, in declaration: Declaration, existing: [Repair]) -> String? {
        let lostSupertype = existing.contains { declaration.member(at: $0.edit.range.lowerBound) == nil }
        if case .unknownName = finding.complaint, !lostSupertype || declaration.members.isEmpty { return nil }
        let part = declaration.member(at: finding.offset)
        let mentioned = (part.map { declaration.members[$0] } ?? declaration.header).references
            .map { String($0.drop { $0 == "." || $0 == ":" }) }
        let near = existing.last { repair in
            let other = declaration.member(at: repair.edit.range.lowerBound)
            return other == part || other == nil || part == nil
        }

        let lostInitializer = mentioned.filter { removed.contains(Repair.initializer(of: $0)) }.min()
        let lostConformance = Repair.type(wantingConformanceIn: finding.message, removed: removed)
        return near?.cause ?? removed.intersection(mentioned).min() ?? lostInitializer ?? lostConformance
    }

    /// Notes what a repair rests on, so that a later build can tell whether it still holds.
    private func grounded(_ repair: Repair, in declaration: Declaration, isCertain: Bool) -> Repair {
        let part =
            declaration.member(at: repair.edit.range.lowerBound).map { declaration.members[$0] } ?? declaration.header
        let names = part.references.map { String($0.drop { $0 == "." || $0 == ":" }) } + [repair.cause]
        let forms = names.flatMap { [$0, Repair.initializer(of: $0), Repair.conformance(of: $0)] }
        var repair = repair
        (repair.isCertain, repair.needs) = (isCertain, removed.intersection(forms).sorted())
        repair.declarers = index.declarers(of: repair.cause)
        let removal = repair.deadEnd?.removal.map { grounded($0, in: declaration, isCertain: false) }
        repair.deadEnd?.removal = removal ?? []
        return repair
    }
}
