import SourceTables

/// Lines of compiled code that are not numbered as their piece's are now.
struct Renumbering {
    struct Line {
        /// The piece's own, from 0.
        let number: Int
        /// How far to the right the code stands there.
        var shift = 0
    }

    let piece: Int
    /// The unit that was compiled from them.
    let unit: Int
    /// Code that has been replaced has none.
    let lines: [Line?]
}

/// An edited body is compiled alone, against its module's interface, and takes the old one's place when the library loads.
extension CompilationPlan {
    /// A new root is compiled with this much of other new code, which must be compiled again when the root next changes.
    private static let mostBesideRoot = 2000

    /// Adds a unit for a compiler to be started with, if this one has a member that could be replaced.
    mutating func addBlankReplacement(in unit: CompilationUnit) -> CompilationUnit? {
        guard allowsReplacements, let index = groups.indices.first(where: { units[$0].name == unit.name }),
            groups[index].contains(where: { pieces[$0].parts.contains { $0.replaceableName != nil } })
        else { return nil }
        addUnit([], named: "replacement.swift", replacingIn: index)
        return units.last
    }

    /// Keeps a unit's earlier object. Its edited members are then to be replaced.
    mutating func keepObject(despite difference: CompiledUnits.Difference) {
        outdatedUnits[difference.unit] = exchange(&units[difference.unit].key, with: difference.compiledKey)
        for (piece, lines) in difference.lines {
            let lines = lines.map { $0.map { Renumbering.Line(number: $0) } }
            renumber(band: pieces[piece].number, as: Renumbering(piece: piece, unit: difference.unit, lines: lines))
        }
    }

    /// Adds the units that make up a member from its fragments.
    /// - Parameters:
    ///   - compiled: Replacements of the member that have their objects.
    ///   - isAhead: Whether they are compiled before an edit needs them.
    mutating func replace(
        _ member: MemberPlace, by fragments: [Fragment], reusing compiled: [Replacement], isAhead: Bool = false
    ) {
        let piece = pieces[member.piece]
        var chosen = Replacement.usable(compiled, for: fragments)
        let missing = fragments.filter { fragment in !chosen.contains { $0.firstLines[fragment.name] != nil } }
        let inner = missing.filter { !$0.isRoot }
        let isRootApart = isAhead || inner.flatMap(\.lines).reduce(0) { $0 + $1.bytes.count } > Self.mostBesideRoot
        let unit = units[member.unit]
        let head = """
            \(unit.imports)@_private(sourceFile: "\(unit.name)") import \(modules[unit.module].name)
            \(piece.declaration.extensionHead) {
            """
        // Another member may have taken the band meanwhile.
        guard !chosen.contains(where: { lines.origins[$0.band] != nil }) else {
            return replace(
                member, by: fragments, reusing: chosen.filter { lines.origins[$0.band] == nil }, isAhead: isAhead)
        }
        for group in isRootApart ? [inner, missing.filter(\.isRoot)] : [missing] where !group.isEmpty {
            var band = Piece.bands.upperBound - 1 - Int(Digest(group.map(\.name).joined()).low % 5000)
            while lines.origins[band] != nil || chosen.contains(where: { $0.band == band }) { band -= 1 }
            chosen.append(Replacement(of: group, after: head, in: piece.fileName, band: band))
        }

        for replacement in chosen {
            let origins = replacement.origins(among: fragments)
            renumber(band: replacement.band, as: Renumbering(piece: member.piece, unit: units.count, lines: origins))
            addUnit(replacement.source, named: "r\(replacement.band).swift", replacingIn: member.unit)
            units[units.count - 1].isAhead = isAhead
            replacements[piece.identity(ofMember: member.member), default: []].append((replacement, units.count - 1))
            // Nothing calls the holes of a fragment that is not wanted, but the linker must fill them all.
            for hole in replacement.holes { aliases[hole] = SceneBuild.entryPoint }
        }
        for (symbol, fragment) in fragments.flatMap(\.holes) { aliases[symbol] = fragment }
        let numbers = Dictionary(uniqueKeysWithValues: fragments.flatMap(\.slots))
        pieces[member.piece].slots = piece.slots.map { (numbers[$0.slot] ?? $0.slot, $0.literal, $0.part) }
    }

    /// Adds a unit that sees all that another does, its private names too.
    private mutating func addUnit(_ source: [UInt8], named name: String, replacingIn original: Int) {
        let home = units[original].module
        let module = modules[home].replacing(as: home)
        let number = modules.firstIndex { $0.name == module.name } ?? modules.count
        if number == modules.count { modules.append(module) }
        var unit = CompilationUnit(
            name: name, module: number, source: source, sourceDigest: Digest(source), visibleUnits: [units.count],
            key: Digest(source), original: original)
        for dependency in module.dependencies { unit.key.add(modules[dependency].interfaceKey) }
        units.append(unit)
    }

    private mutating func renumber(band: Int, as renumbering: Renumbering) {
        let first = pieces[renumbering.piece].item.placed.line
        renumberings[band] = renumbering
        lines.origins[band] = first - 1
        lines.moves[band] = renumbering.lines.map { first + ($0?.number ?? 0) }
    }
}

extension PlannedModule {
    /// The module that holds replacements for this one's members.
    fileprivate func replacing(as number: Int) -> PlannedModule {
        let own = "_Replacing" + name
        return PlannedModule(
            name: own, arguments: Toolchain.arguments(arguments, forReplacementsNamed: own),
            dependencies: dependencies + [number], neighbours: neighbours + "import \(name)\n", isReplacement: true)
    }
}
