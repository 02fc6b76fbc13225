/// The names that could mean something else to a member once it is compiled in another module, under another name.
struct ReplacementObstacles {
    private static let placeMacros: Set<String> = ["#bundle", "#file", "#fileID", "#function", "#column", "#dsohandle"]

    private var names = placeMacros
    /// Whether something that is called without its name is told the place of its caller.
    private var isTotal = false
    /// An import of a file's private names reaches those of all its types. By the type.
    private var privateCalls: [String: Set<String>] = [:]

    init(unit: Int, of plan: CompilationPlan) {
        for piece in plan.pieces {
            for part in piece.parts where !part.interfaceReferences.isDisjoint(with: Self.placeMacros) {
                names.formUnion(part.names + (part.names == ["init"] ? [piece.declaration.name] : []))
                isTotal = isTotal || !ImplicitUse.members.isDisjoint(with: part.names) || part.isType
            }
        }
        // In its own module a global variable hides every imported function of its name.
        for piece in plan.modules[plan.units[unit].module].units.flatMap({ plan.groups[$0] }) {
            let declaration = plan.pieces[piece].declaration
            if declaration.kind == .global, declaration.isVariable { names.formUnion(declaration.names) }
        }
        for piece in plan.groups[unit] {
            privateCalls.merge(plan.pieces[piece].declaration.privateCalls) { $0.union($1) }
        }
    }

    func allow(_ member: Int, of declaration: Declaration) -> Bool {
        let (part, owner) = (declaration.members[member], declaration.names.joined(separator: "."))
        let used = Set(part.references.map(\.withoutDot))
        return part.replaceableName != nil && !isTotal && used.isDisjoint(with: names)
            && privateCalls.allSatisfy { $0.key == owner || used.isDisjoint(with: $0.value) }
    }
}
