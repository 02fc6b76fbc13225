import SwiftIfConfig
import SwiftSyntax

/// Answers `#if` as a debug build for the iOS simulator would.
struct BuildConditions: BuildConfiguration, Equatable {
    /// The version of iOS that `#available` sees: major and minor.
    var systemVersion: [Int] = BuildOptions().systemVersion

    var flags: Set<String> = ["DEBUG"]
    /// The modules of the scene's own project.
    var projectModules: Set<String> = []

    var isSwift6 = false
    var platform = "iOS"
    /// For a package, which asks about the system beneath it: all that can really be imported.
    var realModules: Set<String>?

    let targetPointerBitWidth = 64
    let targetAtomicBitWidths = [32, 64, 128]
    var endianness: Endianness { .little }
    var languageVersion: VersionTuple { isSwift6 ? compilerVersion : VersionTuple(5, 10) }
    /// That of the Xcode which came with the simulated system.
    var compilerVersion: VersionTuple { VersionTuple(6, systemVersion[0] >= 27 ? 4 : systemVersion[0] >= 26 ? 3 : 1) }

    func isCustomConditionSet(name: String) -> Bool { flags.contains(name) }
    func hasFeature(name: String) -> Bool { false }
    func hasAttribute(name: String) -> Bool { ["retroactive", "preconcurrency"].contains(name) }
    func isActiveTargetOS(name: String) -> Bool { name == platform || name == "anyAppleOS" && platform == "iOS" }
    func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
    func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" }
    func isActiveTargetRuntime(name: String) -> Bool {
        name == (realModules == nil ? "_ObjC" : "_Native") || name == "_multithreaded"
    }
    func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
    func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }

    func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
        importPath.first.map {
            realModules?.contains($0.1) ?? (projectModules.contains($0.1) || AppleAPI.frameworks.contains($0.1))
        } ?? false
    }

    /// The stretches of a tree that `#if` leaves out, with the directives themselves.
    func inactiveRanges(in tree: SourceFileSyntax) -> [Range<Int>] {
        let finder = InactiveRangeFinder(self)
        finder.walk(tree)
        return finder.ranges
    }
}

private final class InactiveRangeFinder: SyntaxVisitor {
    private let conditions: BuildConditions
    var ranges: [Range<Int>] = []

    init(_ conditions: BuildConditions) {
        self.conditions = conditions
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
        // A malformed directive stays, to be reported as a syntax error.
        guard node.poundEndif.presence == .present, !node.clauses.contains(where: { $0.condition?.hasError == true })
        else { return .skipChildren }
        if let active = node.activeClause(in: conditions).clause?.elements, active.totalLength.utf8Length > 0 {
            ranges.append(node.byteRange.lowerBound..<active.position.utf8Offset)
            ranges.append(active.endPosition.utf8Offset..<node.byteRange.upperBound)
            walk(active)
        } else {
            ranges.append(node.byteRange)
        }
        return .skipChildren
    }
}
