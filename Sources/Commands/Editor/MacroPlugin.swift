import Foundation
import SceneCompiler
import Support

/// Answers an editor's compiler for `#Preview`, `@Previewable` and `@Entry`, with the least that type-checks.
enum MacroPlugin {
    static let argument = "--macro-plugin"
    private static let module = "PreviewMacros"
    private static let declarations = """
        // Written by swift-preview, for the editor alone.
        import SwiftUI

        @freestanding(declaration)
        macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
            #externalMacro(module: "\(module)", type: "Preview")

        @freestanding(declaration)
        macro Preview(
            _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>, _ more: PreviewTrait<Preview.ViewTraits>...,
            @ViewBuilder body: @escaping @MainActor () -> any View
        ) = #externalMacro(module: "\(module)", type: "Preview")

        @attached(peer)
        macro Previewable() = #externalMacro(module: "\(module)", type: "Previewable")

        @attached(accessor)
        macro Entry() = #externalMacro(module: "\(module)", type: "Entry")

        """

    /// Writes the macros' declarations and the plug-in's script, and returns the arguments that load them.
    static func install(in cache: BuildCache) throws -> [String] {
        let folder = URL(fileURLWithPath: cache.folder).appendingPathComponent("editor")
        let (script, macros) = (folder.appending(path: "macro-plugin"), folder.appending(path: module + ".swift"))
        // A compiler starts a plug-in without arguments.
        let command = Installation.command.path.replacingOccurrences(of: "'", with: #"'\''"#)
        try Destination.makeFolder(folder)
        try WholeFile.write(Data("#!/bin/sh\nexec '\(command)' \(argument)\n".utf8), to: script)
        try WholeFile.write(Data(declarations.utf8), to: macros)
        chmod(script.path, 0o700)
        return ["-load-plugin-executable", "\(script.path)#\(module)", macros.path]
    }

    /// Each message is JSON after a 64-bit length.
    static func serve() -> Never {
        let input = FileHandle.standardInput
        while let header = try? input.read(upToCount: 8), header.count == 8,
            let length = Int(exactly: header.withUnsafeBytes { $0.loadUnaligned(as: UInt64.self) }), length > 0,
            let body = try? input.read(upToCount: length)
        {
            let answer = Data(answer(to: body).utf8)
            try? Terminal.output.write(withUnsafeBytes(of: UInt64(answer.count)) { Data($0) } + answer)
        }
        exit(0)
    }

    private static func answer(to message: Data) -> String {
        let request = (try? JSONSerialization.jsonObject(with: message)) as? [String: [String: Any]] ?? [:]
        if request["getCapability"] != nil { return #"{"getCapabilityResult":{"capability":{"protocolVersion":7}}}"# }
        let wantsAccessors = request["expandAttachedMacro"]?["macroRole"] as? String == "accessor"
        let source = wantsAccessors ? "{ get { fatalError() } set {} }" : ""
        return #"{"expandMacroResult":{"expandedSource":"\#(source)","diagnostics":[]}}"#
    }
}
