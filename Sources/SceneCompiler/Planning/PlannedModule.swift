/// One of the project's targets, as far as the scene needs it.
struct PlannedModule {
    /// The target's, unless a module of the system or of ours has it already.
    let name: String
    /// What its settings add to every compile.
    var arguments: [String]
    /// The modules of the plan that it can import.
    let dependencies: [Int]
    /// A file that loads what the target's other files import, since their extensions are in sight throughout it.
    let neighbours: String
    /// Whether it only replaces members of the last of its dependencies.
    var isReplacement = false
    var units: [Int] = []
    /// Covers the declarations of its units, and what those can see of other modules.
    var interfaceKey = Digest()
}

/// The modules of a plan, each after those that it imports.
struct ModulePlan {
    private(set) var modules: [PlannedModule] = []
    /// By the target's name.
    private(set) var numbers: [String: Int] = [:]
    /// The packages that any file of these targets imports.
    private(set) var packages: Set<String> = []

    /// Those that `resolve` has built.
    private let built: Set<String>
    /// For each module, its public types that share a name with one of Apple's, and whether each is a protocol.
    private var namesakes: [String: [String: Bool]] = [:]
    private let ownNames: [String: Set<String>]

    init(selection: Selection, amendments: Amendments, settings: CompilationPlan.Settings) {
        built = settings.packages?.moduleNames ?? []
        for module in settings.packages?.modules ?? [] { namesakes[module.name] = module.namesakes }
        let types = selection.items.filter { item in
            item.declaration.kind != .extension && AppleAPI.knows(item.declaration.name)
                && !amendments.repairs(of: item.declaration).contains { $0.edit.range == item.declaration.range }
        }
        ownNames = Dictionary(grouping: types, by: \.placed.file.module).mapValues { Set($0.map(\.declaration.name)) }
        for item in types where item.declaration.isType && item.declaration.isExported {
            namesakes[item.placed.file.module, default: [:]][item.declaration.name] = item.declaration.kind == .protocol
        }
        let (graph, files) = (selection.graph, selection.files)
        let used = Set(files.map(\.module))
        let tested = Set(files.flatMap(\.importStatements).filter(\.isTestable).map(\.module))
        for target in graph.order.filter(used.contains).compactMap(settings.project.module) {
            let name = Toolchain.moduleName(for: target.name)
            let dependencies = graph.dependencies[target.name, default: []].compactMap { numbers[$0] }.sorted()
            let loaded = target.isLoose ? [] : graph.loaded(by: target.name)
            let packages = loaded.intersection(built).subtracting(graph.order)
            self.packages.formUnion(packages)
            numbers[target.name] = modules.count
            modules.append(
                PlannedModule(
                    name: name,
                    arguments: Toolchain.arguments(forModule: name, inPackage: target.package)
                        + target.dialect.arguments
                        + (target.dialect.isSwift6 ? ConcurrencyCheck.arguments : [])
                        + (tested.contains(target.name) ? ["-enable-testing"] : []),
                    dependencies: dependencies,
                    neighbours: (["SwiftUI"] + packages.sorted().map(Toolchain.moduleName)
                        + dependencies.map { modules[$0].name }).map {
                            "import \($0)\n"
                        }.joined()))
        }
    }

    /// The names under which a file imports modules of the plan.
    func importedNames(_ imports: Set<String>, by module: Int) -> [String: String] {
        imports.reduce(into: [:]) { names, target in
            if let number = numbers[target], modules[module].dependencies.contains(number) {
                names[target] = modules[number].name
            } else if built.contains(target) {
                names[target] = Toolchain.moduleName(for: target)
            }
        }
    }

    /// Every file sees SwiftUI and Combine here. Where it would not on iOS, a name of theirs means an imported type.
    func preferredTypes(
        in parts: [Declaration.Part], of file: SourceFile, importing imports: Set<String>, as targets: [String: String]
    ) -> [String] {
        let offers = targets.flatMap { target, module in
            namesakes[target, default: [:]].map { (name: $0, module: module, isProtocol: $1) }
        }
        return offers.filter { offer in
            !imports.contains(AppleAPI.home(of: offer.name)) && ownNames[file.module]?.contains(offer.name) != true
                && offers.count { $0.name == offer.name } == 1 && parts.contains { $0.references.contains(offer.name) }
                && (AppleAPI.home(of: offer.name) != "Foundation" || imports.isDisjoint(with: AppleAPI.frameworks))
        }.map { "\($0.isProtocol ? "protocol" : "typealias") \($0.module).\($0.name)" }.sorted()
    }
}
