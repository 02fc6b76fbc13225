import SwiftUICore

extension LayoutReport {
    /// The tree for people, with reasons and warnings where the report has them.
    package var text: String {
        let sides = Edge.allCases.map { "\($0) \(insets[$0].plain)" } + ["keyboard \(keyboardHeight.plain)"]
        var lines = [
            "\(name.map { $0.quoted + ": " } ?? "")\(size.plain) at \(scale.plain)x; "
                + sides.joined(separator: ", ")
        ]
        for view in views {
            let indent = String(repeating: "  ", count: view.depth)
            let title = [
                view.title, view.text.map(\.quoted),
                view.id.map { "#" + $0.quoted.dropFirst().dropLast() },
            ]
            let facts = [
                "\(view.frame.size.plain) at \(view.frame.minX.plain), \(view.frame.minY.plain)",
                "proposed \(view.proposed)", view.line.map { "line \($0)" },
            ]
            lines.append(
                indent + title.compactMap { $0 }.joined(separator: " ") + "  "
                    + facts.compactMap { $0 }.joined(separator: "; "))
            lines += view.reasons.map { indent + "  | " + $0 }
        }
        lines += warnings.map { "warning: " + ($0.line.map { "line \($0): " } ?? "") + $0.message }
        return lines.joined(separator: "\n")
    }

    /// The document of `layout --json`. Written by hand because `JSONEncoder` refuses to nest as deep as views may.
    package static func json(of reports: [LayoutReport]) -> String {
        "{\"previews\": [\n" + reports.map(\.json).joined(separator: ",\n") + "\n]}"
    }

    private var json: String {
        let screen = [("width", size.width), ("height", size.height), ("scale", scale)]
        let safeArea = Edge.allCases.map { ("\($0)", insets[$0]) } + [("keyboard", keyboardHeight)]
        let warnings = warnings.map { warning in
            "{"
                + Self.members([
                    ("kind", warning.kind.rawValue.quoted), ("message", warning.message.quoted),
                    ("frame", Self.array(warning.frame)), ("file", warning.file.map(\.quoted)),
                    ("line", warning.line.map(String.init)),
                ]) + "}"
        }
        return "{"
            + Self.members([
                ("name", name.map(\.quoted) ?? "null"),
                ("screen", "{" + Self.members(screen.map { ($0, $1.plain) }) + "}"),
                ("safeArea", "{" + Self.members(safeArea.map { ($0, $1.plain) }) + "}"),
                ("warnings", "[" + warnings.joined(separator: ", ") + "]"), ("root", tree),
            ]) + "}"
    }

    private var tree: String {
        var json = ""
        for (index, view) in views.enumerated() {
            let lengths = [view.proposed.width, view.proposed.height].map { length in
                length == .unspecified ? "null" : length == .infinite ? "\"inf\"" : length.description
            }
            let reasons = "[" + view.reasons.map(\.quoted).joined(separator: ", ") + "]"
            json += "\n" + String(repeating: " ", count: min(view.depth, 40) + 1) + "{"
            json += Self.members([
                ("type", view.type.quoted), ("id", view.id.map(\.quoted)),
                ("text", view.text.map(\.quoted)),
                ("frame", Self.array(view.frame)), ("proposed", "[" + lengths.joined(separator: ", ") + "]"),
                ("file", view.file.map(\.quoted)), ("line", view.line.map(String.init) ?? "null"),
                ("reasons", view.reasons.isEmpty ? nil : reasons), ("children", "["),
            ])
            let nextDepth = index + 1 < views.count ? views[index + 1].depth : nil
            let closed = view.depth + 1 - (nextDepth ?? 0)
            json += String(repeating: "]}", count: closed) + (closed > 0 && nextDepth != nil ? "," : "")
        }
        return views.isEmpty ? "null" : json
    }

    private static func members(_ pairs: [(String, String?)]) -> String {
        pairs.compactMap { name, value in value.map { "\"\(name)\": \($0)" } }.joined(separator: ", ")
    }

    private static func array(_ rect: CGRect) -> String {
        "[" + [rect.minX, rect.minY, rect.width, rect.height].map(\.plain).joined(separator: ", ") + "]"
    }
}

extension StringProtocol {
    /// A JSON string. Control characters are escaped, so it is safe on a terminal too.
    package var quoted: String {
        var result = "\""
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0x22, 0x5C: result += "\\\(scalar)"
            case 0x0A: result += "\\n"
            case 0..<0x20, 0x7F...0x9F: result += String(format: "\\u%04x", scalar.value)
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result + "\""
    }
}
