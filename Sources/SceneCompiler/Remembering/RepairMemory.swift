/// The repairs that earlier builds made, by declaration, so that an app's previews go through their rounds only once.
struct RepairMemory {
    private struct Entry: Codable {
        var repairs: [Repair]
        /// All of the project's sources. A repair that no absent name explains holds only while they are the same.
        var sources: Digest
    }

    let tools: BuildTools
    let index: ProjectIndex
    let systemVersion: [Int]

    /// - Parameter items: Not those of the previewed file, whose repairs are more cautious.
    func recall(_ items: [Selection.Item], into amendments: inout Amendments) {
        for item in items where amendments.repairs(of: item.declaration).isEmpty {
            for repair in stored(for: item) where item.keeps(repair) { amendments.add(repair, to: item.declaration) }
        }
    }

    func keep(_ amendments: Amendments, of items: [Selection.Item]) {
        for item in items {
            let repairs = amendments.repairs(of: item.declaration)
            guard !repairs.isEmpty else { continue }
            let others = stored(for: item).filter { !item.keeps($0) }
            tools.store(Entry(repairs: others + repairs, sources: index.contents), as: key(for: item))
        }
    }

    /// What a declaration's slots can hold is learnt from its object, which would then be compiled a second time.
    func recallIntegerRanges(of pieces: [Piece], into amendments: inout Amendments) {
        for piece in pieces where piece.hasLargeIntegers && amendments.integerRanges[piece.identity] == nil {
            amendments.integerRanges[piece.identity] = tools.load(rangeKey(for: piece))
        }
    }

    func keepIntegerRanges(_ amendments: Amendments, of pieces: [Piece]) {
        for piece in pieces {
            if let range = amendments.integerRanges[piece.identity] { tools.store(range, as: rangeKey(for: piece)) }
        }
    }

    private func rangeKey(for piece: Piece) -> Digest {
        var key = key(for: piece.item)
        key.add("integers")
        return key
    }

    private func stored(for item: Selection.Item) -> [Repair] {
        guard let entry: Entry = tools.load(key(for: item)) else { return [] }
        guard entry.sources != index.contents else { return entry.repairs }
        let doubtful = entry.repairs.filter { !$0.isCertain }.map {
            item.declaration.member(at: $0.edit.range.lowerBound)
        }
        return doubtful.contains(nil)
            ? [] : entry.repairs.filter { !doubtful.contains(item.declaration.member(at: $0.edit.range.lowerBound)) }
    }

    private func key(for item: Selection.Item) -> Digest {
        let file = item.placed.file
        var key = item.declaration.digest
        key.add(
            "repairs \(systemVersion) \(file.module) \(index.project.relativePath(file.path)) \(file.imports.sorted())")
        key.add(index.project.module(named: file.module)?.settings ?? "")
        return key
    }
}

extension Piece {
    /// Whether it has a literal that some integer type cannot hold.
    fileprivate var hasLargeIntegers: Bool {
        parts.contains { $0.literals.contains { $0.kind == .integer && !(0...127).contains(Int($0.value) ?? 0) } }
    }
}

extension Selection.Item {
    fileprivate func keeps(_ repair: Repair) -> Bool {
        declaration.member(at: repair.edit.range.lowerBound).map(keptMembers.contains) ?? true
    }
}
