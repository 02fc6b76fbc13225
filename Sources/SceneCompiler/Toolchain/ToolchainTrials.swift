import Foundation

/// Tries for real each thing that depends on the toolchain's insides, so that a new version's break has a name.
package enum ToolchainTrials {
    package struct Result: Sendable {
        package let subject: String
        /// What does not work, and what that costs. Nil where it does.
        package let failure: String?
    }

    /// Builds small scenes in `folder`.
    package static func run(in folder: URL) throws -> [Result] {
        try run(in: folder, with: Toolchain.find(), cacheFolder: nil)
    }

    static func run(in folder: URL, with toolchain: Toolchain, cacheFolder: URL?) throws -> [Result] {
        let file = folder.appending(path: "Insides.swift")
        let session = BuildSession(
            file: file, options: BuildOptions(project: .none, isLive: true, cacheFolder: cacheFolder)
        ) { toolchain }
        defer { session.close() }
        // A name of its own keeps each trial out of the cache.
        func build(_ code: String) throws -> BuildResult {
            let source =
                "#Preview { Text(verbatim: \"\") }\nenum Trial\(UInt64.random(in: 0...UInt64.max)) { \(code) }\n"
            try Data(source.utf8).write(to: file)
            return try session.build(BuildReason(), cancellation: Cancellation()) { _ in }
        }
        func result(_ subject: String, _ works: Bool, otherwise failure: String) -> Result {
            Result(subject: subject, failure: works ? nil : failure)
        }

        let expandsMacros =
            if case .library = try build("@Observable final class Model { var day = Date() }") { true } else { false }
        for _ in 0..<3 where session.tools?.compiler.warmCount == 0 {
            session.startToolsAhead()
            sleep(1)
            _ = try build("")
        }
        let isWarm = session.tools?.compiler.warmCount != 0
        let refusals = (compiler: session.tools?.compiler.refusal, linker: session.tools?.linker.refusal)
        _ = try build("static let small: Int8 = 1")
        let ranges = session.tools?.products.map(\.integerRange) ?? []
        _ = try build("static let a = nothing, b = 1.nothing")
        let complaints = session.tools?.products.flatMap(\.messages).map { Complaint($0) } ?? []
        return [
            result(
                "frontend options", refusals.compiler == nil,
                otherwise: "builds go through swiftc, which is slower: \(refusals.compiler?.description ?? "")"),
            result(
                "linker options", refusals.linker == nil,
                otherwise: "links go through swiftc, which is slower: \(refusals.linker?.description ?? "")"),
            result("macro plug-ins", expandsMacros, otherwise: "@Observable and #Predicate do not expand"),
            result("warm compiler", isWarm, otherwise: "each edit starts a compiler, which is slower"),
            result(
                "symbol names", ranges.contains(-128...127),
                otherwise: "an edited literal that overflows its type is a crash, and not an error"),
            result(
                "diagnostic IDs",
                complaints.contains(.unknownName("nothing"))
                    && complaints.contains(.unknownMember("nothing", owner: "Int")),
                otherwise: "code that needs an absent framework fails, and is not left out"),
        ]
    }
}
