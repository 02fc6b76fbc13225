import Foundation
import Testing

@testable import APIAudit

struct AuditTests {
    private static let root = URL(filePath: #filePath).appending(path: "../../..").standardized

    @Test func nothingIsIgnoredSilentlyAndTheManualSaysSo() throws {
        let audit = Audit(sources: try Audit.sources(in: Audit.folders, of: Self.root))
        #expect(audit.faults == [])
        #expect(audit.modifiers(untestedBy: try Audit.sources(in: ["Tests"], of: Self.root).values) == [])
        // A call of one that two modules declare alike is ambiguous.
        let modifiers = Dictionary(grouping: audit.declarations.filter { $0.name.hasPrefix("View.") }) {
            "\($0.name)(\($0.parameters.map(\.label).joined(separator: ":")))"
        }
        let doubled = modifiers.filter { _, forms in
            let modules = Set(forms.map { $0.path.split(separator: "/")[2] })
            return modules.count > 1 && forms.contains { $0.path.contains("/Frameworks/") }
        }
        #expect(doubled.keys.sorted() == [])
        let isCurrent = try String(contentsOf: Self.root.appending(path: "docs/api.md"), encoding: .utf8) == audit.page
        #expect(isCurrent, "docs/api.md is out of date: run `make docs`")
    }

    @Test(arguments: [
        ("public func glow(by size: Int) -> some View { padding() }", ["View.glow drops 'by'"]),
        ("public func glow(by size: Int) -> some View { padding(size) }", []),
        (#"public func glow(by size: Int) -> some View { ignoring("glow") }"#, []),
        (
            "/// `size` has no effect.\npublic func glow(by size: Int, on: Bool) -> some View { padding() }",
            ["View.glow drops 'on'"]
        ),
        ("public func glow() -> Self { self }", ["View.glow drops its value"]),
        ("/// Reported as \"glow\".\npublic func glow() -> Self { self }", ["nothing reports 'glow'"]),
    ])
    func aParameterIsReadReportedOrMarked(member: String, faults: [String]) {
        let audit = Audit(sources: ["A.swift": "extension View {\n\(member)\n}"])
        #expect(audit.faults.map { $0.components(separatedBy: "error: ")[1] } == faults)
    }
}
