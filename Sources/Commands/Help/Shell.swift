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

    private static var commandNames: String { Command.named.map(\.rawValue).joined(separator: " ") }

    /// A pattern for a `case` statement. The window's must come last.
    private static func pattern(_ command: Command) -> String { command == .window ? "*" : command.rawValue }

    private static func quoted(_ text: String) -> String { "'" + text.replacingOccurrences(of: "'", with: "") + "'" }

    private static var bashScript: String {
        let values = Option.allCases.compactMap { option -> String? in
            let names = [option.shortName, option.name].compactMap(\.self).joined(separator: "|")
            return switch option.value {
            case .choice(_, let words): "\(names)) words=\(quoted(words.joined(separator: " "))) ;;"
            case .text: "\(names)) compopt +o default; return ;;"
            case .folder: "\(names)) compopt +o default -o dirnames; return ;;"
            case .file: "\(names)) return ;;"
            case nil: nil
            }
        }
        let options = (Command.named + [.window]).map {
            "\(pattern($0))) words=\(quoted($0.options.map(\.name).joined(separator: " "))) ;;"
        }
        return """
            _swift_preview() {
                local current=${COMP_WORDS[COMP_CWORD]} words=
                case ${COMP_WORDS[COMP_CWORD-1]} in
                    \(values.joined(separator: "\n        "))
                esac
                if [[ -z $words && $current == -* ]]; then
                    case ${COMP_WORDS[1]} in
                        \(options.joined(separator: "\n            "))
                    esac
                elif [[ -z $words && $COMP_CWORD == 1 ]]; then
                    compopt -o filenames
                    mapfile -t COMPREPLY < <(compgen -W \(quoted(commandNames)) -f -- "$current")
                    return
                fi
                mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
            }
            complete -o default -F _swift_preview swift-preview
            """
    }

    private static var zshScript: String {
        func specification(_ option: Option) -> String {
            let action =
                switch option.value {
                case .choice(let name, let words): ":\(name):(\(words.joined(separator: " ")))"
                case .text(let name): ":\(name): "
                case .file(let name): ":\(name):_files"
                case .folder: ":DIR:_files -/"
                case nil: ""
                }
            let summary = option.summary.replacingOccurrences(of: ":", with: "\\:")
            return [option.shortName, option.name].compactMap(\.self)
                .map { quoted((option == .step ? "*" : "") + "\($0)[\(summary)]\(action)") }.joined(separator: " ")
        }
        let cases = (Command.named + [.window]).map { command in
            let first = command == .window ? "{compadd \(commandNames); _files}" : "(\(command.rawValue))"
            let specifications = command.options.map(specification) + ["'1:command:\(first)'", "'*:file:_files'"]
            return "\(pattern(command))) _arguments \(specifications.joined(separator: " \\\n        ")) ;;"
        }
        return "#compdef swift-preview\ncase $words[2] in\n    \(cases.joined(separator: "\n    "))\nesac"
    }

    private static var fishScript: String {
        let commands = Command.named.map { "-n __fish_use_subcommand -a \($0.rawValue) -d \(quoted($0.summary))" }
        let options = Option.allCases.map { option in
            let (takers, others) = (
                Command.named.filter { $0.options.contains(option) },
                Command.named.filter { !$0.options.contains(option) }
            )
            let isForWindow = Command.window.options.contains(option)
            let names = (isForWindow ? others : takers).map(\.rawValue).joined(separator: " ")
            let condition = quoted((isForWindow ? "not " : "") + "__fish_seen_subcommand_from " + names)
            let value =
                switch option.value {
                case .choice(_, let words): " -x -a \(quoted(words.joined(separator: " ")))"
                case .text: " -x"
                case .file: " -r"
                case .folder: " -x -a '(__fish_complete_directories)'"
                case nil: ""
                }
            let short = option.shortName.map { " -s \($0.dropFirst())" } ?? ""
            return "-n \(condition) -l \(option.rawValue)\(short)\(value) -d \(quoted(option.summary))"
        }
        return (commands + options).map { "complete -c swift-preview " + $0 }.joined(separator: "\n")
    }
}
