extension Toolchain {
    /// What decides how a scene is type-checked. An editor's language server needs the same.
    var languageArguments: [String] {
        [
            "-I", modules, "-swift-version", "5", "-enable-bare-slash-regex",
        ] + (packages?.arguments ?? [])
    }

    static func arguments(forModule name: String, inPackage package: String?) -> [String] {
        ["-module-name", name, "-package-name", package ?? name]
    }

    /// They make a module's binary interface from its declarations alone.
    static func interfaceArguments(writing path: String, by route: Route) -> [String] {
        let skipping = "-experimental-skip-non-inlinable-function-bodies"
        return ["-emit-module", "-o", path, "-whole-module-optimization"]
            + (route == .frontend ? [skipping] : route == .driver ? ["-Xfrontend", skipping] : [])
    }

    /// How the compiler is run, from the fastest way to the one that assumes least. The next is tried when the
    /// toolchain refuses one.
    enum Route: CaseIterable {
        /// The frontend itself, started ahead of need, with the shortcuts.
        case frontend
        /// `swiftc`, with diagnostic IDs.
        case driver
        /// `swiftc` with documented options only. Without IDs nothing can be left out, so errors stay errors.
        case plainDriver
    }

    /// They make the type checker give up early, which suits code that is probably about to be left out.
    static let hastyArguments = ["-solver-scope-threshold=40000", "-solver-memory-threshold=24000000"]

    /// They let another module use a module's private names.
    static let replaceableArguments = ["-enable-private-imports"]

    /// Those of a module, changed for one that replaces its members. A member that calls itself then calls the new one.
    static func arguments(_ original: [String], forReplacementsNamed name: String) -> [String] {
        ["-module-name", name] + original.dropFirst(2)
            + ["-disable-previous-implementation-calls-in-dynamic-replacements"]
    }

    private static let commonArguments = [
        "-Onone", "-gline-tables-only", "-parse-as-library", "-no-color-diagnostics", "-diagnostic-style", "llvm",
    ]
    private static let diagnosticIDs = "-debug-diagnostic-names"

    /// For a package's module. As Swift 5, like scenes, since our frameworks do not promise all that Apple's do.
    static let packageArguments = [
        "-Onone", "-gline-tables-only", "-whole-module-optimization", "-parse-as-library", "-swift-version", "5",
        "-enable-bare-slash-regex", "-suppress-warnings",
        "-use-ld=lld", "-no-color-diagnostics", "-diagnostic-style", "llvm", "-Xfrontend", diagnosticIDs, "-Xfrontend",
        "-disable-cross-import-overlays",
    ]

    var frontendArguments: [String] {
        languageArguments + Self.commonArguments + [
            Self.diagnosticIDs, "-disable-objc-interop", "-empty-abi-descriptor",
            "-in-process-plugin-server-path", root + "/lib/swift/host/libSwiftInProcPluginServer.so", "-plugin-path",
            root + "/lib/swift/host/plugins",
        ] + Self.shortcuts
    }

    /// - Parameter own: What the module adds.
    func arguments(by route: Route, adding own: [String]) -> [String] {
        guard route != .frontend else { return frontendArguments + own }
        return languageArguments + Self.commonArguments
            + own.filter { !(Self.hastyArguments + Self.replaceableArguments).contains($0) }
            + (route == .driver ? ["-Xfrontend", Self.diagnosticIDs] : [])
    }

    /// Checks of the compiler's own work, and what only a debugger or a long-lived build would gain from.
    private static let shortcuts = [
        "-disable-llvm-verify", "-sil-verify-none", "-disable-sil-ownership-verifier",
        "-disable-round-trip-debug-types",
        "-disable-incremental-llvm-codegen", "-disable-llvm-value-names", "-disable-debugger-shadow-copies",
        "-disable-stack-protector", "-disable-cross-import-overlay-search",
        "-Xllvm", "-sil-disable-pass=use-prespecialized,cleanup-debug-steps",
    ]
}
