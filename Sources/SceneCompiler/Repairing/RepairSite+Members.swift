import SwiftSyntax

/// Repairs of a whole member, or of its head.
extension RepairSite {
    var memberRepairs: [Repair] {
        guard let member, !isTheScene else { return [] }
        return headerRepairs(of: member) + stub(for: member) + removal
    }

    /// Makes the member leave at this place.
    /// - Parameter text: Given the code that leaves, with or without `return`, gives the replacement.
    func exit(replacing range: Range<Int>, effect: String, text: ((_ isImplicit: Bool) -> String) -> String) -> Repair {
        let accessor = token.lineage.prefix { $0.id != member?.id }.compactMap { $0.as(AccessorDeclSyntax.self) }.last
        let exit = member.map { Exit(from: $0, accessor: accessor) } ?? .trapping
        let label = "\(memberName) (\(cause))"
        var repair = repair(range, text { exit.code(label: label, isImplicit: $0) }, effect: "\(memberName) \(effect)")
        guard case .trapping = exit, var removal = removal.first else { return repair }
        removal.removesDeadEnd = true
        repair.deadEnd = Repair.DeadEnd(label: label, removal: [removal])
        return repair
    }

    /// A scene without its own body has nothing honest to show.
    private var isTheScene: Bool {
        isInScene && member?.resultType?.isView == true && ["body", "previews"].contains(member?.declaredNames.first)
    }

    var memberName: String {
        let owner = member?.byteRange != declaration.range ? declaration.name + "." : ""
        return owner + (member?.declaredNames.first ?? declaration.name)
    }

    private var removal: [Repair] {
        guard let member else { return [] }
        var names = member.declaredNames.filter { $0 != "subscript" && $0 != "body" }
        if member.as(VariableDeclSyntax.self)?.isStored == true { names += names.map { ":" + $0 } }
        if let group = member.as(ExtensionDeclSyntax.self) {
            names = group.memberBlock.members.flatMap(\.decl.declaredNames)
        }
        // Calls of an initialiser go by the name of its type.
        names = names.map { $0 == "init" ? Repair.initializer(of: declaration.name) : $0 }
        return [repair(member.byteRange, effect: "\(memberName) is left out", removing: names)]
    }

    private func headerRepairs(of member: DeclSyntax) -> [Repair] {
        // A macro on a type, or one that only tells a store about a property, leaves something useful behind.
        if let attribute = token.parent?.parent?.as(AttributeSyntax.self),
            member.isProtocol((any DeclGroupSyntax).self)
                || ["Attribute", "Relationship", "Transient", "Guide"].contains(cause)
        {
            return [repair(attribute.byteRange, effect: "this attribute is left out")]
        }
        if let clause = member.asProtocol((any DeclGroupSyntax).self)?.inheritanceClause {
            func isBlamed(_ type: TypeSyntax) -> Bool {
                let name = type.path.last ?? ""
                let wanted = message?.isAboutConformance == true ? message?.quotations.last ?? "" : ""
                let isNamed =
                    wanted == name
                    || [wanted, name].allSatisfy { $0.hasSuffix("Representable") && $0 != "RawRepresentable" }
                    || name == "Codable" && wanted.hasSuffix("codable")
                return type.byteRange.contains(token.byteRange.lowerBound) || isNamed && name != "View"
            }
            return clause.inheritedTypes.map(\.type).filter(isBlamed).map { repair(ofConformance: $0, in: member) }
        }
        guard member.is(InitializerDeclSyntax.self), statements.isEmpty,
            let parameter = token.lineage.lazy.compactMap({ $0.as(FunctionParameterSyntax.self) }).first
        else { return [] }
        // Without its only parameter it could be the twin of another.
        if declaration.kind == .extension, parameter.parent?.as(FunctionParameterListSyntax.self)?.count == 1 {
            return []
        }
        // A trailing closure is passed without its label, so calls are also known by the type's name.
        let names = [
            ":" + parameter.firstName.bareText, (parameter.secondName ?? parameter.firstName).bareText,
            Repair.initializer(of: declaration.name),
        ]
        return [repair(parameter.byteRange, effect: "this parameter is left out", removing: names)]
    }

    private func repair(ofConformance type: TypeSyntax, in member: DeclSyntax) -> Repair {
        if type.path.last?.hasSuffix("Representable") == true, type.path.last != "RawRepresentable",
            let block = member.asProtocol((any DeclGroupSyntax).self)?.memberBlock
        {
            // The view that it wraps cannot be made here.
            var repair = repair(
                type.byteRange, "SwiftUI.View", effect: "a placeholder stands for this view", removing: ["Context"])
            let label = "\(declaration.name) (\(cause))".asLiteral
            repair.insertion = TextEdit(
                inserting: " public var body: _Placeholder { _Placeholder(\(label)) };",
                at: block.leftBrace.byteRange.upperBound)
            return repair
        }
        let conformances = member.as(StructDeclSyntax.self)?.inheritanceClause?.inheritedTypes.compactMap(
            \.type.path.last)
        guard let block = member.as(StructDeclSyntax.self)?.memberBlock, conformances?.contains("View") == false,
            let body = block.members.map(\.decl).first(where: {
                $0.declaredNames == ["body"] && $0.resultType?.isView == true
            }),
            body.is(VariableDeclSyntax.self) || conformances?.contains("ViewModifier") == false
        else {
            // Unlike a gap, an empty constraint needs no care for the colon and the commas.
            return repair(
                type.byteRange, "Any", effect: "this conformance is left out",
                removing: [Repair.conformance(of: declaration.name)])
        }
        // A package's own kind of view, which may have made `body` out of the type's other members.
        if body.is(VariableDeclSyntax.self) {
            return repair(type.byteRange, "SwiftUI.View", effect: "this is taken as a plain view")
        }
        var repair = repair(type.byteRange, "SwiftUI.View", effect: "a placeholder stands for this view")
        let label = "\(member.declaredNames.first ?? "") (\(cause))".asLiteral
        repair.insertion = TextEdit(
            inserting: " public var body: _Placeholder { _Placeholder(\(label)) };",
            at: block.leftBrace.byteRange.upperBound)
        return repair
    }

    /// Keeps the member for its callers, with a body that reports being reached.
    private func stub(for member: DeclSyntax) -> [Repair] {
        let blocks = token.lineage.prefix { $0.id != member.id }
            .filter { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) }
        let accessors = blocks.last?.as(AccessorBlockSyntax.self)?.accessors.is(AccessorDeclListSyntax.self) == true
        guard let block = blocks.dropLast(accessors ? 1 : 0).last else { return [] }
        return [exit(replacing: block.byteRange, effect: "cannot run") { "{ \($0(true)) }" }]
    }
}
