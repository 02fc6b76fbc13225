/// What the globals and statics of a build, which outlive its views, may have taken from its code.
struct GlobalReach {
    /// Whether one may hold something else after the scene has run than before.
    let areChanging: Bool
    /// What an initial value might call. Only the view graph asks a view for its `body`.
    private let names: Set<String>

    init(pieces: [Piece]) {
        let globals = pieces.flatMap(\.parts).filter(\.isLazyGlobal)
        var partsByName: [String: [Declaration.Part]] = [:]
        for piece in globals.isEmpty ? [] : pieces {
            for part in piece.parts {
                for name in part.names + (part.isEssential ? [piece.declaration.name] : []) where name != "body" {
                    partsByName[name, default: []].append(part)
                }
            }
        }
        var (reached, pending): (Set<String>, [Declaration.Part]) = ([], globals)
        while let part = pending.popLast() {
            for name in part.references.map(\.withoutDot) where reached.insert(name).inserted {
                pending += partsByName[name] ?? []
            }
        }
        names = reached
        let objects = pieces.filter(\.declaration.isReferenceType)
        // A shared object may be made by `.init()`, which does not name its class.
        areChanging =
            globals.contains(where: \.isVariable) || objects.contains { $0.parts.contains(where: \.isLazyGlobal) }
            || !reached.isDisjoint(with: objects.map(\.declaration.name) + ["ModelContainer"])
    }

    /// Whether the literal goes only into views, so that making those again is enough to show a new value.
    func spares(_ literal: Literal, in part: Declaration.Part) -> Bool {
        literal.makesViews && !part.isLazyGlobal && part.names.allSatisfy { $0 == "body" || !names.contains($0) }
    }
}
