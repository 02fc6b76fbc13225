import SwiftSyntax

/// Keeps apart the types that only their modules keep apart, since all of a project's modules are compiled as one.
///
/// A type that shares its name with another module's, or with one of Apple's, gets its module's name appended.
struct NameClashes {
    /// For each such name, the modules that declare it.
    private var declarers: [String: Set<String>] = [:]
    /// Generated code calls the types of the file being previewed by name, so they keep it.
    private var sceneTypes: Set<String> = []
    private let sceneModule: String

    init(selection: Selection, scene: SceneSource) {
        sceneModule = scene.file.module
        guard selection.items.contains(where: { $0.placed.file.module != scene.file.module }) else { return }
        for item in selection.items where item.declaration.isType && !item.declaration.isFileScoped {
            declarers[item.declaration.name, default: []].insert(item.placed.file.module)
            if item.placed.file === scene.file { sceneTypes.insert(item.declaration.name) }
        }
        declarers = declarers.filter { name, modules in
            modules.count > 1
                || AppleAPI.knows(name)
                    && selection.items.contains { !modules.contains($0.placed.file.module) && $0.mentions(name) }
        }
    }

    func edits(for item: Selection.Item) -> [TextEdit] {
        let declaration = item.declaration
        let names = Set(
            declarers.keys.filter { declaration.name == $0 || item.mentions($0) || item.mentions("." + $0) })
        guard !names.isEmpty else { return [] }
        return SourceFileSyntax(parsing: declaration.text.bytes).tokens(viewMode: .sourceAccurate).compactMap { token in
            guard names.contains(token.text), declaration.range.contains(token.byteRange.lowerBound),
                let module = module(meantBy: token, in: item),
                module != sceneModule || !sceneTypes.contains(token.text)
            else { return nil }
            return TextEdit(token.byteRange, Self.spelling(of: token.text, in: module))
        }
    }

    func restoringNames(in message: String) -> String {
        declarers.reduce(message) { text, clash in
            clash.value.reduce(text) { $0.replacing(Self.spelling(of: clash.key, in: $1), with: clash.key) }
        }
    }

    private static func spelling(of name: String, in module: String) -> String { "\(name)_in_\(module)" }

    /// Nil where the name means something other than one of the project's top-level types.
    private func module(meantBy token: TokenSyntax, in item: Selection.Item) -> String? {
        let file = item.placed.file
        let modules = declarers[token.text] ?? []
        if let dot = token.previousToken(viewMode: .sourceAccurate), dot.tokenKind == .period {
            return dot.previousToken(viewMode: .sourceAccurate).map(\.text).flatMap { modules.contains($0) ? $0 : nil }
        }
        let isNested = token.lineage.contains { $0.is(MemberBlockSyntax.self) }
        guard let parent = token.parent,
            parent.is(IdentifierTypeSyntax.self) || parent.is(DeclReferenceExprSyntax.self)
                || parent.isProtocol((any DeclGroupSyntax).self) && !isNested
        else { return nil }
        let isHidden = item.declaration.members.contains { $0.isType && $0.names == [token.text] }
        guard !isHidden || !isNested else { return nil }
        if modules.contains(file.module) { return file.module }
        let imported = modules.intersection(file.imports).min()
        guard AppleAPI.knows(token.text) else { return imported ?? modules.subtracting([sceneModule]).min() }
        // Swift tells an imported type from SwiftUI's by how it is called, which comes close to this.
        let call = parent.parent?.as(FunctionCallExprSyntax.self)
        let isUsedAsView = call?.trailingClosure != nil || parent.parent?.is(AttributeSyntax.self) == true
        return isUsedAsView && AppleAPI.swiftUI.contains(token.text) ? nil : imported
    }
}

extension Selection.Item {
    fileprivate func mentions(_ name: String) -> Bool {
        keptParts.contains { $0.references.contains(name) }
    }
}
