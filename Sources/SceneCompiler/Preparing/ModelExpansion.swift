import SwiftSyntax

/// Expands SwiftData's macros in place.
enum ModelExpansion {
    /// - Returns: The names that the expansion uses and the source does not.
    static func expand(_ attribute: AttributeSyntax, in declaration: Declaration) -> [String] {
        let owner = attribute.parent?.parent
        switch attribute.name {
        case "Model":
            guard let type = owner?.as(ClassDeclSyntax.self) else { return [] }
            declaration.edits += [TextEdit(attribute.byteRange)] + edits(forModel: type)
        case "ModelActor":
            guard let type = owner?.as(ActorDeclSyntax.self) else { return [] }
            declaration.edits +=
                [TextEdit(attribute.byteRange)] + edits(adopting: "ModelActor", in: type, with: actorMembers)
        case "Query":
            guard let binding = owner?.as(VariableDeclSyntax.self)?.bindings.first,
                binding.typeAnnotation?.type.path == ["Array"]
            else { return [] }
            // Only a call lets the compiler infer the element from the array.
            if attribute.leftParen == nil { declaration.edits.append(TextEdit(attribute.byteRange, "@Query()")) }
            // Apple's macro takes no notice of an initial value.
            if let value = binding.initializer, value.value.as(ArrayExprSyntax.self)?.elements.isEmpty == true {
                declaration.edits.append(TextEdit(value.byteRange))
            }
            return []
        default:
            return []
        }
        return ["PersistentModel"]
    }

    private static let actorMembers = """
        public nonisolated let modelExecutor: any ModelExecutor; \
        public nonisolated let modelContainer: SwiftData.ModelContainer; \
        public init(modelContainer: SwiftData.ModelContainer) { self.modelContainer = modelContainer; \
        modelExecutor = DefaultSerialModelExecutor(modelContext: SwiftData.ModelContext(modelContainer)) };
        """

    private static func edits(adopting name: String, in type: some DeclGroupSyntax, with members: String) -> [TextEdit]
    {
        let inherited = type.inheritanceClause?.inheritedTypes.compactMap(\.type.path.last) ?? []
        let conformance = inherited.contains(name) ? "" : "\(inherited.isEmpty ? ":" : ",") SwiftData.\(name) "
        return [TextEdit(type.memberBlock.leftBrace.byteRange, conformance + "{ " + members)]
    }

    private static func edits(forModel type: ClassDeclSyntax) -> [TextEdit] {
        let isSubclass =
            type.tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .keyword(.super) }
            && type.inheritanceClause != nil
        var members =
            isSubclass
            ? #"private let _isSubclass = _noteApproximation("inheritance between @Model classes");"#
            : "public let _backing = _ModelBacking();"
        var edits: [TextEdit] = []
        for (index, member) in type.memberBlock.members.enumerated() {
            if let variable = member.decl.as(VariableDeclSyntax.self) {
                edits += self.edits(for: variable, of: type.name.text)
            } else if let macro = member.decl.as(MacroExpansionDeclSyntax.self),
                ["Unique", "Index"].contains(macro.macroName.text)
            {
                edits.append(TextEdit(member.byteRange))
                guard macro.macroName.text == "Unique" else { continue }
                members +=
                    " private let _unique\(index) = _UniqueKeys(\(type.name.text).self, \(macro.arguments.oneLine));"
            }
        }
        if isSubclass { return edits + [TextEdit(type.memberBlock.leftBrace.byteRange, "{ " + members)] }
        return edits + self.edits(adopting: "PersistentModel", in: type, with: members)
    }

    /// What describes a property stands beside it, so that the two are cut out together where its type cannot exist.
    private static func edits(for variable: VariableDeclSyntax, of type: String) -> [TextEdit] {
        if let transient = variable.attribute(named: "Transient") { return [TextEdit(transient.byteRange)] }
        guard variable.isStored, !variable.isStatic, !variable.modifierNames.contains("lazy"),
            variable.bindings.count == 1, let name = variable.names.first
        else { return [] }
        var edits: [TextEdit] = []
        var arguments = "\\\(type).`\(name)`"
        for macro in ["Attribute", "Relationship"] {
            guard let attribute = variable.attribute(named: macro) else { continue }
            edits.append(TextEdit(attribute.byteRange))
            arguments += ", \(macro.lowercased()): .init(\(attribute.arguments?.oneLine ?? ""))"
        }
        if variable.bindingSpecifier.text == "var" {
            // A wrapped property cannot be weak, and its context keeps a related model alive anyway.
            let kept = variable.modifiers.filter { !["weak", "unowned"].contains($0.name.text) }.map(\.oneLine)
            let start = variable.modifiers.first?.byteRange ?? variable.bindingSpecifier.byteRange
            edits.append(
                TextEdit(
                    start.lowerBound..<variable.bindingSpecifier.byteRange.upperBound,
                    (["@_Persisted"] + kept + ["var"]).joined(separator: " ")))
        }
        let description = "; private let _property_\(name): _ModelProperty = .init(\(arguments))"
        return edits + [TextEdit(appending: description, to: variable.byteRange)]
    }
}
