/// A member in a plan.
struct MemberPlace {
    let unit: Int
    let piece: Int
    let member: Int
}

/// Changes plans so that only the edited fragments of views' bodies are compiled, and remembers what that has made.
struct Replacer {
    /// A smaller unit compiles faster than the interface that its replacements would need.
    private static let smallestWithoutInterface = 4000
    /// Bounds the source that one pause spends on edits that may never come.
    private static let mostAhead = 60_000

    private let compiler: Compiler
    private var compiled = CompiledUnits()
    /// By the member's identity. They hold while no interface changes.
    private var known: [String: [(replacement: Replacement, unit: CompilationUnit)]] = [:]
    /// Members that compile in their place but not in fragments, and those that cannot be replaced whole either.
    private var (uncut, refused): (Set<String>, Set<String>) = ([], [])

    init(compiler: Compiler) { self.compiler = compiler }

    /// Nil unless some unit needs no more than its edited members replaced.
    mutating func replacing(in plan: CompilationPlan) throws -> CompilationPlan? {
        guard plan.allowsReplacements, compiler.canReplace, compiled.hasInterfaces(of: plan) else { return nil }
        var replacing = plan
        for index in plan.groups.indices {
            var unit = plan.units[index]
            guard try compiler.knownProduct(of: unit) == nil,
                try unit.source.count >= Self.smallestWithoutInterface
                    || compiler.installInterface(of: plan.modules[unit.module]),
                let difference = compiled.difference(ofUnit: index, in: plan),
                case let obstacles = ReplacementObstacles(unit: index, of: plan),
                difference.edited.allSatisfy({ canReplace($0, in: plan, past: obstacles) })
            else { continue }
            unit.key = difference.compiledKey
            guard try compiler.knownProduct(of: unit) != nil else { continue }
            replacing.keepObject(despite: difference)
            for member in difference.edited {
                let (fragments, compiled) = try fragments(of: member, in: plan)
                replacing.replace(member, by: fragments, reusing: compiled)
            }
        }
        return replacing.outdatedUnits.isEmpty ? nil : replacing
    }

    /// The plan with units for the fragments of these files' members, which an edit would then not have to wait for.
    mutating func ahead(of plan: CompilationPlan, in paths: [String]) throws -> CompilationPlan {
        guard plan.allowsReplacements, compiler.canReplace, compiled.hasInterfaces(of: plan) else { return plan }
        var (ahead, size) = (plan, 0)
        let units = paths.flatMap { path in
            plan.groups.indices.filter { plan.pieces[plan.groups[$0][0]].item.placed.file.path == path }
        }
        for unit in units {
            let obstacles = ReplacementObstacles(unit: unit, of: plan)
            for piece in plan.groups[unit] where plan.pieces[piece].isBanded {
                for member in plan.pieces[piece].item.keptMembers.sorted() where size < Self.mostAhead {
                    let place = MemberPlace(unit: unit, piece: piece, member: member)
                    guard canReplace(place, in: plan, past: obstacles),
                        ahead.replacements[plan.identity(of: place)] == nil,
                        case (let fragments, let compiled) = try fragments(of: place, in: plan), fragments.count > 2
                    else { continue }
                    ahead.replace(place, by: fragments, reusing: compiled, isAhead: true)
                    size += plan.pieces[piece].declaration.members[member].range.count
                }
            }
        }
        remember(ahead)
        return ahead
    }

    /// Call once every unit of the plan has its object.
    /// - Parameter failed: What was tried for it first, in vain.
    mutating func note(_ plan: CompilationPlan, after failed: CompilationPlan?) {
        guard plan.allowsReplacements else { return }
        if !compiled.hasInterfaces(of: plan) { known = [:] }
        compiled.note(plan)
        remember(plan)
        for (identity, tried) in failed?.replacements ?? [:] {
            let isCut = tried.contains { !$0.replacement.holes.isEmpty }
            if isCut { uncut.insert(identity) } else { refused.insert(identity) }
        }
    }

    private mutating func remember(_ plan: CompilationPlan) {
        for (identity, used) in plan.replacements {
            known[identity] = used.map { ($0.replacement, plan.units[$0.unit]) }
        }
    }

    private func canReplace(_ member: MemberPlace, in plan: CompilationPlan, past obstacles: ReplacementObstacles)
        -> Bool
    {
        obstacles.allow(member.member, of: plan.pieces[member.piece].declaration)
            && !refused.contains(plan.identity(of: member))
    }

    /// With the member's replacements that have objects.
    private mutating func fragments(of member: MemberPlace, in plan: CompilationPlan) throws -> (
        [Fragment], [Replacement]
    ) {
        let identity = plan.identity(of: member)
        var compiled: [Replacement] = []
        for (replacement, unit) in known[identity] ?? [] {
            guard let product = try compiler.knownProduct(of: unit) else { continue }
            // It was made ahead, from code that had compiled in its place.
            if product.hasErrors { uncut.insert(identity) } else { compiled.append(replacement) }
        }
        let names = uncut.contains(identity) ? nil : plan.declaredNames
        return (
            FragmentMaker.fragments(ofMember: member.member, of: plan.pieces[member.piece], ownNames: names), compiled
        )
    }
}

extension CompilationPlan {
    fileprivate func identity(of member: MemberPlace) -> String {
        pieces[member.piece].identity(ofMember: member.member)
    }
}
