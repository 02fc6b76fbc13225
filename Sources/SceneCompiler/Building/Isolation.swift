/// Gives each module its own default actor isolation, though the compiler takes only one for all of them.
///
/// Where any module's default is the main actor, that is the compiler's, and the others' declarations opt out.
struct Isolation {
    let isMainActorByDefault: Bool
    private let plainModules: Set<String>
    /// The types that are bound to an actor whatever the default.
    private var boundTypes: Set<String> = []

    init(selection: Selection, project: Project) {
        let used = project.modules.filter { module in selection.items.contains { $0.placed.file.module == module.name }
        }
        isMainActorByDefault = used.contains(where: \.dialect.isMainActorByDefault)
        plainModules = isMainActorByDefault ? Set(used.filter { !$0.dialect.isMainActorByDefault }.map(\.name)) : []
        var count = -1
        while !plainModules.isEmpty, boundTypes.count > count {
            count = boundTypes.count
            for item in selection.items where item.declaration.isType && !isPlain(item) {
                boundTypes.insert(item.declaration.name)
            }
        }
    }

    func edit(for item: Selection.Item) -> TextEdit? {
        guard let keyword = item.declaration.isolatableKeyword, isPlain(item) else { return nil }
        return TextEdit(inserting: "nonisolated ", at: keyword)
    }

    private func isPlain(_ item: Selection.Item) -> Bool {
        let declaration = item.declaration
        guard plainModules.contains(item.placed.file.module) else { return false }
        let bases = declaration.inheritedNames + (declaration.kind == .extension ? [declaration.name] : [])
        return !declaration.attributes.contains { $0.hasSuffix("Actor") }
            && !bases.contains { boundTypes.contains($0) || AppleAPI.isOfUserInterface($0) }
    }
}
