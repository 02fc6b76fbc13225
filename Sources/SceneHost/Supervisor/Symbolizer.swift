import Foundation
import SceneCompiler

/// Finds the source lines of code in a scene's library, with the toolchain's `llvm-symbolizer`.
enum Symbolizer {
    struct Place: Equatable {
        var file: String
        var line: Int
        /// What the compiler called the trap at this place, such as "arithmetic overflow".
        var failedCheck: String?
    }

    private static let trapPrefix = "Swift runtime failure: "

    /// Innermost first. Empty if the tool or the line tables are missing.
    @concurrent
    static func places(of offsets: [UInt], in library: String) async -> [Place] {
        guard !offsets.isEmpty, let toolchain = try? Toolchain.find() else { return [] }
        let (process, output) = (Process(), Pipe())
        process.executableURL = URL(fileURLWithPath: toolchain.root + "/bin/llvm-symbolizer")
        process.arguments =
            ["--obj=\(library)", "--output-style=JSON", "--no-debuginfod", "--no-demangle", "--skip-line-zero"]
            + offsets.map { "0x" + String($0, radix: 16) }
        (process.standardOutput, process.standardError) = (output, FileHandle.nullDevice)
        guard (try? process.run()) != nil, let data = try? output.fileHandleForReading.readToEnd(),
            let addresses = try? JSONSerialization.jsonObject(with: data) as? [[String: Any]]
        else { return [] }
        return addresses.flatMap { $0["Symbol"] as? [[String: Any]] ?? [] }.map { symbol in
            let function = symbol["FunctionName"] as? String ?? ""
            return Place(
                file: symbol["FileName"] as? String ?? "", line: symbol["Line"] as? Int ?? 0,
                failedCheck: function.hasPrefix(trapPrefix) ? String(function.dropFirst(trapPrefix.count)) : nil)
        }
    }
}
