import SwiftSyntax

/// Describes top-level items of a syntax tree as declarations.
struct DeclarationReader {
    /// Property wrappers that get their value without an argument to the view.
    static let selfSufficientWrappers: Set<String> = [
        "Environment", "EnvironmentObject", "FocusState", "AccessibilityFocusState", "Namespace", "Query",
        "FetchRequest", "FocusedValue", "FocusedBinding",
    ]

    let text: ChunkText
    let systemVersion: [Int]

    func declaration(_ item: CodeBlockItemSyntax) -> Declaration {
        let declaration = Declaration(text: text, range: item.item.byteRange, kind: .other)
        if let macro = item.item.asProtocol((any FreestandingMacroExpansionSyntax).self),
            macro.macroName.text == "Preview"
        {
            declaration.kind = .preview
            MacroExpansion.expandPreview(macro, in: declaration)
        } else if let node = item.item.as(DeclSyntax.self) {
            declaration.names = node.declaredNames
            declaration.attributes = node.attributeNames
            declaration.isFileScoped = node.modifierNames.contains { $0 == "private" || $0 == "fileprivate" }
            declaration.isExported =
                node.is(OperatorDeclSyntax.self) || node.is(PrecedenceGroupDeclSyntax.self)
                || node.modifierNames.contains { ["public", "open", "package"].contains($0) }
            if !declaration.names.isEmpty { declaration.kind = .global }
            if let group = node.asProtocol((any DeclGroupSyntax).self) {
                read(group, into: declaration)
                return declaration
            }
            declaration.header = part(for: node)
            declaration.isVariable = node.is(VariableDeclSyntax.self)
            declaration.header.isLazyGlobal = node.as(VariableDeclSyntax.self)?.isStored ?? false
        }
        declaration.header = PartReader.read(
            [Syntax(item.item)], as: declaration.header, of: declaration, on: systemVersion)
        return declaration
    }

    private func read(_ group: some DeclGroupSyntax, into declaration: Declaration) {
        declaration.kind = group.is(ProtocolDeclSyntax.self) ? .protocol : .nominal
        declaration.extensionHead = "extension `\(declaration.name)`"
        if let node = group.as(ExtensionDeclSyntax.self) {
            declaration.extensionHead =
                "\(node.modifiers.oneLine) extension \(node.extendedType.oneLine) \(node.genericWhereClause?.oneLine ?? "")"
            declaration.kind = .extension
            let path = node.extendedType.path
            declaration.names = path.count > 1 && AppleAPI.frameworks.contains(path[0]) ? Array(path[1...]) : path
        }
        declaration.inheritedNames = group.inheritanceClause?.inheritedTypes.compactMap(\.type.path.last) ?? []
        for path in group.inheritanceClause?.inheritedTypes.map(\.type.path) ?? [] where path.count > 1 {
            declaration.inheritedRoots[path[path.count - 1]] = path[0]
        }
        if let node = group.as(ClassDeclSyntax.self) {
            let modifiers = node.modifiers.map(\.name.text)
            declaration.isFinal = modifiers.contains("final")
            if !declaration.isFinal, !modifiers.contains("open"), !declaration.inheritedNames.contains("Sendable") {
                declaration.finalOffset = node.classKeyword.byteRange.lowerBound
            }
        }
        declaration.needsNoArguments = needsNoArguments(group)
        declaration.isReferenceType = group.is(ClassDeclSyntax.self) || group.is(ActorDeclSyntax.self)
        declaration.nestedProviders = providers(in: group)
        declaration.availableSince = RestrictedUse.certainVersion(at: group)

        let head = group.children(viewMode: .sourceAccurate).filter { !$0.is(MemberBlockSyntax.self) }
        declaration.header = PartReader.read(head, as: declaration.header, of: declaration, on: systemVersion)
        let members = group.memberBlock.members
        declaration.header.hasSyntaxError = group.hasError && !members.hasError || group.memberBlock.rightBrace.hasError
        for member in members {
            var part = part(for: member.decl)
            part.range = member.byteRange
            if let macro = member.decl.as(MacroExpansionDeclSyntax.self), macro.macroName.text == "Preview" {
                MacroExpansion.expandMemberPreview(macro, in: declaration)
            }
            if !declaration.isReferenceType { part.replaceableName = replaceableName(of: member.decl) }
            if declaration.kind == .protocol { part.isEssential = true }
            declaration.members.append(PartReader.read([Syntax(member)], as: part, of: declaration, on: systemVersion))
        }
    }

    private func replaceableName(of member: DeclSyntax) -> Declaration.Mention<Range<Int>>? {
        // A type that it declares would be another module's.
        let typeWords: [Keyword] = [.struct, .class, .enum, .actor]
        guard let type = member.resultType, type.isView, type.isOpaque,
            !member.tokens(viewMode: .sourceAccurate).contains(where: {
                typeWords.map(TokenKind.keyword).contains($0.tokenKind)
            })
        else { return nil }
        if let function = member.as(FunctionDeclSyntax.self) {
            let labels = function.signature.parameterClause.parameters.map { $0.firstName.text + ":" }.joined()
            return Declaration.Mention(name: "\(function.name.text)(\(labels))", place: function.name.byteRange)
        }
        guard let binding = member.as(VariableDeclSyntax.self)?.bindings.first,
            case .getter = binding.accessorBlock?.accessors
        else { return nil }
        return Declaration.Mention(name: binding.pattern.trimmedDescription, place: binding.pattern.byteRange)
    }

    /// A generic or a private type cannot be named from outside.
    private func providers(in group: some DeclGroupSyntax) -> [String] {
        guard Syntax(group).asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause == nil else {
            return []
        }
        return group.memberBlock.members.flatMap { member -> [String] in
            guard let inner = member.decl.asProtocol((any DeclGroupSyntax).self),
                let name = member.decl.declaredNames.first,
                !member.decl.modifierNames.contains("private")
            else { return [] }
            let isProvider =
                inner.inheritanceClause?.inheritedTypes.contains { $0.type.path.last == "PreviewProvider" } == true
            return (isProvider ? [name] : []) + providers(in: inner).map { name + "." + $0 }
        }
    }

    private func part(for node: DeclSyntax) -> Declaration.Part {
        var part = Declaration.Part(range: node.byteRange, names: node.declaredNames)
        var details = ""
        switch node.as(DeclSyntaxEnum.self) {
        case .variableDecl(let variable):
            part.isEssential = variable.isStored && !variable.isStatic && variable.attribute(named: "Entry") == nil
            part.isLazyGlobal = variable.isStored && !part.isEssential
            // What an entry stores is its default, which is a constant.
            part.isVariable =
                variable.bindingSpecifier.tokenKind == .keyword(.var) && variable.attribute(named: "Entry") == nil
        case .initializerDecl(let initializer):
            part.isEssential = true
            part.label = initializer.signature.parameterClause.parameters.first?.firstName.bareText
            details = initializer.signature.parameterClause.parameters.map(\.signature).joined()
        case .subscriptDecl(let declaration):
            part.isEssential = true
            part.label = declaration.parameterClause.parameters.first?.firstName.bareText
            details = declaration.parameterClause.parameters.map(\.signature).joined()
        case .functionDecl(let function):
            if case .identifier = function.name.tokenKind {} else { part.isEssential = true }
            details = function.signature.parameterClause.parameters.map(\.signature).joined()
            details += function.signature.effectSpecifiers?.trimmedDescription ?? ""
            details += function.signature.returnClause?.type.trimmedDescription ?? ""
            details += function.genericWhereClause?.trimmedDescription ?? ""
        case .enumCaseDecl, .deinitializerDecl:
            part.isEssential = true
        default:
            part.isType = node.isProtocol((any DeclGroupSyntax).self) || node.is(TypeAliasDeclSyntax.self)
        }
        part.isMarkedMainActor = node.attribute(named: "MainActor") != nil
        part.isOverride = node.modifierNames.contains("override")
        part.isPrivate = node.modifierNames.contains { $0 == "private" || $0 == "fileprivate" }
        let constraints = node.parent?.parent?.parent?.parent?.as(ExtensionDeclSyntax.self)?.genericWhereClause
        let prefixes = node.modifierNames.filter { ["static", "class", "prefix", "postfix"].contains($0) }
        part.signature = (prefixes + part.names + [details, constraints?.trimmedDescription ?? ""]).joined(
            separator: " ")
        return part
    }

    private func needsNoArguments(_ group: some DeclGroupSyntax) -> Bool {
        guard let type = group.as(StructDeclSyntax.self), type.genericParameterClause == nil else { return false }
        let members = type.memberBlock.members.map(\.decl)
        let initializers = members.compactMap { $0.as(InitializerDeclSyntax.self) }
        guard initializers.isEmpty else {
            return initializers.contains { initializer in
                initializer.optionalMark == nil && !initializer.modifierNames.contains("private")
                    && initializer.signature.parameterClause.parameters.allSatisfy { $0.defaultValue != nil }
            }
        }
        return members.compactMap { $0.as(VariableDeclSyntax.self) }.allSatisfy { variable in
            let wrappers = variable.attributeNames
            guard variable.isStored, !variable.isStatic, Self.selfSufficientWrappers.isDisjoint(with: wrappers)
            else { return true }
            let defaultsToNil = variable.bindingSpecifier.text == "var" && !wrappers.contains("Binding")
            return variable.bindings.allSatisfy {
                $0.initializer != nil || defaultsToNil && $0.typeAnnotation?.type.path == ["Optional"]
            }
        }
    }
}

extension FunctionParameterSyntax {
    fileprivate var signature: String { "\(firstName.text):\(type.trimmedDescription)," }
}
