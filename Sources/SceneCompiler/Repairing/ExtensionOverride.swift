import SwiftSyntax

/// An override in an extension of one of the project's classes, which only Objective-C can dispatch. It becomes a plain
/// member, and the class gets an override that calls that.
struct ExtensionOverride {
    static let cause = "an override in an extension"

    /// For the extension.
    let renaming: Repair
    /// For the class.
    let forwarding: Repair
    let owner: Declaration

    init?(at offset: Int, in declaration: Declaration, among pieces: [Piece]) {
        guard declaration.kind == .extension, let index = declaration.member(at: offset),
            declaration.members[index].isOverride,
            let owner = pieces.map(\.declaration).first(where: {
                $0.kind == .nominal && $0.isReferenceType && $0.names == declaration.names
            }),
            let member = SourceFileSyntax(parsing: declaration.text.bytes).token(
                at: AbsolutePosition(utf8Offset: offset))?.lineage.lazy.compactMap({ $0.as(MemberBlockItemSyntax.self) }
                ).first?.decl,
            let modifiers = member.asProtocol((any WithModifiersSyntax).self)?.modifiers,
            let (name, head) = Self.parts(of: member),
            let body = SourceFileSyntax(parsing: owner.text.bytes).statements.lazy.compactMap({
                $0.item.as(ClassDeclSyntax.self)
            })
            .first(where: { owner.range.contains($0.name.byteRange.lowerBound) })?.memberBlock.leftBrace.byteRange
                .upperBound
        else { return nil }
        let (hidden, isOfClass) = (
            "_overriding_" + name.bareText, modifiers.contains { ["class", "static"].contains($0.name.text) }
        )
        let keyword = member.is(FunctionDeclSyntax.self) ? "func" : "var"
        // Each of the two repairs holds only while the other does.
        let link = "\(Self.cause): \(declaration.name) \(head.signature)"
        self.owner = owner
        renaming = Repair(
            edit: TextEdit(
                modifiers.byteRange.lowerBound..<name.byteRange.upperBound,
                "\(isOfClass ? "static " : "")\(keyword) \(hidden)"),
            cause: Self.cause, effect: "", removedNames: [link], needs: [link + "!"])
        forwarding = Repair(
            edit: TextEdit(
                inserting:
                    " \(modifiers.oneLine) \(keyword) \(head.signature) { \(head.effects)\(hidden)\(head.arguments) };",
                at: body),
            cause: Self.cause, effect: "", removedNames: [link + "!"], needs: [link])
    }

    /// Nil for all but a method and a property that can only be read.
    private static func parts(of member: DeclSyntax) -> (
        name: TokenSyntax, (signature: String, effects: String, arguments: String)
    )? {
        if let function = member.as(FunctionDeclSyntax.self) {
            let (parameters, effects) = (
                function.signature.parameterClause.parameters.enumerated(), function.signature.effectSpecifiers
            )
            let declared = parameters.map { "\($1.firstName.text) a\($0): \($1.type.oneLine)" }.joined(separator: ", ")
            let passed = parameters.map {
                ($1.firstName.text == "_" ? "" : $1.firstName.text + ": ")
                    + ($1.type.oneLine.hasPrefix("inout ") ? "&" : "") + "a\($0)"
            }
            let tail = [effects?.oneLine, function.signature.returnClause?.oneLine].compactMap(\.self).joined(
                separator: " ")
            let marks = (effects?.throwsClause == nil ? "" : "try ") + (effects?.asyncSpecifier == nil ? "" : "await ")
            return (
                function.name,
                ("\(function.name.text)(\(declared)) \(tail)", marks, "(\(passed.joined(separator: ", ")))")
            )
        }
        guard let binding = member.as(VariableDeclSyntax.self)?.bindings.first,
            case .getter = binding.accessorBlock?.accessors,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier,
            let type = binding.typeAnnotation?.type
        else { return nil }
        return (name, ("\(name.text): \(type.oneLine)", "", ""))
    }
}
