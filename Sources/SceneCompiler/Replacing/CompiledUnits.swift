/// The units that were last compiled whole, whose objects can serve on while only the bodies of views change.
struct CompiledUnits {
    /// How a unit differs from the version that was compiled.
    struct Difference {
        let unit: Int
        let compiledKey: Digest
        /// By the piece: for each line that it had, the line that it has now. Those of an edited member have none.
        var lines: [Int: [Int?]] = [:]
        var edited: [MemberPlace] = []
    }

    private var interfaces: [Digest] = []
    private var units: [String: (key: Digest, pieces: [Piece])] = [:]

    func hasInterfaces(of plan: CompilationPlan) -> Bool { interfaces == plan.interfaceKeys }

    /// Call once every unit of the plan has its object.
    mutating func note(_ plan: CompilationPlan) {
        if !hasInterfaces(of: plan) { (interfaces, units) = (plan.interfaceKeys, [:]) }
        for (index, group) in plan.groups.enumerated() where plan.outdatedUnits[index] == nil {
            units[plan.units[index].name] = (plan.units[index].key, group.map { plan.pieces[$0] })
        }
    }

    /// Nil unless only the bodies of some members differ. The plan must have the same interfaces.
    func difference(ofUnit unit: Int, in plan: CompilationPlan) -> Difference? {
        guard let compiled = units[plan.units[unit].name], compiled.pieces.count == plan.groups[unit].count else {
            return nil
        }
        var difference = Difference(unit: unit, compiledKey: compiled.key)
        for (old, piece) in zip(compiled.pieces, plan.groups[unit]) {
            guard let (lines, edited) = Self.compare(old, with: plan.pieces[piece]) else { return nil }
            difference.lines[piece] = lines
            difference.edited += edited.map { MemberPlace(unit: unit, piece: piece, member: $0) }
        }
        return difference.edited.isEmpty ? nil : difference
    }

    /// Their interfaces are known to be the same.
    private static func compare(_ old: Piece, with new: Piece) -> (lines: [Int?], edited: [Int])? {
        guard old.identity == new.identity, old.number == new.number, old.isBanded, new.isBanded,
            old.item.keptMembers == new.item.keptMembers
        else { return nil }
        guard old.text.bytes != new.text.bytes else { return (Array(0...old.lineCount), []) }
        guard !old.declaration.members.isEmpty else { return nil }
        let (before, after) = (old.textLines, new.textLines)
        var lines: [Int?] = (0...old.lineCount).map { min($0, new.lineCount) }
        var edited: [Int] = []
        for member in old.item.keptMembers.sorted() {
            let (was, now) = (old.lines(ofMember: member), new.lines(ofMember: member))
            let isSame = before[was] == after[now]
            if !isSame { edited.append(member) }
            lines.replaceSubrange(was, with: isSame ? now.map { $0 } : was.map { _ in nil })
        }
        return (lines, edited)
    }
}

extension Piece {
    fileprivate var textLines: [ArraySlice<UInt8>] {
        text.bytes.split(separator: .newline, omittingEmptySubsequences: false)
    }

    func identity(ofMember member: Int) -> String { "\(identity) \(declaration.members[member].signature)" }

    /// Counted from 0 at its own first line.
    func lines(ofMember member: Int) -> ClosedRange<Int> {
        let (range, first) = (
            declaration.members[member].range, declaration.text.position(of: declaration.range.lowerBound)
        )
        return declaration.text.position(of: range.lowerBound).line - first.line...declaration.text.position(
            of: range.upperBound
        ).line - first.line
    }
}
