import Foundation
import SceneCompiler
import Support

/// `setup-editor`: tells sourcekit-lsp how the scenes of a folder are compiled.
enum SetupEditorCommand {
    static func run(folder path: String) throws {
        let folder = URL(fileURLWithPath: path)
        guard folder.isFolder else { throw UsageError("there is no folder \(path)") }
        let file = folder.appendingPathComponent("compile_flags.txt")
        if let existing = try? String(contentsOf: file, encoding: .utf8), !existing.contains(Toolchain.sceneModule) {
            throw UsageError("\(file.relativePath) was not written by swift-preview; move it away first")
        }
        let support = folder.absoluteURL.standardizedFileURL.appendingPathComponent(".swift-preview")
        let plugin = support.appendingPathComponent("macro-plugin")
        let macros = support.appendingPathComponent("PreviewMacros.swift")
        let flags =
            try Toolchain.find().languageArguments
            + ["-load-plugin-executable", "\(plugin.path)#\(MacroPlugin.module)", macros.path]
        try Destination.makeFolder(support)
        try WholeFile.write(Data(MacroPlugin.declarations.utf8), to: macros)
        try WholeFile.write(Data(MacroPlugin.launcher.utf8), to: plugin)
        chmod(plugin.path, 0o755)
        try WholeFile.write(Data(flags.map { $0 + "\n" }.joined().utf8), to: file)
        try Terminal.output.print("Wrote \(file.relativePath). Restart your editor's Swift language server.")
    }
}
