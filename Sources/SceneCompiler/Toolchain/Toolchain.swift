import Foundation
import Support

/// The compiler, the linker, and the modules that scenes import. Finding them starts no process.
package struct Toolchain: Sendable {
    /// The name of the module that loose files are compiled as.
    private static let looseModule = "PreviewScene"

    /// The modules of ours that scenes may import, where they are installed.
    static let ownModules =
        [
            "SwiftUI", "UIKit", "Combine", "CoreGraphics", "Charts", "SwiftData", "OSLog", "FoundationAdditions",
        ] + PartialFramework.all.map(\.name)
    private static let systemModules: Set<String> = [
        "Foundation", "Dispatch", "Observation", "RegexBuilder", "Synchronization", "FoundationNetworking",
        "FoundationXML",
    ]

    /// The folder that holds the toolchain's `bin` and `lib`.
    package let root: String
    /// The folder that holds `SwiftUI.swiftmodule`.
    package let modules: String
    package var frontend: String { root + "/bin/swift-frontend" }
    var driver: String { root + "/bin/swiftc" }
    package var linker: String { root + "/bin/ld.lld" }
    /// How long one run of a tool may take, in seconds.
    var timeLimit: Double = 120
    /// What the scene's project has had built.
    var packages: ResolvedPackages?

    /// Finds the toolchain that `SWIFT_PREVIEW_TOOLCHAIN` names, or else the one whose libraries this program runs on.
    package static func find() throws(BuildError) -> Toolchain {
        let stated = ProcessInfo.processInfo.environment["SWIFT_PREVIEW_TOOLCHAIN"].flatMap { $0.isEmpty ? nil : $0 }
        guard let root = stated ?? runningRoot else {
            throw BuildError(
                .environment, "no Swift toolchain was found: set SWIFT_PREVIEW_TOOLCHAIN to its usr folder")
        }
        if root != runningRoot, let found = version(at: root), let needed = runningRoot.flatMap(version),
            found != needed
        {
            throw BuildError(
                .environment,
                "this copy needs Swift \(needed), and \(root) holds Swift \(found): set SWIFT_PREVIEW_TOOLCHAIN to the "
                    + "usr folder of Swift \(needed), or build and install it again")
        }
        return try Toolchain(root: URL(fileURLWithPath: root).path)
    }

    /// Such as `6.3.1`.
    package var version: String? { Self.version(at: root) }

    /// From the head of the standard library's interface, which spares starting the compiler.
    private static func version(at root: String) -> String? {
        let files = FolderEntry.list(root + "/lib/swift/linux/Swift.swiftmodule")
        guard let interface = files.first(where: { $0.name.hasSuffix(".swiftinterface") }),
            let head = try? FileHandle(forReadingAtPath: interface.path)?.read(upToCount: 200)
        else { return nil }
        let words = String(decoding: head, as: UTF8.self).split(whereSeparator: \.isWhitespace)
        return words.drop { $0 != "version" }.dropFirst().first.map(String.init)
    }

    init(root: String, modules: String = Installation.executable.deletingLastPathComponent().path + "/Modules")
        throws(BuildError)
    {
        self.root = root
        self.modules = modules
        for tool in [frontend, linker] where access(tool, X_OK) != 0 {
            throw BuildError(
                .environment,
                "the Swift toolchain lacks \(tool): reinstall it, or set SWIFT_PREVIEW_TOOLCHAIN to its usr folder")
        }
        guard FileStamp(modules + "/SwiftUI.swiftmodule") != nil else {
            throw BuildError(.environment, "the SwiftUI module is missing from \(modules): reinstall swift-preview")
        }
    }

    private static let runningRoot: String? = {
        let maps = String(decoding: [UInt8](contentsOfFile: "/proc/self/maps") ?? [], as: UTF8.self)
        let suffix = "/lib/swift/host/libSwiftSyntax.so"
        let line = maps.utf8.split(separator: .newline).first {
            $0.suffix(suffix.utf8.count).elementsEqual(suffix.utf8)
        }
        return line.map { String(decoding: $0.drop { $0 != .slash }.dropLast(suffix.utf8.count), as: UTF8.self) }
    }()

    /// The object that registers a library's types with the runtime.
    var registrar: String {
        #if arch(arm64)
            root + "/lib/swift/linux/aarch64/swiftrt.o"
        #else
            root + "/lib/swift/linux/x86_64/swiftrt.o"
        #endif
    }

    /// The modules that an import can name here.
    var importableModules: Set<String> {
        Self.systemModules.union(Self.ownModules.filter { FileStamp("\(modules)/\($0).swiftmodule") != nil }).union(
            packages?.moduleNames ?? [])
    }

    /// Whether anything in our SwiftUI has this name, going by the module's table of identifiers.
    func declares(_ name: String) -> Bool {
        moduleFiles.contains {
            $0.hasPrefix("SwiftUI") && [UInt8](contentsOfFile: modules + "/" + $0)?.holds([0] + name.utf8 + [0]) == true
        }
    }

    /// Ours that a scene can load, by an import or through another.
    var moduleFiles: [String] { Self.loadedModules.map { $0 + ".swiftmodule" } }

    private static let loadedModules =
        ownModules
        + ["Core", "Controls", "Scrolling", "TextInput", "Presentation", "Lists", "Navigation", "Pickers"].map {
            "SwiftUI" + $0
        }
        + ["LayoutEngine", "Platform", "Drawing", "SourceTables"]

    /// A target cannot have the name of a module that is loaded beneath it, as Apple's own are not on iOS.
    static func moduleName(for target: String) -> String {
        let isTaken =
            loadedModules.contains(target) || systemModules.contains(target)
            || ["Swift", "Glibc", "System"].contains(target)
        return target.isEmpty
            ? looseModule : isTaken ? target + "_" : target.first?.isNumber == true ? "_" + target.dropFirst() : target
    }

    /// The libraries that code with these imports needs, beyond those that the scene process has loaded anyway.
    func libraries(for imports: Set<String>) -> [String] {
        let names = [
            "Synchronization": "swiftSynchronization", "FoundationNetworking": "FoundationNetworking",
            "FoundationXML": "FoundationXML",
        ]
        // RegexBuilder overloads string methods for all that see it, so a shared object may use it without an import.
        let always = ["swiftSwiftOnoneSupport", "swiftObservation", "swiftRegexBuilder"]
        return (always + imports.sorted().compactMap { names[$0] })
            .map { "\(root)/lib/swift/linux/lib\($0).so" }
            + (packages?.modules(for: imports).compactMap(\.library) ?? [])
    }

    /// Changes whenever the same source might compile to different code.
    var fingerprint: Digest {
        var digest = Digest(frontendArguments.joined(separator: "\n"))

        for stamp in ([frontend, linker] + moduleFiles.map { modules + "/" + $0 }).compactMap(FileStamp.init) {
            digest.add("\(stamp.size) \(stamp.modified) \(stamp.changed)")
        }
        return digest
    }
}
