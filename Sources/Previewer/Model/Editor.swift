import Foundation

/// Opens a line in the user's editor. No shell is involved, so a file's name is only ever an argument.
enum Editor {
    /// Editors that take `file:line`, with the flag that each needs for it.
    private static let colonStyle: [String: [String]] = [
        "code": ["--goto"], "code-insiders": ["--goto"], "codium": ["--goto"], "cursor": ["--goto"], "zed": [],
        "subl": [], "hx": [],
    ]
    private static let flagStyle: Set<String> = ["kate", "kwrite", "idea", "clion"]
    private static let needsTerminal: Set<String> = [
        "vi", "vim", "nvim", "nano", "pico", "micro", "hx", "kak", "joe", "ne", "editor",
    ]

    static func command(for place: SourcePlace, environment: [String: String]) -> [String] {
        let setting = ["SWIFT_PREVIEW_EDITOR", "VISUAL", "EDITOR"].lazy
            .map { environment[$0, default: ""].split(whereSeparator: \.isWhitespace).map(String.init) }
            .first { !$0.isEmpty }
        guard let words = setting else { return ["xdg-open", place.file] }
        if words.contains(where: { $0.contains("{file}") }) {
            return words.map { $0.replacing("{line}", with: "\(place.line)").replacing("{file}", with: place.file) }
        }
        let name = (words[0] as NSString).lastPathComponent
        let position =
            colonStyle[name].map { $0 + ["\(place.file):\(place.line)"] }
            ?? (flagStyle.contains(name) ? ["--line", "\(place.line)", place.file] : ["+\(place.line)", place.file])
        return (needsTerminal.contains(name) ? ["x-terminal-emulator", "-e"] : []) + words + position
    }

    /// - Parameter onFailure: Called with a sentence for the user.
    static func open(_ place: SourcePlace, onFailure: @escaping @MainActor (String) -> Void) {
        let command = command(for: place, environment: ProcessInfo.processInfo.environment)
        let complain: @Sendable () -> Void = {
            Task { @MainActor in onFailure("Could not run \(command[0]). Set SWIFT_PREVIEW_EDITOR to your editor.") }
        }
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["--"] + command
        process.standardInput = FileHandle.nullDevice
        process.terminationHandler = { if $0.terminationStatus != 0 { complain() } }
        if (try? process.run()) == nil { complain() }
    }
}
