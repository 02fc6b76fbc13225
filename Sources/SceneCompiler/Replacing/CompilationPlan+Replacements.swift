import SourceTables

/// Lines of compiled code that are not numbered as their piece's are now.
struct Renumbering {
    let piece: Int
    /// The unit that was compiled from them.
    let unit: Int
    /// For each, the piece's own line from 0. Code that has been replaced has none.
    let lines: [Int?]
}

/// An edited body is compiled alone, against its module's interface, and takes the old one's place when the library loads.
extension CompilationPlan {
    /// Adds a unit for a compiler to be started with, if this one has a member that could be replaced.
    mutating func addBlankReplacement(in unit: CompilationUnit) -> CompilationUnit? {
        guard allowsReplacements, let index = groups.indices.first(where: { units[$0].name == unit.name }),
            groups[index].contains(where: { pieces[$0].parts.contains { $0.replaceableName != nil } })
        else { return nil }
        addReplacement([], named: "replacement.swift", of: index)
        return units.last
    }

    /// Keeps a unit's earlier object, and adds a unit for each of its edited members.
    mutating func replaceMembers(by difference: CompiledUnits.Difference) {
        outdatedUnits[difference.unit] = exchange(&units[difference.unit].key, with: difference.compiledKey)
        for (piece, lines) in difference.lines {
            renumber(band: pieces[piece].number, as: Renumbering(piece: piece, unit: difference.unit, lines: lines))
        }
        for (index, member) in difference.edited {
            let piece = pieces[index]
            var band = Piece.bands.upperBound - 1 - Int(Digest(piece.identity(ofMember: member)).low % 1000)
            while lines.origins[band] != nil { band -= 1 }
            renumber(
                band: band,
                as: Renumbering(piece: index, unit: units.count, lines: Array(piece.lines(ofMember: member))))
            addReplacement(
                source(replacing: member, of: piece, in: units[difference.unit], band: band),
                named: "r\(band).swift", of: difference.unit)
        }
    }

    /// Adds a unit that sees all that another does, its private names too.
    private mutating func addReplacement(_ source: [UInt8], named name: String, of original: Int) {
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
        lines.moves[band] = renumbering.lines.map { first + ($0 ?? 0) }
    }

    private func source(replacing member: Int, of piece: Piece, in unit: CompilationUnit, band: Int) -> [UInt8] {
        let (declaration, part) = (piece.declaration, piece.declaration.members[member])
        guard let name = part.replaceableName else { return [] }
        let edits = piece.edits.filter {
            part.range.contains($0.range.lowerBound) && !declaration.opaqueEdits.contains($0)
        }
        let renaming = TextEdit(name.place, "`_replacing_\(part.names[0])`")
        let text = Array(declaration.text.bytes[part.range]).applying(
            (edits + [renaming]).map { $0.shifted(by: -part.range.lowerBound) })
        let head = """
            \(unit.imports)@_private(sourceFile: "\(unit.name)") import \(modules[unit.module].name)
            \(declaration.extensionHead) {
            #sourceLocation(file: "\(piece.fileName)", line: \(band * LineMap.bandSize))
            @_dynamicReplacement(for: \(name.name))

            """
        let indentation = declaration.text.position(of: part.range.lowerBound).column - 1
        return Array(head.utf8) + repeatElement(.space, count: indentation) + text + "\n}\n".utf8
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
