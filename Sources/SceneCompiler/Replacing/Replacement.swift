import SourceTables

/// Some fragments of one member, as the source of one unit. Its object serves for as long as one of them is wanted.
struct Replacement {
    /// Its lines are counted in this band.
    let band: Int
    let source: [UInt8]
    /// By each fragment's name, from 0.
    private(set) var firstLines: [String: Int] = [:]
    /// The symbols that it leaves to the linker.
    let holes: [String]
    /// The name of the root, if that is among them. A member can have but one.
    let root: String?
    private var lineCount = 0

    /// - Parameter head: Opens an extension of the member's type.
    init(of fragments: [Fragment], after head: String, in file: String, band: Int) {
        var source = Array("\(head)\n#sourceLocation(file: \"\(file)\", line: \(band * LineMap.bandSize + 1))\n".utf8)
        for fragment in fragments {
            firstLines[fragment.name] = lineCount
            lineCount += fragment.lines.count
            for line in fragment.lines { source += line.bytes + [.newline] }
        }
        (self.band, self.source) = (band, source + "}\n".utf8)
        (holes, root) = (fragments.flatMap { $0.holes.map(\.symbol) }, fragments.first(where: \.isRoot)?.name)
    }

    /// Where each of its lines stands now. Those of fragments that are no longer wanted stand nowhere.
    func origins(among fragments: [Fragment]) -> [Renumbering.Line?] {
        var origins = [Renumbering.Line?](repeating: nil, count: lineCount)
        for fragment in fragments {
            guard let first = firstLines[fragment.name] else { continue }
            origins.replaceSubrange(first..<first + fragment.lines.count, with: fragment.lines.map(\.origin))
        }
        return origins
    }

    /// Those that a member with these fragments can use together.
    static func usable(_ replacements: [Replacement], for fragments: [Fragment]) -> [Replacement] {
        let wanted = Set(fragments.map(\.name))
        var defined: Set<String> = []
        return replacements.filter { replacement in
            let names = replacement.firstLines.keys
            guard replacement.root.map(wanted.contains) != false, !wanted.isDisjoint(with: names),
                defined.isDisjoint(with: names)
            else { return false }
            defined.formUnion(names)
            return true
        }
    }
}
