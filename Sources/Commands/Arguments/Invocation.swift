import Foundation
import Support

/// A command line, split into its command, operands and options.
struct Invocation: Equatable {
    private(set) var command = Command.window
    private(set) var operands: [String] = []
    /// Every value that an option was given, in order. A switch has one empty value.
    private(set) var values: [Option: [String]] = [:]

    init(parsing arguments: [String]) throws(UsageError) {
        var rest = arguments[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            } else if Self.isOption(word) {
                try takeOption(word, from: &rest)
            } else if command == .window, operands.isEmpty, let named = Command(rawValue: word), named != .window {
                command = named
            } else {
                operands.append(word)
            }
        }
        try validate()
    }

    func has(_ option: Option) -> Bool { values[option] != nil }

    /// The last value wins, so that an alias can be overridden.
    subscript(option: Option) -> String? { values[option]?.last }

    private static func isOption(_ word: String) -> Bool {
        let isSceneFile = word.lowercased().hasSuffix(".swift") && !word.contains("=")
        return word.hasPrefix("-") && word != "-" && !isSceneFile
    }

    private mutating func takeOption(_ word: String, from rest: inout ArraySlice<String>) throws(UsageError) {
        let name = String(word.prefix { $0 != "=" })
        let attached = name == word ? nil : String(word.dropFirst(name.count + 1))
        guard let option = Option.allCases.first(where: { $0.names.contains(name) }) else {
            throw UsageError("unknown option '\(name)'" + Nearest.hint(for: name, in: Option.allCases.map(\.name)))
        }
        guard let expected = option.value else {
            guard attached == nil else { throw UsageError("\(name) takes no value") }
            values[option] = [""]
            return
        }
        let isFollowedByOption = Option.allCases.contains { $0.name == rest.first }
        guard let value = attached ?? (isFollowedByOption ? nil : rest.popFirst()), !value.isEmpty else {
            throw UsageError("\(name) needs a value: \(name) \(expected.placeholder)")
        }
        values[option, default: []].append(value)
    }

    private func validate() throws(UsageError) {
        if command == .window, let word = operands.first, !FileManager.default.fileExists(atPath: word),
            !word.contains(where: { $0 == "/" || $0 == "." })
        {
            let hint = Nearest.hint(for: word, in: Command.named.map(\.rawValue))
            throw UsageError("'\(word)' is neither a command nor a file" + (hint.isEmpty ? "; see --help" : hint))
        }
        if has(.help) || has(.version) { return }
        let subject = command == .window ? "the window" : "'\(command.rawValue)'"
        if let stray = Option.allCases.first(where: { has($0) && !command.options.contains($0) }) {
            let takers = Command.allCases.filter { $0.options.contains(stray) }
            let names = takers.map { $0 == .window ? "the window" : $0.rawValue }.joined(separator: ", ")
            throw UsageError("\(stray.name) does not apply to \(subject); it is for \(names)")
        }
        let count = command.operands.count
        guard count.contains(operands.count) else {
            let problem =
                operands.count < count.lowerBound
                ? "\(subject) needs \(command.operands.synopsis)"
                : "unexpected argument '\(operands[count.upperBound])'"
            throw UsageError("\(problem); usage: swift-preview \(command.synopsis)")
        }
        let exclusive: [(Option, Option)] = [
            (.preview, .all), (.all, .sheet), (.device, .size), (.insets, .noSafeArea), (.project, .noProject),
            (.record, .tolerance),
        ]
        for (first, second) in exclusive where has(first) && has(second) {
            throw UsageError("\(first.name) and \(second.name) cannot be used together")
        }
    }
}
