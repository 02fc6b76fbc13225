import Foundation
import Support

/// Builds one target of a package into a library of its own, against our frameworks.
struct ModuleBuilder {
    struct Product: Codable, Sendable {
        var module: ResolvedPackages.Module
        /// What did not compile and was taken out, with the compiler's reason.
        var cuts: [String: String] = [:]
    }

    /// Each round of cuts costs a compile.
    private static let mostRounds = 100
    private static let systemModules: Set<String> = ["Swift", "Glibc", "Builtin", "_Concurrency", "_StringProcessing"]
    private static let syntaxModules: Set<String> = [
        "SwiftSyntax", "SwiftSyntaxBuilder", "SwiftSyntaxMacros", "SwiftSyntaxMacroExpansion", "SwiftDiagnostics",
        "SwiftOperators", "SwiftParser", "SwiftParserDiagnostics", "SwiftBasicFormat",
    ]
    /// Packages ask for these to learn the version of SwiftSyntax.
    private static let syntaxVersions = Set([509, 510, 600, 601, 602].map { "SwiftSyntax\($0)" })
    /// The compiler finds macros in a library by their names, so their package's entry point is never run.
    private static let pluginProtocol = "import SwiftSyntaxMacros\nprotocol CompilerPlugin {}\n"

    /// It wins over ours, which notes each statement's line. So views are of the types that the package may spell.
    private static let plainBuilder = """
        import SwiftUI
        extension SwiftUI.ViewBuilder {
            @usableFromInline static func buildExpression<Content: SwiftUI.View>(_ content: Content) -> Content { content }
        }

        """

    let tools: PackageTools
    let node: PackageGraph.Node
    /// All that it depends on, directly or not.
    let dependencies: [ResolvedPackages.Module]

    private var target: DumpedPackage.Target { node.target }
    private var name: String { Toolchain.moduleName(for: target.name.asModuleName) }
    private var host: String { tools.toolchain.root + "/lib/swift/host" }

    func build() throws -> Product {
        guard target.kind != "binary" else { throw BuildError(.toolFailed, "it is a binary for Apple's systems") }
        let files = target.files
        guard !files.contains(where: { $0.hasSuffix(".m") || $0.hasSuffix(".mm") }) else {
            throw BuildError(.toolFailed, "it is written in Objective-C")
        }
        var key = Digest(
            "\(target) \(tools.options.systemVersion) \(dependencies.map { [$0.library ?? ""] + $0.arguments })")
        if !target.folder.isWithin(tools.folder) {
            for file in files { key.add(ResolvedPackages.digest(ofFile: file)) }
        }
        let place = "builds/\(tools.toolchain.fingerprint)/\(name)-\(key)"
        let folder = try tools.folder(place) { draft in
            let (swift, final) = (files.filter(\.isSwiftPath), tools.folder + "/" + place)
            let product =
                swift.isEmpty ? try buildC(files, in: draft, for: final) : try buildSwift(swift, in: draft, for: final)
            try tools.write(JSONEncoder().encode(product), to: draft + "/product.json")
        }
        return try JSONDecoder().decode(Product.self, from: Data(contentsOf: URL(filePath: folder + "/product.json")))
    }

    private var libraries: [String] { dependencies.compactMap(\.library) }

    private func buildC(_ files: [String], in draft: String, for final: String) throws -> Product {
        let headers = target.kind == "system" ? target.folder : target.headers
        var map = headers + "/module.modulemap"
        if FileStamp(map) == nil {
            let umbrella = ["\(headers)/\(target.name).h", "\(headers)/\(target.name)/\(target.name).h"].first {
                FileStamp($0) != nil
            }
            try tools.write(
                "module \(name) {\n umbrella \(umbrella == nil ? "" : "header ")\((umbrella ?? headers).asLiteral)\n export *\n}\n"
                    .utf8, to: draft + "/module.modulemap")
            map = final + "/module.modulemap"
        }
        var module = ResolvedPackages.Module(
            name: name, arguments: ["-Xcc", "-fmodule-map-file=" + map, "-Xcc", "-I" + headers])
        let sources = files.filter { file in [".c", ".cc", ".cpp", ".cxx", ".S"].contains(where: file.hasSuffix) }
        guard !sources.isEmpty else { return Product(module: module) }
        let includes = (module.arguments + dependencies.flatMap(\.arguments)).filter { $0.hasPrefix("-I/") }
        let command = [
            tools.toolchain.root + "/bin/clang", "-shared", "-fPIC", "-fblocks", "-O1", "-w", "-DSWIFT_PACKAGE=1",
            "-fuse-ld=lld", "-o", "\(draft)/lib\(name).so",
        ]
        let runtime = sources.allSatisfy { $0.hasSuffix(".c") } ? [] : ["-lstdc++"]
        let outcome = try tools.runConfined(
            "C compiler", command + includes + target.cArguments + sources + libraries + runtime, home: draft)
        guard outcome.succeeded else { throw BuildError(.toolFailed, outcome.complaint) }
        module.library = "\(final)/lib\(name).so"
        return Product(module: module)
    }

    private func buildSwift(_ files: [String], in draft: String, for final: String) throws -> Product {
        let isMacro = target.kind == "macro"
        let importable = tools.toolchain.importableModules.union(Self.systemModules).union(
            dependencies.filter { !$0.isMacro }.map(\.name)
        ).union(Self.syntaxModules)
        let conditions = BuildConditions(
            systemVersion: tools.options.systemVersion, flags: target.conditions.union(["SWIFT_PACKAGE", "DEBUG"]),
            isSwift6: target.dialect.isSwift6, platform: isMacro ? "Linux" : "iOS",
            realModules: isMacro
                ? importable.subtracting(Toolchain.ownModules).union(Self.syntaxVersions) : importable.union(["os"]))
        let packages = Set(dependencies.map(\.name))
        var sources = files.map {
            PackageSource(path: $0, text: [UInt8](contentsOfFile: $0) ?? [], conditions: conditions, packages: packages)
        }
        var generated = isMacro ? Self.pluginProtocol : try copyResources(in: draft, for: final)
        func isMentioned(_ name: String) -> Bool { !isMacro && sources.contains { $0.mentions(name) } }
        if ["ViewBuilder", "some View"].contains(where: isMentioned) { generated += Self.plainBuilder }
        for addition in Addition.all where addition.names.contains(where: isMentioned) {
            generated += "import Foundation\n" + addition.source(access: "internal")
        }
        if !generated.isEmpty {
            sources.append(
                PackageSource(path: GeneratedSource.fileName, text: Array(generated.utf8), conditions: conditions))
        }
        let (cuts, lostNames) = try compile(&sources, in: draft)
        let library = "\(final)/lib\(name).so"
        let module = ResolvedPackages.Module(
            name: target.name.asModuleName, arguments: isMacro ? ["-load-plugin-library", library] : ["-I", final],
            library: isMacro ? nil : library, isMacro: isMacro,
            usesNetworking: dependencies.contains(where: \.usesNetworking)
                || sources.contains { $0.imports.contains(OfflineLoading.module) }, lostNames: lostNames,
            namesakes: sources.reduce(into: [:]) { $0.merge($1.namesakes) { $1 } }.filter {
                !lostNames.contains($0.key)
            }, namedValues: Set(sources.flatMap(\.namedValues)))
        return Product(module: module, cuts: cuts)
    }

    /// Puts them all in one folder, as processed resources are.
    /// - Returns: The code that SwiftPM and Xcode write for them.
    private func copyResources(in draft: String, for final: String) throws -> String {
        let walk = try FolderWalk(target.folder, scope: .target, excluding: Set(target.excluded))
        let files = target.files.filter { !$0.isSwiftPath && FileStamp($0)?.isRegular == true }
        guard
            target.hasResources || !(walk.catalogs + walk.stringCatalogs).isEmpty
                || files.contains(where: { $0.contains(".lproj/") })
        else { return "" }
        let bundle = "/" + node.package.bundleName(of: target)
        try FileManager.default.createDirectory(atPath: draft + bundle, withIntermediateDirectories: true)
        for file in files {
            let language = file.parentPath.hasSuffix(".lproj") ? file.parentPath.lastPathName + "/" : ""
            try tools.write(
                [UInt8](contentsOfFile: file) ?? [], to: "\(draft + bundle)/\(language)\(file.lastPathName)")
        }
        for (number, catalog) in walk.catalogs.enumerated() {
            try FileManager.default.copyItem(atPath: catalog, toPath: "\(draft + bundle)/\(number).xcassets")
        }
        return
            "import Foundation\nextension Bundle { nonisolated static let module = Bundle(path: \((final + bundle).asLiteral))! }\n"
            + (walk.catalogs.isEmpty ? "" : AssetSymbols.source(forCatalogs: walk.catalogs, bundle: ".module"))
    }

    /// - Returns: What had to be taken out.
    private func compile(_ sources: inout [PackageSource], in draft: String) throws -> (
        cuts: [String: String], lostNames: Set<String>
    ) {
        let paths = sources.map { "\(draft)/sources/\($0.path.lastPathName)" }
        var (cuts, lostNames): ([String: String], Set<String>) = ([:], [])
        var lastCuts: [String] = []
        for _ in 0..<Self.mostRounds {
            for (source, path) in zip(sources, paths) { try tools.write(source.text, to: path) }
            try tools.write(paths.map(\.quotedForTools).joined(separator: "\n").utf8, to: draft + "/files")
            let outcome = try tools.runConfined(
                "compiler", arguments(in: draft) + ["@" + draft + "/files"], home: draft)
            if outcome.succeeded { return (cuts, lostNames) }
            let errors = Dictionary(grouping: CompilerMessage.errors(in: outcome.output, of: Set(paths)), by: \.file)
            let before = sources.map(\.text)
            lastCuts = errors.values.joined().map { "\($0.file.lastPathName):\($0.line): \($0.text)" }
            let failing = sources.indices.compactMap { index in errors[paths[index]].map { (index: index, errors: $0) }
            }
            let switched = failing.count {
                sources[$0.index].switchToLinux()
                    || $0.errors.contains(where: \.isAmbiguity) && sources[$0.index].switchToSwiftUI()
            }
            // What is missing by name goes first, since other errors may only follow from it.
            let hasNamedCause = errors.values.joined().contains { Complaint($0).isAboutName }
            for (index, errors) in failing where switched == 0 {
                var cutter = SourceCutter(
                    sources[index].text, module: name, hasViews: sources[index].imports.contains("SwiftUI"))
                for error in errors where !hasNamedCause || Complaint(error).isAboutName { cutter.cut(for: error) }
                cuts.merge(cutter.cuts) { first, _ in first }
                sources[index].text = cutter.result
                lostNames.formUnion(cutter.lostNames)
            }
            guard !errors.isEmpty else { throw ToolFailure(tool: "compiler", outcome).error }
            guard switched > 0 || sources.map(\.text) != before else {
                throw BuildError(.toolFailed, outcome.complaint.replacing(draft + "/sources/", with: ""))
            }
        }
        throw BuildError(
            .toolFailed,
            "too much of it needs what is not available here, such as for \(lastCuts.sorted().prefix(3).joined(separator: "; "))"
        )
    }

    private func arguments(in draft: String) -> [String] {
        return [
            tools.toolchain.driver, "-emit-library", "-emit-module", "-module-name", name, "-package-name",
            node.package.name.asModuleName, "-o", "\(draft)/lib\(name).so",
            "-emit-module-path", "\(draft)/\(name).swiftmodule", "-module-cache-path", tools.moduleCache, "-I",
            tools.toolchain.modules, "-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host,
        ]
            + Toolchain.packageArguments + target.dialect.arguments
            + dependencies.flatMap(\.arguments) + libraries.flatMap { ["-Xlinker", $0] }
    }
}
