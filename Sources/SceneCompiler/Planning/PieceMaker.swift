import SourceTables

/// Applies to a piece all the edits that a build calls for.
struct PieceMaker {
    private let amendments: Amendments
    private let isSplit: Bool
    private let usesBands: Bool
    /// Nil where nothing will be edited.
    private let slotPolicy: SlotPolicy?
    private let supertypes: Set<String>
    /// The targets that are compiled under other names.
    private let renamedTargets: [String]

    init(selection: Selection, amendments: Amendments, slotPolicy: SlotPolicy?, isSplit: Bool) {
        (self.amendments, self.slotPolicy, self.isSplit) = (amendments, slotPolicy, isSplit)
        usesBands = slotPolicy != nil && !selection.mentions.contains("#line")
        supertypes = Set(selection.items.flatMap(\.declaration.supertypesWithin))
        renamedTargets = selection.graph.order.filter {
            !$0.isEmpty && Toolchain.moduleName(for: $0) != $0 && !selection.declaresType($0)
                && !AppleAPI.frameworks.contains($0)
        }
    }

    func make(_ piece: inout Piece) {
        let declaration = piece.declaration
        let repairs = amendments.repairs(of: declaration)
        let dropped = declaration.members.indices.filter { !piece.item.keptMembers.contains($0) }
        let cuts = dropped.map { TextEdit(declaration.members[$0].range) } + repairs.map(\.edit)
        piece.slots = slots(of: piece).filter { slot in !repairs.contains { $0.edit.range.overlaps(slot.literal.range) }
        }

        var edits =
            declaration.edits + declaration.sceneEdits + repairs.compactMap(\.insertion)
            + (isSplit ? declaration.opaqueEdits : [])
        if !amendments.unexpanded.contains(piece.identity) { edits += declaration.observableEdits }
        edits += renamedTargets.flatMap { target in
            declaration.qualifiers[target, default: []].map {
                TextEdit($0.place, Toolchain.moduleName(for: target) + ".")
            }
        }
        edits += piece.slots.flatMap { $0.literal.lookup(slot: $0.slot) }
        // Its callers then do not depend on which of its other members are there.
        let finalOffset = isSplit && !supertypes.contains(declaration.name) ? declaration.finalOffset : nil
        if let finalOffset { edits.append(TextEdit(inserting: "final ", at: finalOffset)) }
        piece.isFinal = declaration.isFinal || finalOffset != nil
        edits = cuts + edits
        // An attribute that was put before a declaration goes with it.
        if cuts.contains(where: { $0.range == declaration.range }) { edits = cuts }
        if let preview = piece.preview {
            let head = "@MainActor func \(piece.registrar)() { " + (preview.registration.map { $0 + " }; " } ?? "")
            edits.insert(TextEdit(inserting: head, at: declaration.range.lowerBound), at: 0)
            if preview.registration == nil { edits.append(TextEdit(inserting: " }", at: declaration.range.upperBound)) }
        }
        (piece.edits, piece.text) = (edits, EditedText(declaration, edits: edits))

        let fitsBand = Piece.bands.contains(piece.number) && declaration.text.lineStarts.count < LineMap.bandSize
        piece.isBanded = usesBands && fitsBand
        piece.firstLine = piece.isBanded ? piece.number * LineMap.bandSize + 1 : piece.item.placed.line
    }

    private func slots(of piece: Piece) -> [(slot: Int, literal: Literal, part: Int)] {
        guard let slotPolicy else { return [] }
        let integers = amendments.integerRanges[piece.identity]
        let parts = piece.parts.enumerated().filter {
            amendments.verbatim.isEmpty || !amendments.verbatim.contains(piece.identity(ofPart: $0.offset))
        }
        return parts.flatMap { index, part in
            part.literals.filter {
                slotPolicy.admits($0) && ($0.kind != .integer || integers?.contains(Int($0.value) ?? 0) != false)
            }.enumerated().map { (SlotNumber.inPiece(piece.number, part: index, $0), $1, index) }
        }
    }
}
