import Foundation
import SwiftSyntax

/// Asks SwiftPM what manifests mean, in the sandbox, once for each text.
final class ManifestReader {
    /// A copy is run this deep in a folder of ours, so that the paths which it names can be told relative to it.
    private static let nest = String(repeating: "/_", count: 24)

    private let toolchain: () throws -> Toolchain
    private let options: BuildOptions
    private var tools: PackageTools?
    private var known: [Digest: Result<JSONValue, any Error>] = [:]

    init(toolchain: @escaping () throws -> Toolchain, options: BuildOptions = BuildOptions()) {
        (self.toolchain, self.options) = (toolchain, options)
    }

    func package(in folder: String) throws(BuildError) -> DumpedPackage { try packages(in: [folder])[0].get() }

    /// Those that are new are run side by side.
    func packages(in folders: [String]) throws(BuildError) -> [Result<DumpedPackage, BuildError>] {
        guard !folders.isEmpty else { return [] }
        let tools = try currentTools()
        let texts = folders.map(Self.manifests)
        let keys = zip(folders, texts).map { Self.key(for: $1.flatMap(\.text), in: $0, tools: tools) }
        let new = folders.indices.filter { known[keys[$0]] == nil }
        let dumps = inParallel(
            new.map { index in
                let isDumped = FileStamp("\(tools.folder)/\(Self.place(for: keys[index]))") != nil
                let copies = texts[index].map { name, text in
                    guard !isDumped else { return (name, text) }
                    return ParseGuard.parsing(text.count, of: folders[index] + "/" + name, line: 1) {
                        (name, Self.asOnAMac(Self.lowering(text, to: tools.toolchain.version)))
                    }
                }
                return { try Self.dump(copies, in: folders[index], key: keys[index], tools: tools) }
            })
        for (index, dump) in zip(new, dumps) { known[keys[index]] = dump }
        return zip(folders, keys).map { folder, key in
            (known[key] ?? .success(.null)).map { DumpedPackage($0, in: folder) { Self.path($0, from: folder) } }
                .mapError { Self.error($0, in: folder) }
        }
    }

    /// One that looks at its files is run again when those in the usual places come or go.
    private static func key(for text: [UInt8], in folder: String, tools: PackageTools) -> Digest {
        var key = Digest(text + (tools.toolchain.version ?? "").utf8)
        if ["FileManager", "contentsOf"].contains(where: { text.holds(Array($0.utf8)) }) {
            key.add([folder, folder + "/Sources"].flatMap(FolderEntry.list).map(\.path).joined(separator: "\n"))
        }
        return key
    }

    private static func place(for key: Digest) -> String { "manifests/\(key)" }

    private func currentTools() throws(BuildError) -> PackageTools {
        if let tools, tools.isUsable { return tools }
        do {
            let made = try PackageTools(toolchain: toolchain(), options: options)
            tools = made
            return made
        } catch { throw error as? BuildError ?? BuildError(.environment, "\(error)") }
    }

    private static func error(_ error: any Error, in folder: String) -> BuildError {
        guard let error = error as? BuildError else { return BuildError(.environment, "\(error)") }
        return error.kind == .toolFailed
            ? BuildError(.toolFailed, "\(folder)/Package.swift does not run: \(error)") : error
    }

    private static func manifests(in folder: String) -> [(name: String, text: [UInt8])] {
        FolderEntry.list(folder).filter {
            $0.isSwiftFile && ($0.name == "Package.swift" || $0.name.hasPrefix("Package@swift"))
        }
        .map { ($0.name, (try? SourceFile.read($0.path))?.chunks.flatMap(\.text) ?? []) }
    }

    private static func dump(
        _ manifests: [(name: String, text: [UInt8])], in folder: String, key: Digest, tools: PackageTools
    ) throws
        -> JSONValue
    {
        guard !manifests.isEmpty else { throw BuildError(.toolFailed, "there is no such file") }
        let kept = try tools.folder(place(for: key)) { draft in
            for (name, text) in manifests {
                try tools.write(text, to: "\(draft)\(nest)/\(name)")
            }
            for entry in FolderEntry.list(folder) where !entry.name.hasPrefix(".") && !entry.name.hasPrefix("Package") {
                symlink(entry.path, "\(draft)\(nest)/\(entry.name)")
            }
            let outcome = try tools.runConfined(
                "package manager",
                [
                    tools.toolchain.root + "/bin/swift-package", "--package-path", draft + nest, "--disable-sandbox",
                    "dump-package",
                ],
                home: draft, within: 60)
            guard outcome.succeeded, let start = outcome.output.firstRange(of: "{\n") else {
                throw BuildError(.toolFailed, outcome.complaint.replacing(draft + nest + "/", with: ""))
            }
            for entry in FolderEntry.list(draft) { try FileManager.default.removeItem(atPath: entry.path) }
            try tools.write(
                outcome.output[start.lowerBound...].replacing(draft, with: "").utf8, to: draft + "/dump.json")
        }
        guard let dump = JSONValue(contentsOfFile: kept + "/dump.json") else {
            throw BuildError(.toolFailed, "the package manager's answer is not JSON")
        }
        return dump
    }

    /// A manifest that names a newer SwiftPM seldom needs it.
    private static func lowering(_ text: [UInt8], to version: String?) -> [UInt8] {
        let source = String(decoding: text, as: UTF8.self)
        guard let ours = version?.versionNumbers,
            let stated = source.firstMatch(of: /swift-tools-version:\s*([\d.]+)/)?.1,
            ours.lexicographicallyPrecedes(String(stated).versionNumbers ?? [])
        else { return text }
        return Array(
            source.replacingCharacters(in: stated.startIndex..<stated.endIndex, with: "\(ours[0]).\(ours[1])").utf8)
    }

    /// With its `#if` answered for a Mac, and without an app playground's product, which only Apple's SwiftPM knows.
    private static func asOnAMac(_ text: [UInt8]) -> [UInt8] {
        let conditions = BuildConditions(
            flags: [], platform: "macOS", realModules: ["Foundation", "PackageDescription"])
        let chunk = ParsedChunk(text, conditions: conditions, asSnippet: false)
        guard chunk.imports.contains(where: { $0.module == "AppleProductTypes" }) else { return chunk.text.bytes }
        let tokens = SourceFileSyntax(parsing: chunk.text.bytes).tokens(viewMode: .sourceAccurate)
        let edits = tokens.filter { ["iOSApplication", "AppleProductTypes"].contains($0.text) }.compactMap { token in
            token.lineage.first { $0.is(ArrayElementSyntax.self) || $0.is(ImportDeclSyntax.self) }.map {
                TextEdit($0.byteRange)
            }
        }
        return chunk.text.bytes.applying(edits)
    }

    /// Where a path that the copy named lies for the original.
    private static func path(_ named: String, from folder: String) -> String {
        let parts = named.split(separator: "/")
        let shared = parts.prefix { $0 == "_" }.count
        let climb = String(repeating: "../", count: nest.count / 2 - shared)
        return shared == 0 ? named : folder.appendingPath(climb + parts.dropFirst(shared).joined(separator: "/"))
    }
}
