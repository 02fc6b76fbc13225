import Foundation

/// The manual page, in roff.
enum ManualPage {
    static var text: String {
        var lines = [
            ".TH SWIFT\\-PREVIEW 1 \"\" \"swift\\-preview \(HelpText.version)\" \"User Commands\"",
            // Options must not be hyphenated.
            ".nh", ".ad l", ".SH NAME",
            "swift\\-preview \\- \(HelpText.tagline)", ".SH SYNOPSIS",
        ]
        for command in Command.allCases { lines += [".B swift\\-preview", escaped(command.synopsis), ".br"] }
        lines.removeLast()
        let commands = Command.allCases.map { command in
            let options = command.options.dropLast(2).map(\.name).joined(separator: ", ")
            let sentences = [command.summary + ".", command.discussion, options.isEmpty ? nil : "Takes \(options)."]
            return (command.synopsis, sentences.compactMap(\.self).joined(separator: " "))
        }
        lines += section("COMMANDS", commands)
        lines += section("OPTIONS", Option.allCases.map { ($0.synopsis, HelpText.description(of: $0)) })
        lines += section("STEPS", HelpText.steps)
        lines += section("EXIT STATUS", HelpText.exitStatuses)
        lines += section(
            "ENVIRONMENT",
            [
                ("NO_COLOR", "Turns colour off."),
                ("XDG_CACHE_HOME", "Holds the build cache, in the folder swift-preview."),
                ("XDG_STATE_HOME", "Holds what the window remembers, in the folder swift-preview."),
                ("SWIFT_PREVIEW_TOOLCHAIN", "The usr folder of the Swift toolchain that compiles scenes."),
                ("SWIFT_PREVIEW_EDITOR", "The editor that the inspector opens, before VISUAL and EDITOR."),
                ("SWIFT_PREVIEW_POLL", "Set to 1, files are watched by polling."),
            ])
        lines += [".SH EXAMPLES", ".nf"] + Command.allCases.flatMap(\.examples).map { escaped("swift-preview " + $0) }
        return (lines + [".fi"]).joined(separator: "\n")
    }

    private static func section(_ title: String, _ rows: [(String, String)]) -> [String] {
        [".SH \(title)"] + rows.flatMap { [".TP", "\\fB\(escaped($0))\\fR", escaped($1)] }
    }

    private static func escaped(_ text: String) -> String {
        text.replacingOccurrences(of: "-", with: "\\-").replacingOccurrences(of: "'", with: "\\(aq")
    }
}
