/// The declarations that the compiler is given: all of the scene's file, what those may refer to, and so on.
///
/// Every declaration that a name could mean is taken, with all that code can use without a name, and the compiler
/// chooses among them.
final class Selection {
    final class Item {
        let placed: PlacedDeclaration
        var keptMembers: Set<Int> = []
        /// Why it is needed, or nil while it is only a candidate.
        fileprivate(set) var reason: String?

        fileprivate init(_ placed: PlacedDeclaration) {
            self.placed = placed
        }

        var declaration: Declaration { placed.declaration }
        var keptParts: [Declaration.Part] {
            [declaration.header] + keptMembers.sorted().map { declaration.members[$0] }
        }
    }

    private let scene: SceneSource
    private let index: ProjectIndex
    private let importable: Set<String>
    let graph: ImportGraph
    private var candidates: [PlacedDeclaration.Identity: Item] = [:]
    /// Taken types and candidate extensions, which may have members yet to be kept.
    private var open: [Item] = []
    private var unread: [(part: Declaration.Part, item: Item, isHeader: Bool)] = []
    private var types: [String: [Item]] = [:]
    private var inheritance: [String: Set<String>] = [:]
    /// Where each helper of a folder of loose files was first found.
    private var signatures: [String: String] = [:]
    private let lookup: NameLookup
    private var operators: [PlacedDeclaration] = []

    private var extendedTypes: [PlacedDeclaration.Identity: PlacedDeclaration?] = [:]
    private var searched: Set<String> = []
    private var resolved: [ObjectIdentifier: Set<String>] = [:]

    private(set) var mentions: Set<String> = []
    /// What each module's needed code mentions, which cannot be a member that a module above it declares.
    private var mentionsByModule: [String: Set<String>] = [:]
    /// The members of the needed protocols, which any module may provide.
    private var requirements: Set<String> = []
    /// In the order of their files and lines.
    private(set) var items: [Item] = []

    init(scene: SceneSource, index: ProjectIndex, importable: Set<String>) {
        self.importable = importable
        self.scene = scene
        self.index = index
        graph = index.graph
        lookup = NameLookup(scene: scene, index: index)
        operators = index.chunksWithOperators.filter { $0.file !== scene.file && lookup.isInSight($0.file) }
            .flatMap { $0.file.declarations(inChunk: $0.index) }.filter(\.declaration.isOperator)
        for placed in scene.declarations + scene.borrowing {
            let item = item(for: placed)
            take(item, reason: "the file being previewed")
            for member in item.declaration.members.indices { keep(member, of: item) }
        }
        mentions.formUnion(ImplicitUse.types + ImplicitUse.impliedProtocols + ImplicitUse.hosts)
        repeat {
            while let (part, item, isHeader) = unread.popLast() { read(part, of: item, isHeader: isHeader) }
            if index.files.count > 1 { widen() }
        } while !unread.isEmpty
        items.sort {
            ($0.placed.file.path, $0.placed.line, $0.declaration.range.lowerBound)
                < ($1.placed.file.path, $1.placed.line, $1.declaration.range.lowerBound)
        }
    }

    /// The files of the items.
    var files: [SourceFile] {
        var seen: Set<ObjectIdentifier> = []
        return items.map(\.placed.file).filter { seen.insert(ObjectIdentifier($0)).inserted }
    }

    /// Those in code that is needed. Others do not matter.
    var syntaxErrors: [Diagnostic] {
        items.filter { $0.keptParts.contains(where: \.hasSyntaxError) }.flatMap { item in
            let file = item.placed.file
            let chunks = file.chunks.indices.filter { file.chunks[$0].line == item.placed.chunkLine }
            return chunks.flatMap { file.parsed(chunk: $0).diagnostics(in: file, chunkLine: item.placed.chunkLine) }
        }
    }

    /// Whether one of the taken declarations is a type with this name.
    func declaresType(_ name: String) -> Bool { types[name] != nil }

    /// Whether one of the taken types has a type of this name among its members.
    func declaresType(_ name: String, in outer: String) -> Bool {
        types[outer]?.contains { $0.declaration.members.contains { $0.isType && $0.names == [name] } } ?? false
    }

    /// Whether it is or extends one of the project's types, which may have the name of one of Apple's.
    func isOwnType(_ item: Item) -> Bool {
        let name = item.declaration.name
        guard item.declaration.kind == .extension, AppleAPI.knows(name) else { return declaresType(name) }
        // Not where it is written with the name of Apple's module.
        return item.declaration.header.references.contains(name)
            && extendedType(of: item).map { $0.file.module == item.placed.file.module } == true
    }

    /// Whether an extension anywhere in the project may give one of Apple's types a member of this name.
    func mayAddToOutsideType(_ name: String) -> Bool {
        index.chunks(naming: name).contains { file, chunk in
            let extended = file.chunks[chunk].extendedName
            return file.chunks[chunk].hasExtension && extended != "View"
                && extended.map { !index.declaresType($0) || AppleAPI.knows($0) } != false
        }
    }

    /// All that a type inherits from and adopts, as far as the project says.
    func supertypes(of name: String) -> [String] {
        var (found, pending): (Set<String>, [String]) = ([], [name])
        while let next = pending.popLast() {
            pending += inheritance[next, default: []].filter { found.insert($0).inserted }
        }
        return found.sorted()
    }

    /// The names of the taken declarations and of their members.
    private(set) lazy var declaredNames: Set<String> = Set(
        items.flatMap {
            $0.declaration.names.prefix($0.declaration.kind == .extension ? 0 : .max)
                + $0.declaration.members.flatMap(\.names)
        })

    func declaresEveryMember(namedIn part: Declaration.Part) -> Bool {
        part.references.allSatisfy { !$0.hasPrefix(".") || declaredNames.contains(String($0.dropFirst())) }
    }

    private func item(for placed: PlacedDeclaration) -> Item {
        if let known = candidates[placed.identity] { return known }
        let item = Item(placed)
        candidates[placed.identity] = item
        return item
    }

    private func take(_ item: Item, reason: @autoclosure () -> String) {
        guard item.reason == nil else { return }
        item.reason = reason()
        items.append(item)
        lookup.taken.insert(item.placed.identity)
        let declaration = item.declaration

        unread.append((declaration.header, item, true))
        inheritance[declaration.name, default: []].formUnion(declaration.inheritedNames)
        if declaration.isType {
            types[declaration.name, default: []].append(item)
            open.append(item)
            search(declaration.name, again: true)
        } else if declaration.kind == .global, !declaration.isFileScoped, lookup.isLoose(item.placed.file) {
            signatures[declaration.header.signature] = item.placed.file.path
        }
    }

    private func keep(_ member: Int, of item: Item) {
        let part = item.declaration.members[member]
        if lookup.isLoose(item.placed.file), !item.declaration.isFileScoped, !part.isPrivate {
            // Unrelated files often carry copies of one helper, of which the first is enough.
            let signature = "\(item.declaration.names) \(part.signature)"
            let path = item.placed.file.path
            guard item.declaration.kind != .extension || signatures[signature, default: path] == path else { return }
            if item.declaration.kind != .protocol { signatures[signature] = path }
        }
        take(item, reason: "it adds \(part.names.first ?? "a member") to \(item.declaration.name)")
        item.keptMembers.insert(member)
        unread.append((part, item, false))
    }

    // MARK: Following names

    private func read(_ part: Declaration.Part, of item: Item, isHeader: Bool) {
        mentions.formUnion(part.references)
        guard index.files.count > 1 else { return }
        let file = item.placed.file
        mentionsByModule[file.module, default: []].formUnion(part.references)
        if item.declaration.kind == .protocol {
            mentions.formUnion(part.names.map { "." + $0 })
            requirements.formUnion(part.names)
        }
        for name in part.references.filter(index.mayDeclare).sorted() {
            let isOwnMember = !isHeader && item.declaration.members.contains { $0.names.contains(name) && $0.isType }
            guard !isOwnMember, resolved[ObjectIdentifier(file), default: []].insert(name).inserted else { continue }
            takeDeclarations(named: name, for: file, in: nil)
        }
        guard isHeader else { return }
        for module in graph.order {
            for use in item.declaration.qualifiers[module] ?? [] {
                takeDeclarations(named: use.name, for: file, in: module)
            }
        }
    }

    private func takeDeclarations(named name: String, for file: SourceFile, in module: String?) {
        for placed in lookup.declarations(named: name, seenFrom: file, in: module) {
            let declaration = placed.declaration
            let path = placed.file.path
            guard
                declaration.isFileScoped || !lookup.isLoose(placed.file)
                    || signatures[declaration.header.signature, default: path] == path
            else { continue }
            take(item(for: placed), reason: "it declares \(name), which \(file.path.lastPathName) uses")
        }
    }

    /// Whether the needed code could come upon it: all of the project's types in its signature are needed.
    private func couldApply(_ part: Declaration.Part) -> Bool {
        part.interfaceReferences.allSatisfy { declaresType($0) || !index.declaresType($0) || AppleAPI.knows($0) }
    }

    /// An operator's function is a conformance's witness, or a `switch`'s test, without being written anywhere.
    private func takeOperators() {
        for placed in operators where candidates[placed.identity] == nil {
            let part = placed.declaration.header
            let isWanted =
                lookup.isLoose(placed.file) && !part.interfaceReferences.contains(where: declaresType)
                ? part.names == ["~="] : !part.interfaceReferences.isDisjoint(with: mentions)
            guard isWanted, couldApply(part), !lookup.isLoose(placed.file) || signatures[part.signature] == nil,
                !placed.declaration.isFileScoped || items.contains(where: { $0.placed.file === placed.file })
            else { continue }
            take(item(for: placed), reason: "it declares \(placed.declaration.name) for a needed type")
        }
    }

    // MARK: Extensions and members

    /// Makes candidates of the extensions that extend, adopt or add this name.
    private func search(_ name: String, again: Bool = false) {
        guard searched.insert(name).inserted || again else { return }
        let chunks = index.chunks(naming: name) + (declaresType(name) ? index.chunks(extending: name) : [])
        for (file, chunk) in chunks where file !== scene.file && lookup.isInSight(file) {
            if let extended = file.chunks[chunk].extendedName {
                // Those of the project's own types wait until the type is needed.
                guard types[extended] != nil || !index.declaresType(extended) || AppleAPI.knows(extended) else {
                    continue
                }
            } else if !file.chunks[chunk].hasExtension {
                continue
            }
            for placed in file.declarations(inChunk: chunk)
            where placed.declaration.kind == .extension && candidates[placed.identity] == nil {
                open.append(item(for: placed))
            }
        }
    }

    private func widen() {
        for name in mentions.subtracting(searched).sorted() {
            search(name.hasPrefix(".") && name.contains(where: \.isLetter) ? String(name.dropFirst()) : name)
            searched.insert(name)
        }
        takeOperators()
        // Files that are in use already go first, so that their copy of a helper is the one kept.
        let paths = Set(items.map(\.placed.file.path))
        for item in open.filter({ paths.contains($0.placed.file.path) }) { widen(item) }
        guard unread.isEmpty else { return }
        for item in open.filter({ !paths.contains($0.placed.file.path) }) { widen(item) }
    }

    private func widen(_ item: Item) {
        let declaration = item.declaration
        let file = item.placed.file
        guard item.reason == nil || item.keptMembers.count < declaration.members.count else { return }
        var isOwnType = declaration.isType
        if declaration.kind == .extension {
            guard !declaration.isFileScoped || items.contains(where: { $0.placed.file === file }) else { return }
            if let target = extendedType(of: item) {
                guard candidates[target.identity]?.reason != nil else { return }
                isOwnType = true
            }
            guard !declaration.isFileScoped || isOwnType || isUsedInOwnFile(item) else { return }
            if needsConformance(item, isOwnType: isOwnType) {
                take(item, reason: "it makes \(declaration.name) conform to \(declaration.inheritedNames[0])")
            } else if !declaration.inheritedNames.isEmpty, item.reason == nil, !isMentioned(declaration.name) {
                return
            }
        }
        let keepsAll =
            isOwnType
            ? declaration.names.count > 1 || !isUnderstood(declaration.name)
            : item.reason != nil && !declaration.inheritedNames.isEmpty
        for (member, part) in declaration.members.enumerated() where !item.keptMembers.contains(member) {
            let isReachable = declaration.names.count == 1 || !isOwnType || isMentioned(declaration.names[1])
            if isReachable, keepsAll || needs(part, of: declaration, in: file.module, isOwnType: isOwnType) {
                keep(member, of: item)
            }
        }
    }

    /// The project's own type that an extension extends.
    private func extendedType(of item: Item) -> PlacedDeclaration? {
        if let known = extendedTypes[item.placed.identity] { return known }
        let found = lookup.declarations(named: item.declaration.name, seenFrom: item.placed.file).first {
            $0.declaration.isType
        }
        extendedTypes[item.placed.identity] = .some(found)
        return found
    }

    private func isUsedInOwnFile(_ item: Item) -> Bool {
        let references = items.filter { $0.placed.file === item.placed.file }.flatMap(\.keptParts).map(\.references)
        return item.declaration.members.flatMap(\.names).contains { name in
            name == "init" || references.contains { $0.contains(name) || $0.contains("." + name) }
        }
    }

    private func needsConformance(_ item: Item, isOwnType: Bool) -> Bool {
        let declaration = item.declaration
        guard let first = declaration.inheritedNames.first, first != "PreviewProvider" else { return false }
        // A protocol within one of the project's types is in use only if that type is.
        let isUnused = declaration.inheritedNames.allSatisfy { name in
            guard let root = declaration.inheritedRoots[name], index.declaresType(root), graph.dependencies[root] == nil
            else { return false }
            return !declaresType(root)
        }
        if isUnused || !isOwnType && adoptsOnlyWhatIsAbsent(item) { return false }
        // A conformance that another file has stated already is a copy.
        if lookup.isLoose(item.placed.file), item.reason == nil, inheritance[declaration.name]?.contains(first) == true
        {
            return false
        }
        guard declaration.names.allSatisfy(isMentioned) || isOwnType && declaration.names.count == 1 else {
            return !isOwnType && declaration.inheritedNames.contains(where: declaresType)
        }
        return declaration.inheritedNames.contains { declaresType($0) || !index.declaresType($0) }
    }

    /// Such a conformance would be cut out, and may name the whole app, as the registry of a dependency injector does.
    private func adoptsOnlyWhatIsAbsent(_ item: Item) -> Bool {
        (item.declaration.inheritedNames + [item.declaration.name]).allSatisfy {
            !index.declaresType($0) && !AppleAPI.knows($0) && !AppleAPI.isPlain($0)
        }
            && item.placed.file.imports.contains {
                !importable.contains($0) && graph.dependencies[$0] == nil && !AppleAPI.frameworks.contains($0)
            }
    }

    private func needs(_ part: Declaration.Part, of declaration: Declaration, in module: String, isOwnType: Bool)
        -> Bool
    {
        let name = part.names.first ?? ""
        if isOwnType, part.isEssential { return true }
        if !ImplicitUse.hosts.isDisjoint(with: declaration.names), couldApply(part) { return true }
        let isTypeInUse = isOwnType || declaration.names.allSatisfy(isMentioned)
        if name == "init" || name == "subscript" {
            if isTypeInUse, ["from", "dynamicMember"].contains(part.label) || part.label?.hasSuffix("Literal") == true {
                return couldApply(part)
            }
            let hasLabel = part.label.map { $0 == "_" || mentions.contains(":" + $0) } ?? true
            if name == "subscript" { return mentions.contains(".subscript") && (hasLabel || isTypeInUse) }
            return hasLabel && isTypeInUse || mentions.contains(part.label.map { ":init:" + $0 } ?? ".init")
        }
        if part.isEssential { return (isTypeInUse || mentions.contains(name)) && couldApply(part) }
        return part.names.contains { name in
            if isTypeInUse && ImplicitUse.members.contains(name) { return true }
            guard isMentioned(name) else { return false }
            return requirements.contains(name) || part.isOverride
                || mentionsByModule.contains { user, names in
                    (names.contains(name) || names.contains("." + name))
                        && (user == module || graph.dependencies[user]?.contains(module) == true)
                }
        }
    }

    private func isMentioned(_ name: String) -> Bool {
        mentions.contains(name) || mentions.contains("." + name)
    }

    /// Whether every member that the type's conformances and attributes can use is known by name.
    func isUnderstood(_ name: String, depth: Int = 0) -> Bool {
        guard let declared = types[name] else {
            // One of the project's own is about to be taken, and is judged then.
            return ImplicitUse.understoodSupertypes.contains(name) || index.declaresType(name)
        }
        return depth < 32 && declared.allSatisfy { ImplicitUse.attributes.isDisjoint(with: $0.declaration.attributes) }
            && inheritance[name, default: []].allSatisfy { isUnderstood($0, depth: depth + 1) }
    }
}
