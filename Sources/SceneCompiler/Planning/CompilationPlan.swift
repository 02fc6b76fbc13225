import SourceTables

/// One generated file, compiled to one object.
struct CompilationUnit {
    var name: String
    var module: Int
    var source: [UInt8]
    var sourceDigest: Digest
    /// Whether it imports what is not here, or had errors last time.
    var isDoubtful = false
    /// The units whose declarations it can use, itself and those of other modules among them.
    var visibleUnits: [Int] = []
    /// Covers its own source, and what it can use of the others: the declarations of some members.
    var key = Digest()
    /// The lines that import its modules.
    var imports = ""
    /// The unit of the member that it replaces, if that is its purpose.
    var original: Int?
    /// Whether it is compiled only for an edit that may come.
    var isAhead = false

    var isReplacement: Bool { original != nil }
}

/// The selected declarations, as the files that the compiler is given.
struct CompilationPlan {
    struct Settings {
        var toolchain: Digest
        var importable: Set<String>
        var project: Project
        var packages: ResolvedPackages?
        /// Whether literals get slots and large files compile in parts. Both slow a first build.
        var isLive: Bool
    }

    var pieces: [Piece]
    var units: [CompilationUnit] = []
    /// For each unit, its pieces.
    let groups: [[Int]]
    var modules: [PlannedModule]
    /// Whether the compiler gives up early on an expression that is hard to check.
    let isHasty: Bool
    /// The modules outside the project that are here.
    let importable: Set<String>
    private(set) var imports: Set<String> = []
    var lines = LineMap()
    /// Members that repairs removed, and that a default may stand in for without anything being reported.
    let silentLosses: [String]
    /// The labels of the traps that repairs left, and that another build could do without.
    let deadEnds: Set<String>
    let slotPolicy: SlotPolicy?
    /// Whether the code can tell in which column it stands.
    let spellsColumns: Bool
    /// Whether its modules are built so that a member can be replaced from outside.
    let allowsReplacements: Bool
    /// The true key of each unit whose object comes from an earlier version, and has members replaced.
    var outdatedUnits: [Int: Digest] = [:]
    /// By the band of their lines.
    var renumberings: [Int: Renumbering] = [:]
    /// By the member's identity.
    var replacements: [String: [(replacement: Replacement, unit: Int)]] = [:]
    /// For each hole in those, the symbol that fills it.
    var aliases: [String: String] = [:]
    /// Of the declarations and their members. Empty where nothing can be replaced.
    let declaredNames: Set<String>
    private(set) var used = UsedInterfaces()
    private let toolchain: Digest
    private let piecesByFile: [String: [Int]]
    private var unitsOfPieces: [Int: Int] = [:]

    init(selection: Selection, scene: SceneSource, amendments: Amendments, settings: Settings) {
        (importable, toolchain) = (settings.importable, settings.toolchain)
        let modulePlan = ModulePlan(selection: selection, amendments: amendments, settings: settings)
        (modules, imports) = (modulePlan.modules, modulePlan.packages)
        isHasty = !amendments.needsPatience && selection.items.contains { $0.placed.file !== scene.file }

        let repairs = selection.items.flatMap { amendments.repairs(of: $0.declaration) }
        deadEnds = Set(repairs.compactMap(\.deadEnd?.label)).subtracting(amendments.triedDeadEnds)

        silentLosses = selection.items.flatMap { item in
            // What extended an absent type has no value to be missed on.
            amendments.repairs(of: item.declaration)
                .filter { $0.cause != item.declaration.name || $0.compilerError != nil }
                .flatMap(\.removedNames).filter(ImplicitUse.members.contains)
                .map { "\(item.declaration.name).\($0)" }
        }
        var pieces = Piece.pieces(for: selection, scene: scene, in: settings.project)
        piecesByFile = Dictionary(grouping: pieces.indices) { pieces[$0].fileName }
        groups = UnitGrouping.groups(of: pieces, previewed: scene.file, isLive: settings.isLive)
        slotPolicy = settings.isLive ? SlotPolicy(selection: selection, packages: settings.packages) : nil
        spellsColumns = selection.mentions.contains("#column")
        let maker = PieceMaker(
            selection: selection, amendments: amendments, slotPolicy: slotPolicy,
            isSplit: settings.isLive || groups.count > 1)
        for index in pieces.indices { maker.make(&pieces[index]) }
        self.pieces = pieces
        for index in modules.indices where isHasty { modules[index].arguments += Toolchain.hastyArguments }
        allowsReplacements = settings.isLive
        declaredNames = settings.isLive ? selection.declaredNames : []
        for index in modules.indices where allowsReplacements {
            modules[index].arguments += Toolchain.replaceableArguments
        }
        for piece in pieces where piece.isBanded {
            lines.origins[piece.number] = piece.item.placed.line - 1
        }

        var (contexts, preludes): ([Digest], [String]) = ([], [])
        var sessionModules: Set<Int> = []
        for group in groups {
            let file = pieces[group[0]].item.placed.file
            let module = modulePlan.numbers[file.module] ?? 0
            let imports = selection.graph.imports(of: file)
            let parts = group.flatMap { pieces[$0].parts }
            let targets = modulePlan.importedNames(imports, by: module)
            let prelude = Prelude(
                imports: imports, of: file, parts: parts, importable: settings.importable, targets: targets,
                preferred: modulePlan.preferredTypes(in: parts, of: file, importing: imports, as: targets),
                conformsSession: group.contains { pieces[$0].declaration.conformsSession }
                    && sessionModules.insert(module).inserted)
            self.imports.formUnion(prelude.modules.union(targets.keys))
            let source = render(group, after: prelude.text, borrows: !scene.borrowing.isEmpty)
            // The symbols of private declarations depend on it, so it stays the same whatever is selected.
            let first = pieces[group[0]]
            let name =
                "u\(piecesByFile[first.fileName]?.first == group[0] ? Digest(first.fileName).low : UInt64(first.number)).swift"
            for piece in group { unitsOfPieces[piece] = units.count }
            modules[module].units.append(units.count)
            units.append(
                CompilationUnit(
                    name: name, module: module, source: source, sourceDigest: Digest(source),
                    isDoubtful: prelude.lacksImports, imports: prelude.imports))
            // A declaration's symbols and isolation depend on its module's settings.
            contexts.append(Digest((modules[module].arguments + imports.sorted()).joined(separator: " ")))
            preludes.append(prelude.text)
        }
        used = UsedInterfaces(
            pieces: pieces, groups: groups, contexts: contexts, names: units.map(\.name), selection: selection)
        makeKeys(preludes: preludes)
        let isOnline = settings.project.packages?.modules(for: imports).contains(where: \.usesNetworking) == true
        if isOnline || imports.contains(OfflineLoading.module) || OfflineLoading.isNeeded(by: pieces.flatMap(\.parts)) {
            addOfflineLoading()
        }
    }

    private mutating func makeKeys(preludes: [String]) {
        let reach = modules.indices.map { Set(modules[$0].dependencies + [$0]) }
        let homes = units.map(\.module)
        let visibility = UnitGrouping.visibility(of: groups, pieces: pieces) { reach[homes[$0]].contains(homes[$1]) }
        for (number, module) in modules.enumerated() {
            var base = toolchain
            base.add(module.arguments.joined())
            let isVisible = self.visibility(from: number)
            for index in module.units {
                units[index].visibleUnits = visibility[index]
                units[index].key = sourceKey(of: index)
                units[index].key.add(used.digest(forCodeOf: index, seeing: isVisible))
            }
            modules[number].interfaceKey = base
            modules[number].interfaceKey.add(used.digest(forDeclarationsOf: Set(module.units), seeing: isVisible))
            modules[number].interfaceKey.add(
                module.neighbours + module.units.map { units[$0].name + preludes[$0] }.joined())
        }
    }

    /// Covers a unit's own source and settings, and nothing that it uses.
    func sourceKey(of unit: Int) -> Digest {
        var key = toolchain
        key.add(modules[units[unit].module].arguments.joined() + units[unit].name)
        key.add(units[unit].sourceDigest)
        return key
    }

    /// For each unit, whether it is in this module or in one that this can import.
    func visibility(from module: Int) -> [Bool] {
        let reach = Set(modules[module].dependencies + [module])
        return groups.indices.map { reach.contains(units[$0].module) }
    }

    private mutating func addOfflineLoading() {
        imports.insert(OfflineLoading.module)
        var unit = CompilationUnit(
            name: "offline.swift", module: modules.count - 1, source: OfflineLoading.source,
            sourceDigest: Digest(OfflineLoading.source),
            visibleUnits: [units.count], key: toolchain)
        unit.key.add(unit.sourceDigest)
        units.append(unit)
    }

    private func render(_ group: [Int], after prelude: String, borrows: Bool) -> [UInt8] {
        var source = Array(prelude.utf8)
        for piece in group.map({ pieces[$0] }) {
            source += "#sourceLocation(file: \"\(piece.fileName)\", line: \(piece.firstLine))\n".utf8
            source += repeatElement(.space, count: piece.indentation)
            source += piece.text.bytes + [.newline]
            source += "#sourceLocation()\n".utf8
        }
        var calls = group.map { pieces[$0] }.filter { $0.preview != nil }.map { "\($0.registrar)()" }
        if !calls.isEmpty {
            if borrows {
                source += "@_silgen_name(\"\(SceneSource.borrowingSymbol)\") private func _borrowHere()\n".utf8
                calls.append("_borrowHere()")
            }
            source += "@MainActor @_cdecl(\"\(SceneBuild.entryPoint)\")\n".utf8
            source += "public func _registerAll() { \(calls.joined(separator: "; ")) }\n".utf8
        }
        return source
    }

    var fileNames: Set<String> { Set(piecesByFile.keys) }

    /// The unit with the first declaration of the file being previewed.
    var firstSceneUnit: CompilationUnit? {
        let file = pieces.first { $0.preview != nil }?.item.placed.file
        return groups.firstIndex { pieces[$0[0]].item.placed.file === file }.map { units[$0] }
    }

    /// The name of the first unit with a declaration whose text is not what it was in an earlier plan.
    func firstEditedUnit(since earlier: CompilationPlan) -> String? {
        let before = Dictionary(earlier.pieces.map { ($0.identity, $0.declaration.digest) }) { first, _ in first }
        let piece = pieces.indices.first {
            before[pieces[$0].identity, default: pieces[$0].declaration.digest] != pieces[$0].declaration.digest
        }
        return piece.flatMap { unitsOfPieces[$0] }.map { units[$0].name }
    }

    /// For each piece that has such a limit, the integers that its slots can hold without hiding an overflow.
    /// - Parameter products: One for each unit.
    func integerRanges(by products: [Compiler.Product]) -> [Int: ClosedRange<Int>] {
        var ranges: [Int: ClosedRange<Int>] = [:]
        for (index, product) in products.enumerated() where product.integerRange != .min ... .max {
            let group = units[index].original ?? index
            for piece in groups.indices.contains(group) ? groups[group] : [] {
                ranges[piece] = product.integerRange.clamped(to: ranges[piece] ?? .min ... .max)
            }
        }
        return ranges
    }

    var interfaceKeys: [Digest] { modules.filter { !$0.isReplacement }.map(\.interfaceKey) }

    var libraryKey: Digest {
        let start = Digest("library" + aliases.sorted(by: <).map { $0 + $1 }.joined())
        return units.reduce(into: start) { $0.add($1.key) }
    }

    func unit(containing message: CompilerMessage) -> CompilationUnit? {
        (renumberings[message.line / LineMap.bandSize]?.unit ?? place(of: message).flatMap { unitsOfPieces[$0.piece] })
            .map { units[$0] }
    }

    /// The piece that a message concerns, and the offset in its chunk.
    func place(of message: CompilerMessage) -> (piece: Int, offset: Int)? {
        source(of: message).map { ($0.piece, $0.offset) }
    }

    /// Whether a message is about code that was added to the user's.
    func isInAppendedCode(_ message: CompilerMessage) -> Bool { source(of: message)?.isAppended ?? false }

    private func source(of message: CompilerMessage) -> (piece: Int, offset: Int, isAppended: Bool)? {
        var message = message
        if let renumbering = renumberings[message.line / LineMap.bandSize] {
            let index = message.line % LineMap.bandSize - 1
            guard renumbering.lines.indices.contains(index), let line = renumbering.lines[index] else { return nil }
            (message.line, message.column) = (
                pieces[renumbering.piece].firstLine + line.number, message.column + line.shift
            )
        }
        // A snippet's lines surround those of its helpers, and two declarations can share a line.
        let matches = piecesByFile[message.file, default: []].filter { index in
            let piece = pieces[index]
            return (piece.firstLine...piece.firstLine + piece.lineCount).contains(message.line)
                && (message.line > piece.firstLine || message.column > piece.indentation)
        }
        guard let index = matches.last else { return nil }
        let line = message.line - pieces[index].firstLine
        let column = message.column - (line == 0 ? pieces[index].indentation : 0)
        let source = pieces[index].text.source(line: line, column: column)
        return (index, source.offset, source.isAppended)
    }
}

extension Declaration {
    fileprivate var conformsSession: Bool {
        kind == .extension && name == "URLSession" && !inheritedNames.isEmpty
            && !members.contains { $0.names.contains("data") }
    }
}
