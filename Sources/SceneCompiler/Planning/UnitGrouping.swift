/// Decides which declarations are compiled together, and what each such unit can see of the others.
enum UnitGrouping {
    /// A smaller file compiles faster whole than its first build does in parts. The previewed one is edited most.
    private static let smallestSplit = (previewed: 2000, other: 12_000)

    /// Each file is a unit. In a file that is split, declarations stay together only where `private` requires it.
    static func groups(of pieces: [Piece], previewed: SourceFile, isLive: Bool) -> [[Int]] {
        let files = Dictionary(grouping: pieces.indices) { pieces[$0].item.placed.file.path }
        return files.flatMap { path, file in
            let size = file.reduce(0) { $0 + pieces[$1].declaration.range.count }
            let limit = path == previewed.path ? smallestSplit.previewed : smallestSplit.other
            return isLive && size >= limit ? split(file, pieces: pieces) : [file]
        }.sorted { $0[0] < $1[0] }
    }

    private static func split(_ file: [Int], pieces: [Piece]) -> [[Int]] {
        var leaders = Dictionary(uniqueKeysWithValues: file.map { ($0, $0) })
        func leader(of index: Int) -> Int {
            var top = index
            while let next = leaders[top], next != top { top = next }
            leaders[index] = top
            return top
        }
        var owners: [String: Int] = [:]
        func claim(_ name: String, by index: Int) {
            leaders[leader(of: index)] = leader(of: owners[name, default: index])
            owners[name] = index
        }

        for index in file {
            let declaration = pieces[index].declaration
            // A type and its extensions share their private members, and the previews share the entry point.
            if declaration.kind != .global { claim("type " + declaration.name, by: index) }
            if pieces[index].preview != nil { claim("type ", by: index) }
            guard declaration.isFileScoped || declaration.hasFileScopedMembers else { continue }
            let members = declaration.kind == .extension || declaration.hasFileScopedMembers ? declaration.members : []
            for name in (declaration.kind == .extension ? [] : declaration.names) + members.flatMap(\.names) {
                // These are used without their names.
                if declaration.kind == .extension, name == "init" || name == "subscript" { return [file] }
                guard name != "body" || declaration.kind == .extension else { continue }
                claim(name, by: index)
                claim("." + name, by: index)
            }
        }
        for index in file {
            for name in pieces[index].parts.flatMap(\.references) where owners[name] != nil { claim(name, by: index) }
        }
        return Array(Dictionary(grouping: file, by: leader).values)
    }

    /// For each unit: itself, the units that declare what it names, and those that their interfaces name in turn.
    /// - Parameter canImport: Whether the first unit's module is the second's, or imports it.
    static func visibility(of groups: [[Int]], pieces: [Piece], canImport: (Int, Int) -> Bool) -> [[Int]] {
        guard groups.count > 1 else { return [[0]] }
        let ownTypes = Set(pieces.filter(\.declaration.isType).map(\.declaration.name))
        var providers: [String: Set<Int>] = [:]
        var ambient: Set<Int> = []
        for (unit, group) in groups.enumerated() {
            for piece in group.map({ pieces[$0] }) {
                let declaration = piece.declaration
                var names = declaration.names
                if declaration.isOperator { ambient.insert(unit) }
                if declaration.kind == .extension {
                    names = ownTypes.contains(declaration.name) ? [declaration.name] : []
                    if names.isEmpty || AppleAPI.knows(declaration.name) {
                        let members = piece.parts.dropFirst()
                        names += members.flatMap(\.names).flatMap { [$0, "." + $0] }
                        let isImplicit = members.contains {
                            $0.isEssential || !ImplicitUse.members.isDisjoint(with: $0.names)
                        }
                        if isImplicit || !declaration.inheritedNames.isEmpty
                            || !ImplicitUse.hosts.isDisjoint(with: declaration.names)
                        {
                            ambient.insert(unit)
                        }
                    }
                }
                for use in declaration.kind == .extension ? [] : names {
                    providers["." + use, default: []].insert(unit)
                }
                for name in names { providers[name, default: []].insert(unit) }
            }
        }
        func neighbours(_ references: (Declaration.Part) -> Set<String>) -> [Set<Int>] {
            groups.map { group in
                var found: Set<Int> = []
                for part in group.flatMap({ pieces[$0].parts }) {
                    for name in references(part).union(part.names) { found.formUnion(providers[name] ?? []) }
                }
                for index in group { found.formUnion(providers[pieces[index].declaration.name] ?? []) }
                return found
            }
        }
        let throughInterface = neighbours(\.interfaceReferences)
        return neighbours(\.references).enumerated().map { unit, direct in
            var visible = direct.union(ambient).union([unit]).filter { canImport(unit, $0) }
            var pending = Array(visible)
            while let next = pending.popLast() {
                pending += throughInterface[next].filter { canImport(unit, $0) && visible.insert($0).inserted }
            }
            return visible.sorted()
        }
    }
}
