import SwiftSyntax

/// Expands `@Observable` in place. The toolchain's macro is sent the whole class for each of its members, in every
/// compile that comes upon it, which is a fifth of an app's build.
enum ObservableExpansion {
    /// Any other may be a macro, which would expect the class as it was written.
    private static let plainAttributes: Set<String> = [
        "Observable", "MainActor", "available", "objc", "objcMembers", "preconcurrency",
    ]
    /// The macro leaves out those that a class declares itself.
    private static let generatedNames: Set<String> = [
        "access", "withMutation", "shouldNotifyObservers", "_$observationRegistrar",
    ]
    private static let accessLevels: Set<String> = ["open", "public", "package", "internal", "fileprivate", "private"]

    /// Empty for what is left to the toolchain's macro, mistakes included.
    static func edits(for attribute: AttributeSyntax, in declaration: Declaration) -> [TextEdit] {
        guard let type = attribute.parent?.parent?.as(ClassDeclSyntax.self), !type.hasError, attribute.leftParen == nil,
            type.attributeNames.allSatisfy(plainAttributes.contains),
            !type.lineage.contains(where: { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) }),
            declaration.kind == .nominal || declaration.kind == .extension,
            case let members = type.memberBlock.members.map(\.decl),
            !members.contains(where: { $0.is(IfConfigDeclSyntax.self) || $0.is(MacroExpansionDeclSyntax.self) }),
            generatedNames.isDisjoint(with: members.flatMap(\.declaredNames))
        else { return [] }
        // A conformance through a protocol of its own is no error where the class inherits one, or declares one too.
        let path = type.lineage.compactMap { $0.as(DeclSyntax.self) }.flatMap {
            $0.as(ExtensionDeclSyntax.self)?.extendedType.path ?? $0.declaredNames
        }
        let marker = "`_Observed_\(path.joined(separator: "_"))`"
        let head =
            type.inheritanceClause?.byteRange ?? type.genericParameterClause?.byteRange ?? type.name.byteRange
        let start = type.byteRange.lowerBound
        return [
            TextEdit(attribute.byteRange),
            TextEdit(
                appending: "\(type.inheritanceClause == nil ? ":" : ",") nonisolated \(marker)",
                to: start..<head.upperBound),
            TextEdit(
                appending: registrar(of: type.name.text), to: start..<type.memberBlock.leftBrace.byteRange.upperBound),
            TextEdit(appending: "; fileprivate nonisolated protocol \(marker): _Observed {}", to: declaration.range),
        ] + members.compactMap { $0.as(VariableDeclSyntax.self) }.flatMap(edits)
    }

    private static func registrar(of type: String) -> String {
        """
         private let _$observationRegistrar = Observation.ObservationRegistrar(); \
        nonisolated func access<_Value>(keyPath: Swift.KeyPath<\(type), _Value>) { \
        _$observationRegistrar.access(self, keyPath: keyPath) }; \
        nonisolated func withMutation<_Value, _Result>(keyPath: Swift.KeyPath<\(type), _Value>, \
        _ change: () throws -> _Result) rethrows -> _Result { \
        try _$observationRegistrar.withMutation(of: self, keyPath: keyPath, change) };
        """
    }

    private static func edits(for variable: VariableDeclSyntax) -> [TextEdit] {
        if let ignored = variable.attribute(named: "ObservationIgnored") { return [TextEdit(ignored.byteRange)] }
        guard variable.isStored, !variable.isStatic, variable.bindingSpecifier.text == "var",
            variable.attribute(named: "ObservationTracked") == nil
        else { return [] }
        let modifiers = variable.modifiers.filter { !accessLevels.contains($0.name.text) }.map(\.name.text)
        guard variable.attributes.isEmpty, modifiers.allSatisfy({ $0 == "weak" }), variable.bindings.count == 1,
            let binding = variable.bindings.first,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.bareText,
            let type = binding.typeAnnotation?.type.oneLine ?? binding.initializer?.value.evidentType,
            binding.initializer == nil
                || modifiers.isEmpty && binding.typeAnnotation?.type.hasOnlyPlainOptional != false
        else {
            // Only a macro can give accessors to a property whose type is inferred, or copy its initial value.
            let first = variable.modifiers.first?.name ?? variable.bindingSpecifier
            return [TextEdit(first.byteRange, "@ObservationTracked " + first.text)]
        }
        let (key, storage) = ("keyPath: \\.`\(name)`", "`_\(name)`")
        let notices =
            "_$observationRegistrar.willSet(self, \(key)); defer { _$observationRegistrar.didSet(self, \(key)) }"
        let accessors = """
             { @storageRestrictions(initializes: \(storage)) init { \(storage) = newValue } \
            get { access(\(key)); return \(storage) } \
            set { guard shouldNotifyObservers(\(storage), newValue) else { \(storage) = newValue; return }; \
            \(notices); \(storage) = newValue } \
            _modify { access(\(key)); \(notices); yield &\(storage) } }; \
            private \(modifiers.joined()) var \(storage): \(type)
            """
        // The initial value and the observers stay where they are, and so become those of the storage.
        let head =
            variable.byteRange.lowerBound..<(binding.typeAnnotation?.byteRange ?? binding.pattern.byteRange).upperBound
        var edits = [TextEdit(appending: (binding.typeAnnotation == nil ? ": " + type : "") + accessors, to: head)]
        // With a question mark the property would start as nil, in place of its storage's value.
        if binding.initializer != nil, let optional = binding.typeAnnotation?.type.as(OptionalTypeSyntax.self) {
            edits += [
                TextEdit(inserting: "Swift.Optional<", at: optional.byteRange.lowerBound),
                TextEdit(optional.questionMark.byteRange, ">"),
            ]
        }
        return edits
    }
}

extension TypeSyntax {
    /// Whether a question mark at its end is all that could give a variable of it a value of its own.
    fileprivate var hasOnlyPlainOptional: Bool {
        !self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self) && !self.is(TupleTypeSyntax.self)
    }
}

extension ExprSyntax {
    /// The type of a literal or an empty collection, which no declaration elsewhere can change.
    fileprivate var evidentType: String? {
        switch self.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr: "Swift.Bool"
        case .integerLiteralExpr: "Swift.Int"
        case .floatLiteralExpr: "Swift.Double"
        case .stringLiteralExpr: "Swift.String"
        case .prefixOperatorExpr(let negated) where negated.operator.text == "-": negated.expression.evidentType
        case .functionCallExpr(let call) where call.arguments.isEmpty && call.trailingClosure == nil:
            call.calledExpression.is(ArrayExprSyntax.self) || call.calledExpression.is(DictionaryExprSyntax.self)
                || call.calledExpression.oneLine.hasPrefix("Set<") && call.calledExpression.oneLine.hasSuffix(">")
                ? call.calledExpression.oneLine : nil
        default: nil
        }
    }
}
