import Foundation
import Support

/// Answers an editor's compiler for `#Preview`, `@Previewable` and `@Entry`, with the least that type-checks.
enum MacroPlugin {
    static let argument = "--macro-plugin"
    static let module = "PreviewMacros"
    static let declarations = """
        // Written by `swift-preview setup-editor`, for the editor alone.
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

    /// A compiler starts a plug-in without arguments, so it is given this script.
    static var launcher: String {
        let path = Installation.executable.path.replacingOccurrences(of: "'", with: #"'\''"#)
        return "#!/bin/sh\nexec '\(path)' \(argument)\n"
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
