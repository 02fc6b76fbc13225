// Prints docs/api.md from the public declarations of the modules that scenes import. `make docs` runs it.
import Foundation
import SwiftParser
import SwiftSyntax

/// The public names of one area, and what the source says about each.
struct Area {
    var drawn: Set<String> = []
    var inert: Set<String> = []
    var approximated: Set<String> = []
    /// The names under which the area's code reports approximations.
    var reports: Set<String> = []
}

extension DeclModifierListSyntax {
    var isPublic: Bool { contains { ["public", "open"].contains($0.name.text) } }
}

/// Finds the calls that report an approximation, and the names that they give.
final class ReportFinder: SyntaxVisitor {
    private static let reporters: Set<String> = ["approximate", "approximating", "reportIgnored"]

    private(set) var isFound = false
    private(set) var names: Set<String> = []

    init(_ node: some SyntaxProtocol) {
        super.init(viewMode: .sourceAccurate)
        walk(node)
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        guard Self.reporters.contains(node.calledExpression.lastToken(viewMode: .sourceAccurate)?.text ?? "") else {
            return
        }
        isFound = true
        guard let literal = node.arguments.first?.expression.as(StringLiteralExprSyntax.self) else { return }
        let name = literal.segments.map { $0.as(StringSegmentSyntax.self)?.content.text ?? "…" }.joined()
        if name.contains(where: \.isLetter) { names.insert(name.replacingOccurrences(of: "\\", with: "")) }
    }

    override func visitPost(_ node: AttributeSyntax) {
        if node.attributeName.trimmedDescription == "Undrawn" { isFound = true }
    }
}

/// Sorts the top-level types and functions of a file, with its modifiers and environment values.
func read(_ file: SourceFileSyntax, isInert: Bool, into area: inout Area) {
    func add(_ name: String, _ declaration: some SyntaxProtocol, doesNothing: Bool = false) {
        guard !name.drop(while: { "\\.@".contains($0) }).hasPrefix("_") else { return }
        if ReportFinder(declaration).isFound {
            area.approximated.insert(name)
        } else if isInert || doesNothing {
            area.inert.insert(name)
        } else {
            area.drawn.insert(name)
        }
    }

    area.reports.formUnion(ReportFinder(file).names)
    for item in file.statements.map(\.item) {
        if let extended = item.as(ExtensionDeclSyntax.self) {
            let type = extended.extendedType.trimmedDescription
            for member in extended.memberBlock.members.map(\.decl) {
                if let function = member.as(FunctionDeclSyntax.self), function.modifiers.isPublic,
                    ["View", "DynamicViewContent", "Shape", "InsettableShape"].contains(type)
                {
                    add(
                        ".\(function.name.text)", function,
                        doesNothing: function.body?.statements.trimmedDescription == "self")
                } else if let variable = member.as(VariableDeclSyntax.self), variable.modifiers.isPublic,
                    type == "EnvironmentValues", let name = variable.bindings.first?.pattern.trimmedDescription
                {
                    add("\\.\(name)", variable)
                }
            }
        } else if let named = item.asProtocol(NamedDeclSyntax.self),
            item.asProtocol(WithModifiersSyntax.self)?.modifiers.isPublic == true,
            named.name.text.first?.isLetter == true
        {
            let attributes = item.asProtocol(WithAttributesSyntax.self)?.attributes.description ?? ""
            add((attributes.contains("@propertyWrapper") ? "@" : "") + named.name.text, item)
        }
    }
}

func row(_ title: String, _ names: Set<String>) -> String {
    names.isEmpty ? "" : "| \(title) | \(names.sorted().map { "`\($0)`" }.joined(separator: ", ")) |\n"
}

var areas: [String: Area] = [:]
for module in [
    "SwiftUI", "LayoutEngine", "Drawing", "CoreGraphics", "UIKit", "Combine", "Charts", "OSLog", "SwiftData",
    "SystemServices",
] {
    for path in try FileManager.default.subpathsOfDirectory(atPath: "Sources/\(module)") where path.hasSuffix(".swift")
    {
        let folder = module == "SwiftUI" ? String(path.prefix { $0 != "/" }) : module
        let title = ["LayoutEngine": "Layout", "Drawing": "Shapes", "Graph": "Core"][folder] ?? folder
        let source = try String(contentsOfFile: "Sources/\(module)/\(path)", encoding: .utf8)
        read(
            Parser.parse(source: source), isInert: folder == "Inert" || path.contains("Feedback"),
            into: &areas[title, default: Area()])
    }
}

print(
    """
    # API

    The types, modifiers (`.name`) and environment values (`\\.name`) that a scene can use, by folder of the source.
    `make docs` generates this page.

    | Word | Meaning |
    |---|---|
    | Drawn | Implemented. Layout, state and other API without pixels of its own counts here too |
    | Approximated | Some or all of its uses make a file `degraded` in `check`, and are named in the window |
    | Without effect | Accepted, and changes nothing on a still iPhone screen |
    | Reported as | The names under which the area's approximations appear, also those of API that is otherwise drawn |
    """)
for (title, area) in areas.sorted(by: { $0.key < $1.key }) {
    let rows =
        row("Drawn", area.drawn.subtracting(area.approximated)) + row("Approximated", area.approximated)
        + row("Without effect", area.inert.subtracting(area.drawn).subtracting(area.approximated))
        + row("Reported as", area.reports)
    if !rows.isEmpty { print("\n## \(title)\n\n| | Names |\n|---|---|\n\(rows)", terminator: "") }
}
