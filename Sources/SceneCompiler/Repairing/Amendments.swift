/// What the compiler's errors have taught about building a scene. It is kept, so that the next edit starts from it.
struct Amendments: Codable {
    /// The members, by `Piece.identity(ofPart:)`, that may compile only with their literals as written.
    var verbatim: Set<String> = []
    /// The pieces whose `@Observable` is left to the toolchain's macro.
    var unexpanded: Set<String> = []
    /// For pieces that use narrow integer types: the values that a slot can hold without hiding an overflow.
    var integerRanges: [String: ClosedRange<Int>] = [:]
    /// Whether there is an expression that the compiler needs all its usual time for.
    var needsPatience = false
    /// The labels of the dead ends whose removal has been tried.
    var triedDeadEnds: Set<String> = []
    private var repairsByText: [Digest: [Repair]] = [:]

    var hasRemovedDeadEnds: Bool { repairsByText.values.contains { $0.contains(where: \.removesDeadEnd) } }

    func repairs(of declaration: Declaration) -> [Repair] {
        repairsByText.isEmpty ? [] : repairsByText[declaration.digest] ?? []
    }

    mutating func add(_ repair: Repair, to declaration: Declaration) {
        repairsByText[declaration.digest, default: []].append(repair)
    }

    /// Removes the members that trap with this label.
    mutating func remove(deadEnd label: String) {
        repairsByText = repairsByText.mapValues { repairs in
            repairs + repairs.compactMap(\.deadEnd).filter { $0.label == label }.prefix(1).flatMap(\.removal)
        }
    }

    /// Takes over what a failed build learnt about repairs. What it guessed about literals proved nothing.
    mutating func adoptRepairs(of other: Amendments) {
        repairsByText = other.repairsByText
    }

    /// Gives an edited declaration the repairs of its earlier version's members that the edit has left alone.
    mutating func carryRepairs(from old: Declaration, to new: Declaration) {
        guard old !== new, case let repairs = repairs(of: old), !repairs.isEmpty, self.repairs(of: new).isEmpty else {
            return
        }
        func text(_ part: Declaration.Part, of declaration: Declaration) -> ArraySlice<UInt8> {
            declaration.text.bytes[part.range]
        }
        for member in old.members {
            let own = repairs.filter { member.range.contains($0.edit.range.lowerBound) }
            guard !own.isEmpty, own.allSatisfy(\.isCertain),
                let same = new.members.first(where: { text($0, of: new) == text(member, of: old) })
            else { continue }
            for repair in own { add(repair.shifted(by: same.range.lowerBound - member.range.lowerBound), to: new) }
        }
    }

    /// Forgets the repairs of all other declarations, and those whose cause may be gone.
    /// - Parameter lost: What was taken out of packages.
    mutating func keepRepairs(of declarations: [Declaration], in index: ProjectIndex, lost: Set<String>) {
        guard !repairsByText.isEmpty else { return }
        let (keys, count) = (Set(declarations.map(\.digest)), repairsByText.count)
        defer { if repairsByText.count != count { triedDeadEnds = [] } }
        repairsByText = repairsByText.filter { key, repairs in
            keys.contains(key) && repairs.allSatisfy { $0.declarers == index.declarers(of: $0.cause) }
        }
        while true {
            let removed = lost.union(repairsByText.values.joined().flatMap(\.removedNames))
            let sound = repairsByText.filter { $1.allSatisfy { removed.isSuperset(of: $0.needs) } }
            if sound.count == repairsByText.count { return }
            repairsByText = sound
        }
    }
}
