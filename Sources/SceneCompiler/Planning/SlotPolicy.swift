import SourceTables

/// Which literals can have slots, given what else the code declares.
struct SlotPolicy {
    private let refusedKinds: Set<Literal.Kind>
    /// Named values that may be the project's or a package's, and calls that may be.
    private let ownNames: (values: Set<String>, calls: Set<String>)

    init(selection: Selection, packages: ResolvedPackages?) {
        // The user's own literal types may refuse the sample that stands in a slot.
        let protocols: [Literal.Kind: [String]] = [
            .integer: ["ExpressibleByIntegerLiteral"], .fraction: ["ExpressibleByFloatLiteral"],
            .boolean: ["ExpressibleByBooleanLiteral"],
            .string: ["ExpressibleByStringLiteral", "ExpressibleByStringInterpolation"],
        ]
        refusedKinds = Set(protocols.filter { !selection.mentions.isDisjoint(with: $1) }.keys)
        ownNames = (
            Set(SwappableMembers.heads.keys.filter(selection.mayAddToOutsideType)).union(
                packages?.modules.flatMap(\.namedValues) ?? []),
            selection.declaredNames
        )
    }

    func admits(_ literal: Literal) -> Bool {
        switch literal.kind {
        case .member(let head):
            ownNames.values.isDisjoint(with: [head, literal.value])
                && !ownNames.calls.contains(literal.place.swappingCall ?? "")
        case .interpolated: !refusedKinds.contains(.string)
        default: !refusedKinds.contains(literal.kind)
        }
    }
}
