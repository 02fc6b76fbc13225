import SourceTables
import SwiftSyntax

/// Walks one part of a declaration, noting what it mentions and what must change for it to compile here.
final class PartReader: SyntaxVisitor {
    /// These would start the app, need Objective-C, or copy a body into the code of its callers.
    private static let droppedAttributes: Set<String> = [
        "main", "UIApplicationMain", "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBInspectable",
        "IBDesignable", "_transparent", "inline", "backDeployed", "inlinable", "_alwaysEmitIntoClient", "frozen",
        "diagnose", "AnimatableIgnored",
    ]

    private static let builtTypes: Set<String> = ["TupleView", "_ConditionalContent"]

    private let declaration: Declaration
    private let systemVersion: [Int]
    private var part: Declaration.Part
    private var body: Range<Int>?
    /// How many enclosing nodes need their literals to stay as written.
    private var verbatimDepth = 0
    /// Whether the walk is within code that runs again whenever the views are made again.
    private var makesViews: Bool
    private var skipped: Set<SyntaxIdentifier> = []
    /// Code that an edit has copied elsewhere, where slots would be lost.
    private var moved = 0..<0

    static func read(_ nodes: [Syntax], as part: Declaration.Part, of declaration: Declaration, on systemVersion: [Int])
        -> Declaration.Part
    {
        let reader = PartReader(part: part, declaration: declaration, systemVersion: systemVersion)
        for node in nodes { reader.walk(node) }
        reader.part.hasSyntaxError = nodes.contains(where: \.hasError)
        return reader.part
    }

    private init(part: Declaration.Part, declaration: Declaration, systemVersion: [Int]) {
        self.systemVersion = systemVersion
        self.part = part
        self.declaration = declaration
        makesViews = declaration.kind == .preview
        super.init(viewMode: .sourceAccurate)
    }

    // MARK: References

    private func mention(_ name: String, at node: some SyntaxProtocol) {
        part.references.insert(name)
        if !isInBody(node) { part.interfaceReferences.insert(name) }
    }

    private func isInBody(_ node: some SyntaxProtocol) -> Bool {
        body?.contains(node.position.utf8Offset) ?? false
    }

    override func visit(_ node: DeclReferenceExprSyntax) -> SyntaxVisitorContinueKind {
        let isMember =
            node.parent?.as(MemberAccessExprSyntax.self)?.declName.id == node.id
            || node.parent?.is(KeyPathPropertyComponentSyntax.self) == true
        let name = String(node.baseName.bareText.trimmingPrefix("$"))
        mention(isMember ? "." + name : name, at: node)
        part.restrictedUses += RestrictedUse.uses(of: node.baseName, isMember: isMember)
        return .skipChildren
    }

    override func visit(_ node: IdentifierTypeSyntax) -> SyntaxVisitorContinueKind {
        mention(node.name.bareText, at: node)
        part.restrictedUses += RestrictedUse.uses(of: node.name, isMember: false)
        return .visitChildren
    }

    override func visit(_ node: InheritedTypeSyntax) -> SyntaxVisitorContinueKind {
        declaration.supertypesWithin.formUnion(node.type.path)
        if node.type.trimmedDescription == "~Sendable" {
            declaration.edits.append(TextEdit(node.type.byteRange, "Any"))
        }
        return .visitChildren
    }

    override func visit(_ node: TypeAliasDeclSyntax) -> SyntaxVisitorContinueKind {
        declaration.supertypesWithin.formUnion(node.initializer.value.path)
        return .visitChildren
    }

    override func visit(_ node: MemberTypeSyntax) -> SyntaxVisitorContinueKind {
        mention("." + node.name.bareText, at: node)
        noteQualifier(node.baseType.as(IdentifierTypeSyntax.self)?.name, before: node.name)
        return .visitChildren
    }

    override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
        noteQualifier(node.base?.as(DeclReferenceExprSyntax.self)?.baseName, before: node.declName.baseName)
        if SwappableMembers.heads[node.declName.baseName.text] != nil { _ = note(node) }
        return .visitChildren
    }

    /// Notes `A.b`, in case `A` turns out to be one of the project's modules.
    private func noteQualifier(_ qualifier: TokenSyntax?, before name: TokenSyntax) {
        guard let qualifier, qualifier.text.first?.isUppercase == true else { return }
        let range = qualifier.byteRange.lowerBound..<name.byteRange.lowerBound
        declaration.qualifiers[qualifier.text, default: []].append(
            Declaration.Mention(name: name.bareText, place: range))
    }

    override func visit(_ node: LabeledExprSyntax) -> SyntaxVisitorContinueKind {
        guard let label = node.label?.bareText else { return .visitChildren }
        mention(":" + label, at: node)
        let isOfInit = node.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName == "init"
        if isOfInit { mention(":init:" + label, at: node) }
        return .visitChildren
    }

    override func visit(_ node: SubscriptCallExprSyntax) -> SyntaxVisitorContinueKind {
        mention(".subscript", at: node)
        return .visitChildren
    }

    override func visit(_ node: TokenSyntax) -> SyntaxVisitorContinueKind {
        switch node.tokenKind {
        case .binaryOperator(let name), .prefixOperator(let name), .postfixOperator(let name): mention(name, at: node)
        case .keyword(.fileprivate): declaration.hasFileScopedMembers = true
        case .identifier(let name) where name.first?.isUppercase == true:
            if node.parent?.is(DeclSyntax.self) == true || node.parent?.is(GenericParameterSyntax.self) == true {
                declaration.innerTypeNames.append(name)
            }
        default: break
        }
        return .skipChildren
    }

    override func visit(_ node: DeclModifierSyntax) -> SyntaxVisitorContinueKind {
        if node.name.text == "private", node.detail == nil {
            notePrivateCalls(of: node.parent?.parent?.as(DeclSyntax.self))
        }
        guard node.name.text == "override" else { return .visitChildren }
        for name in node.parent?.parent?.as(DeclSyntax.self)?.declaredNames ?? [] { mention("." + name, at: node) }
        return .skipChildren
    }

    private func notePrivateCalls(of member: DeclSyntax?) {
        guard let member, let owners = member.parent?.lineage.compactMap({ $0.as(DeclSyntax.self) }) else { return }
        let path = owners.reversed().flatMap { $0.as(ExtensionDeclSyntax.self)?.extendedType.path ?? $0.declaredNames }
        guard let type = path.last else { return }
        var names = member.declaredNames
        if let variable = member.as(VariableDeclSyntax.self) {
            // One that takes an argument in the memberwise initialiser makes that private.
            let hasValue = variable.bindings.first?.initializer != nil
            let isArgument =
                variable.attributes.isEmpty
                ? !hasValue || variable.bindingSpecifier.text == "var"
                : !hasValue && variable.attributes.first?.as(AttributeSyntax.self)?.leftParen == nil
                    && DeclarationReader.selfSufficientWrappers.isDisjoint(with: variable.attributeNames)
            names = variable.isStored && !variable.isStatic && isArgument ? ["init"] : []
        }
        declaration.privateCalls[path.joined(separator: "."), default: []].formUnion(
            names == ["init"] ? ["init", type] : names)
    }

    override func visit(_ node: OperatorPrecedenceAndTypesSyntax) -> SyntaxVisitorContinueKind {
        mention(node.precedenceGroup.text, at: node)
        return .skipChildren
    }

    override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
        mention("#" + node.macroName.text, at: node)
        if node.macroName.text == "selector" {
            declaration.edits.append(
                TextEdit(node.byteRange, ObjectiveC.selector(for: node)))
        }
        if node.macroName.text == "keyPath" {
            declaration.edits.append(TextEdit(node.byteRange, ObjectiveC.keyPath(for: node)))
        }
        if node.macroName.text == "Rule" {
            declaration.edits.append(
                TextEdit(node.pound.byteRange.lowerBound..<node.macroName.byteRange.upperBound, "Tips.Rule"))
        }
        if node.macroName.text == "bundle" {
            declaration.edits.append(TextEdit(node.byteRange, "Bundle._own(in: #fileID)"))
        }
        if !["Preview", "colorLiteral"].contains(node.macroName.text) { verbatimDepth += 1 }
        return .visitChildren
    }

    override func visitPost(_ node: MacroExpansionExprSyntax) {
        if !["Preview", "colorLiteral"].contains(node.macroName.text) { verbatimDepth -= 1 }
    }

    // MARK: Bodies

    private func enterBody(_ open: TokenSyntax, _ close: TokenSyntax) {
        guard !isInBody(open), declaration.kind != .preview else { return }
        let range = open.byteRange.upperBound..<max(open.byteRange.upperBound, close.byteRange.lowerBound)
        body = range
        declaration.bodies.append(range)
        let owner = open.lineage.lazy.compactMap { $0.as(DeclSyntax.self) }.first { !$0.is(AccessorDeclSyntax.self) }
        makesViews = owner?.resultType?.isOpaque ?? false
    }

    override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind {
        // Whether an observer reads the old value changes how other code sets its property.
        if node.parent?.is(DeclSyntax.self) == true, node.parent?.as(AccessorDeclSyntax.self)?.isObserver != true {
            enterBody(node.leftBrace, node.rightBrace)
        }
        return .visitChildren
    }

    override func visit(_ node: AccessorBlockSyntax) -> SyntaxVisitorContinueKind {
        if case .getter = node.accessors { enterBody(node.leftBrace, node.rightBrace) }
        return .visitChildren
    }

    override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
        noteOpaqueResult(of: DeclSyntax(node), keyword: node.funcKeyword)
        return .visitChildren
    }

    override func visit(_ node: SubscriptDeclSyntax) -> SyntaxVisitorContinueKind {
        noteOpaqueResult(of: DeclSyntax(node), keyword: node.subscriptKeyword)
        return .visitChildren
    }

    override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind {
        if node.isStored, node.isStatic { part.isLazyGlobal = true }
        if !node.isStored { noteOpaqueResult(of: DeclSyntax(node), keyword: node.bindingSpecifier) }
        if systemVersion[0] >= 27, case let edits = NewerSpellings.deferInitialValue(of: node), !edits.isEmpty {
            declaration.sceneEdits += edits
            moved = node.byteRange
        }
        if let entry = node.attribute(named: "Entry") {
            MacroExpansion.expandEntry(node, attribute: entry, in: declaration)
        }
        return .visitChildren
    }

    private func noteOpaqueResult(of node: DeclSyntax, keyword: TokenSyntax) {
        // This previewer's builder wraps each statement, so the types that Apple's makes are not its own.
        let spellsBuiltType =
            node.resultType?.tokens(viewMode: .sourceAccurate).contains { Self.builtTypes.contains($0.text) } == true
        let isConcrete =
            spellsBuiltType && node.resultType?.is(IdentifierTypeSyntax.self) == true && declaration.kind != .protocol
            && node.as(FunctionDeclSyntax.self)?.genericParameterClause == nil
        if isConcrete, let type = node.resultType { declaration.edits.append(TextEdit(type.byteRange, "some View")) }
        guard !isInBody(node), declaration.kind != .preview, isConcrete || node.resultType?.isOpaque == true,
            !node.modifierNames.contains("dynamic"), !node.lineage.contains(where: { $0.is(ClosureExprSyntax.self) })
        else { return }
        declaration.opaqueEdits.append(TextEdit(keyword.byteRange, "dynamic " + keyword.text))
    }

    // MARK: Edits

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
        if Self.droppedAttributes.contains(node.name) {
            declaration.edits.append(TextEdit(node.byteRange, node.makesUsableFromInline ? "@usableFromInline" : ""))
        }
        if node.name == "objc" { declaration.edits += ObjectiveC.observeChanges(node) }
        if node.name == "NSManaged" { declaration.edits += ObjectiveC.expandManaged(node) }
        if node.name == "Animatable" { declaration.edits += NewerSpellings.expandAnimatable(node) }
        if node.name == "Observable" {
            declaration.observableEdits += ObservableExpansion.edits(for: node, in: declaration)
        }
        if node.name == "SceneBuilder" { declaration.edits.append(TextEdit(node.byteRange, "@_SceneBuilder")) }
        for name in ModelExpansion.expand(node, in: declaration) { mention(name, at: node) }
        verbatimDepth += 1
        return .visitChildren
    }

    override func visit(_ node: AvailabilityConditionSyntax) -> SyntaxVisitorContinueKind {
        let resolution = Availability(node, on: systemVersion)
        declaration.edits += resolution.edits
        declaration.sceneEdits += resolution.screenEdits
        skipped.formUnion(resolution.deadCode)
        return .skipChildren
    }

    override func visit(_ node: CodeBlockItemListSyntax) -> SyntaxVisitorContinueKind {
        skipped.contains(node.id) ? .skipChildren : .visitChildren
    }

    override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
        if let expression = node.item.as(ExprSyntax.self) ?? node.item.as(ReturnStmtSyntax.self)?.expression {
            noteModifiers(of: expression)
        }
        return .visitChildren
    }

    private func noteModifiers(of statement: ExprSyntax) {
        let calls: [ModifierChains.Call] = sequence(first: statement, next: \.receiver).compactMap { link in
            guard let access = link.as(FunctionCallExprSyntax.self)?.calledExpression.as(MemberAccessExprSyntax.self)
            else { return nil }
            return (
                access.declName.baseName.text, declaration.text.position(of: access.declName.byteRange.lowerBound).line
            )
        }
        let line = declaration.text.position(of: statement.byteRange.lowerBound).line
        // Of several statements on a line, the outermost comes first and is kept.
        if !calls.isEmpty, declaration.modifierChains[line] == nil {
            declaration.modifierChains[line] = calls.reversed().map {
                Declaration.Mention(name: $0.name, place: $0.line)
            }
        }
    }

    // MARK: Literals

    private func note(_ node: some ExprSyntaxProtocol) -> SyntaxVisitorContinueKind {
        guard verbatimDepth == 0, !moved.contains(node.position.utf8Offset), var literal = Literal(ExprSyntax(node))
        else { return .visitChildren }
        literal.isInBody = isInBody(node) || declaration.kind == .preview
        literal.makesViews = makesViews && literal.isInBody
        part.literals.append(literal)
        return .visitChildren
    }

    override func visit(_ node: IntegerLiteralExprSyntax) -> SyntaxVisitorContinueKind { note(node) }
    override func visit(_ node: FloatLiteralExprSyntax) -> SyntaxVisitorContinueKind { note(node) }
    override func visit(_ node: BooleanLiteralExprSyntax) -> SyntaxVisitorContinueKind { note(node) }
    override func visit(_ node: StringLiteralExprSyntax) -> SyntaxVisitorContinueKind { note(node) }

    private func enterVerbatim() -> SyntaxVisitorContinueKind {
        verbatimDepth += 1
        return .visitChildren
    }

    override func visitPost(_ node: AttributeSyntax) { verbatimDepth -= 1 }
    override func visit(_ node: ExpressionPatternSyntax) -> SyntaxVisitorContinueKind { enterVerbatim() }
    override func visitPost(_ node: ExpressionPatternSyntax) { verbatimDepth -= 1 }
    override func visit(_ node: EnumCaseElementSyntax) -> SyntaxVisitorContinueKind { enterVerbatim() }
    override func visitPost(_ node: EnumCaseElementSyntax) { verbatimDepth -= 1 }
    override func visit(_ node: FunctionParameterSyntax) -> SyntaxVisitorContinueKind { enterVerbatim() }
    override func visitPost(_ node: FunctionParameterSyntax) { verbatimDepth -= 1 }
    override func visit(_ node: ExpressionSegmentSyntax) -> SyntaxVisitorContinueKind { enterVerbatim() }
    override func visitPost(_ node: ExpressionSegmentSyntax) { verbatimDepth -= 1 }
    override func visit(_ node: MacroExpansionDeclSyntax) -> SyntaxVisitorContinueKind {
        if node.macroName.text != "Preview" { verbatimDepth += 1 }
        return .visitChildren
    }
    override func visitPost(_ node: MacroExpansionDeclSyntax) {
        if node.macroName.text != "Preview" { verbatimDepth -= 1 }
    }
}
