import Foundation

/// A shell for which there is a completion script.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completionScript: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    /// The window's pattern matches anything, so it comes last.
    private static let commands: [Command] = Command.named + [.window]
    private static let commandNames: String = Command.named.map(\.rawValue).joined(separator: " ")

    private static func pattern(_ command: Command) -> String { command == .window ? "*" : command.rawValue }

    private static func quoted(_ text: String) -> String { "'" + text.replacingOccurrences(of: "'", with: "") + "'" }

    private static func quoted(_ words: [String]) -> String { quoted(words.joined(separator: " ")) }

    private static var bashScript: String {
        func offer(_ value: Option.Value?) -> String {
            switch value {
            case .choice(_, let words): "what=(-W \(quoted(words)))"
            case .file: "what=(-f)"
            case .folder: "what=(-d)"
            case .text, nil: "return"
            }
        }
        func cases(_ lines: [(pattern: String, action: String)], indent: Int) -> String {
            lines.map { "\($0)) \($1) ;;" }.joined(separator: "\n".padded(to: indent + 1))
        }
        let values = Option.allCases.filter { $0.value != nil }.map {
            ($0.names.joined(separator: "|"), offer($0.value))
        }
        let options = commands.map { (pattern($0) + ":-*", "what=(-W \(quoted($0.options.map(\.name))))") }
        let operands = Command.named.map { (pattern($0) + ":*", offer($0.operandValue)) }
        return """
            _swift_preview() {
                local current=$2 previous=$3 command= word what
                [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
                for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                    [[ -z $command && ' \(commandNames) ' == *" $word "* ]] && command=$word
                done
                case $previous in
                    \(cases(values, indent: 8))
                    *) case $command:$current in
                        \(cases(options + operands, indent: 12))
                        *) what=(-W \(quoted(commandNames)) -f) ;;
                    esac ;;
                esac
                mapfile -t COMPREPLY < <(compgen "${what[@]}" -- "$current")
            }
            complete -o filenames -F _swift_preview swift-preview
            """
    }

    private static var zshScript: String {
        func action(_ value: Option.Value) -> String {
            switch value {
            case .choice(let name, let words): ":\(name):(\(words.joined(separator: " ")))"
            case .text(let name): ":\(name): "
            case .file(let name): ":\(name):_files"
            case .folder: ":DIR:_files -/"
            }
        }
        func specifications(_ option: Option) -> [String] {
            let summary = option.summary.replacingOccurrences(of: ":", with: "\\:")
            return option.names.map { name in
                let start = (option == .step ? "*" : "") + name + (option.value == nil ? "" : "=")
                return "\(start)[\(summary)]\(option.value.map(action) ?? "")"
            }
        }
        let cases = commands.map { command in
            let operands =
                command == .window
                ? ["1:command:{compadd \(commandNames); _files}"]
                : ["1:command:(\(command.rawValue))"]
                    + [command.operandValue].compactMap { $0.map { "*" + action($0) } }
            let all = (command.options.flatMap(specifications) + operands).map(quoted)
            return "\(pattern(command))) _arguments \(all.joined(separator: " \\\n        ")) ;;"
        }
        return """
            #compdef swift-preview
            case ${words[(r)(\(commandNames.replacing(" ", with: "|")))]} in
                \(cases.joined(separator: "\n    "))
            esac
            """
    }

    private static var fishScript: String {
        func offer(_ value: Option.Value?) -> String {
            switch value {
            case .choice(_, let words): " -f -a \(quoted(words))"
            case .folder: " -f -a '(__fish_complete_directories)'"
            case .file: ""
            case .text, nil: " -f"
            }
        }
        func condition(_ commands: [Command], isNegated: Bool = false) -> String {
            "-n " + quoted((isNegated ? ["not"] : []) + ["__fish_seen_subcommand_from"] + commands.map(\.rawValue))
        }
        let names = Command.named.map { "-n __fish_use_subcommand -a \($0.rawValue) -d \(quoted($0.summary))" }
        let operands = Command.named.map { condition([$0]) + offer($0.operandValue) }
        let options = Option.allCases.map { option in
            let isForWindow = Command.window.options.contains(option)
            let listed = Command.named.filter { $0.options.contains(option) != isForWindow }
            return (listed.isEmpty && isForWindow ? "" : condition(listed, isNegated: isForWindow) + " ")
                + "-l \(option.rawValue)" + (option.shortName.map { " -s \($0.dropFirst())" } ?? "")
                + (option.value.map { " -r" + offer($0) } ?? "") + " -d \(quoted(option.summary))"
        }
        return (names + operands + options).map { "complete -c swift-preview " + $0 }.joined(separator: "\n")
    }
}
