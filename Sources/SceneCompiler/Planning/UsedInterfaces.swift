/// Finds the members whose declarations a unit's machine code can depend on.
///
/// Its key covers those alone. So a new member compiles only its users, and previews that keep different members of a
/// type still share objects.
struct UsedInterfaces {
    /// A member, or the head of a declaration, in terms that hold from one selection to another.
    struct Summary {
        let identity: UInt64
        let interface: UInt64
        let path: String
    }

    private struct Node {
        let unit: Int
        let piece: Int
        let part: Int
        let digest: Digest
        /// The names that its declaration brings in.
        var names: [Int]
        /// The name of the project's type that it is a member of.
        var owner: Int?
    }

    private var nodes: [Node] = []
    private var numbers: [String: Int] = [:]
    /// By file. Such a name has a second number, which only that file's code leads to.
    private var privateNames: [String: Set<String>] = [:]
    /// By a name's number.
    private var providers: [[Int]] = []
    /// What any code can use without naming it.
    private var ambient: [Int] = []
    /// For each unit: the names in its code, and the nodes that its conformances may take witnesses from.
    private var seeds: [(names: [Int], nodes: [Int])] = []

    init() {}

    /// - Parameters:
    ///   - contexts: For each unit, what the meaning of its declarations depends on besides their text.
    ///   - names: Of the units.
    init(pieces: [Piece], groups: [[Int]], contexts: [Digest], names: [String], selection: Selection) {
        var nodesByType: [String: [Int]] = [:]
        for piece in pieces where piece.declaration.isFileScoped && piece.declaration.kind != .extension {
            privateNames[piece.fileName, default: []].formUnion(piece.declaration.names)
        }
        for (unit, group) in groups.enumerated() {
            for number in group {
                let (piece, first) = (pieces[number], nodes.count)
                var context = contexts[unit]
                // Private symbols hold the unit's name, and other code can need those only for a type's storage.
                if piece.declaration.kind == .nominal { context.add(names[unit]) }
                add(piece, at: number, of: unit, context: context, selection: selection)
                nodesByType[piece.declaration.name, default: []] += first..<nodes.count
            }
        }
        for group in groups {
            let own = group.map { pieces[$0] }
            let names = own.flatMap { $0.declaration.names + $0.parts.flatMap { Array($0.references) + $0.names } }
            let adopters = own.filter { !$0.declaration.inheritedNames.allSatisfy { selection.isUnderstood($0) } }
            seeds.append(
                (
                    meanings(of: names, in: own[0]).compactMap { numbers[$0] },
                    adopters.flatMap { nodesByType[$0.declaration.name] ?? [] }
                ))
        }
    }

    private mutating func number(of name: String) -> Int {
        if let number = numbers[name] { return number }
        numbers[name] = providers.count
        providers.append([])
        return providers.count - 1
    }

    /// All that the names can mean in the piece's file.
    private func meanings(of names: [String], in piece: Piece) -> [String] {
        let names = names.map(\.withoutDot)
        guard let own = privateNames[piece.fileName] else { return names }
        return names + names.filter(own.contains).map(piece.privateName)
    }

    /// The names that lead to a declaration's head, and to the members that are used without theirs.
    private func handles(of piece: Piece, selection: Selection) -> [String] {
        let declaration = piece.declaration
        guard declaration.kind == .extension else {
            return declaration.names.map { declaration.isFileScoped ? piece.privateName($0) : $0 }
        }
        guard declaration.names.count == 2, selection.declaresType(declaration.names[1], in: declaration.name) else {
            return declaration.names
        }
        return [declaration.names[1]]
    }

    private mutating func add(_ piece: Piece, at place: Int, of unit: Int, context: Digest, selection: Selection) {
        let (declaration, header) = (piece.declaration, nodes.count)
        let isOwnType = selection.isOwnType(piece.item)
        let handles = handles(of: piece, selection: selection)
        // Nothing is emitted for a marker, so only code that comes upon the type can tell.
        let isOnlyMarked = declaration.inheritedNames == ["Sendable"] && piece.parts.count == 1
        let isOutsideExtension = declaration.kind == .extension && !isOwnType
        // The order of a protocol's or an open class's members decides how each is called.
        let isRigid =
            declaration.kind == .protocol || declaration.isReferenceType && !piece.isFinal
            || !ImplicitUse.attributes.isDisjoint(with: declaration.attributes)
            || !ImplicitUse.hosts.isDisjoint(with: declaration.names)
            || (isOutsideExtension
                ? !declaration.inheritedNames.isEmpty
                : declaration.names.count > 1 || !selection.isUnderstood(declaration.name))
        for (index, (part, interface)) in zip(piece.parts, piece.interfaces).enumerated() {
            var digest = index == 0 ? context : nodes[header].digest
            digest.add(interface)
            let names =
                Array(part.interfaceReferences)
                + (index == 0 ? declaration.names : part.names + piece.parts[0].interfaceReferences)
            var node = Node(
                unit: unit, piece: place, part: index, digest: digest,
                names: meanings(of: names, in: piece).map { number(of: $0) })
            let isUnnamed =
                index == 0
                ? declaration.kind != .extension || !declaration.inheritedNames.isEmpty
                : isRigid || part.isEssential || !ImplicitUse.members.isDisjoint(with: part.names)
            if declaration.isOperator || isUnnamed && isOutsideExtension && !isOnlyMarked {
                ambient.append(nodes.count)
            } else if index > 0 || isUnnamed {
                for name in isUnnamed ? handles : part.names {
                    providers[number(of: name)].append(nodes.count)
                }
                if !isUnnamed, !isOutsideExtension, !part.isType { node.owner = number(of: handles[0]) }
            }
            nodes.append(node)
        }
    }

    /// Covers what the unit's code can use of the units that it may see.
    func digest(forCodeOf unit: Int, seeing isVisible: [Bool]) -> Digest {
        digest(of: members(usableBy: unit, seeing: isVisible))
    }

    /// Covers all the declarations of these units, and what those can use.
    func digest(forDeclarationsOf units: Set<Int>, seeing isVisible: [Bool]) -> Digest {
        let own = nodes.indices.filter { units.contains(nodes[$0].unit) }
        return digest(of: reach(names: [], nodes: own + units.flatMap { seeds[$0].nodes }, seeing: isVisible))
    }

    /// By their places among `declarations(of:)`.
    func members(usableBy unit: Int, seeing isVisible: [Bool]) -> [Int] {
        reach(names: seeds[unit].names, nodes: seeds[unit].nodes, seeing: isVisible)
    }

    func declarations(of pieces: [Piece]) -> [Summary] {
        nodes.map { node in
            let piece = pieces[node.piece]
            let identity = Digest(node.part == 0 ? piece.identity : piece.identity(ofPart: node.part))
            var interface = node.digest
            interface.add(identity)
            // The order of these decides where each is found.
            let hasTable = piece.declaration.isReferenceType && !piece.isFinal
            for part in node.part == 0 ? piece.parts : [] where part.isEssential || hasTable {
                interface.add(part.signature)
            }
            return Summary(identity: identity.low, interface: interface.low, path: piece.item.placed.file.path)
        }
    }

    private func digest(of used: [Int]) -> Digest { used.reduce(into: Digest()) { $0.add(nodes[$1].digest) } }

    private func reach(names: [Int], nodes first: [Int], seeing isVisible: [Bool]) -> [Int] {
        var isUsed = [Bool](repeating: false, count: nodes.count)
        var isNamed = [Bool](repeating: false, count: providers.count)
        var (names, pending) = (names, first + ambient)
        // Members that are named, until their type is too.
        var waiting: [Int: [Int]] = [:]
        while !names.isEmpty || !pending.isEmpty {
            if let node = pending.popLast(), !isUsed[node], isVisible[nodes[node].unit] {
                isUsed[node] = true
                names += nodes[node].names
            }
            guard let name = names.popLast(), !isNamed[name] else { continue }
            isNamed[name] = true
            pending += waiting.removeValue(forKey: name) ?? []
            for node in providers[name] {
                if let owner = nodes[node].owner, !isNamed[owner] {
                    waiting[owner, default: []].append(node)
                } else {
                    pending.append(node)
                }
            }
        }
        return nodes.indices.filter { isUsed[$0] }
    }
}

extension Piece {
    /// What only the code of its file can mean by the name.
    fileprivate func privateName(_ name: String) -> String { name + " in " + fileName }
}
