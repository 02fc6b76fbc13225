import Foundation
import TestSupport
import Testing

@testable import Commands

/// Each script, in its own shell.
struct CompletionTests {
    /// The end of a line, and the one word that completes it.
    private static let cases: [String: String?] = [
        "ren": "render", "render --dev": "--device", "--dark layout --ex": "--explain", "render A": "A.swift",
        "render --device ipad-m": "ipad-mini", "A.swift --zo": "--zoom", "completions f": "fish", "help sn": "snapshot",
        "render --zo": nil, "doctor A": nil,
    ]

    /// Prints what the shell offers at the end of the line `$1`, one to a line.
    private static func driver(for shell: Shell) -> [String] {
        switch shell {
        case .bash:
            let script = """
                . ./_swift-preview; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _swift_preview swift-preview "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf '%s\\n' "${COMPREPLY[@]}"
                """
            return ["bash", "-c", script, "bash"]
        case .fish:
            return ["fish", "--no-config", "-c", "source ./_swift-preview; complete -C $argv[1] | cut -f 1"]
        case .zsh:
            // Only an interactive zsh completes. The line is then run, to see what its last word has become.
            let script = #"""
                zmodload zsh/zpty; zpty shell zsh -fi
                zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -d $PWD/dump; print ready$?'
                zpty -r shell ignored '*ready0*'
                zpty -w shell 'swift-preview() { print -r -- $@[-1] >word; exit }; '"$1"$'\t'
                zpty -r shell >/dev/null
                cat word
                """#
            return ["zsh", "-fc", script, "zsh"]
        }
    }

    @Test(arguments: Shell.allCases)
    func theShellOffersWhatFits(_ shell: Shell) async throws {
        let box = try Sandbox(["_swift-preview": shell.completionScript, "A.swift": ""])
        for (line, expected) in Self.cases {
            let outcome = try await box.run(
                program: Self.driver(for: shell) + ["swift-preview " + line], environment: ["HOME": box.folder.path])
            let offered = outcome.output.split(separator: "\n").filter { !line.hasSuffix($0) }.map(String.init)
            #expect(offered == [expected].compactMap(\.self), "\(line): \(outcome)")
        }
    }
}
