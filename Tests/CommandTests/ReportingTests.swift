import Foundation
import TestSupport
import Testing

@Suite(.serialized)
struct ReportingTests {
    @Test func eachReportHasItsKindFileAndLine() async throws {
        let box = try Sandbox([
            "Package.swift":
                Sandbox.manifest(targets: #"[.target(name: "App")]"#),
            "Sources/App/Row.swift": """
            import SwiftUI
            struct Row: View {
                var body: some View {
                    Text("a")
                        .padding()
                        .toolbarForegroundStyle(.red)
                }
            }
            """,
            "Sources/App/Home.swift": "import SwiftUI\n#Preview {\n    Row()\n    Image(\"absent\")\n}",
        ])
        let file = try #require(
            (try await box.run("check", "Sources/App/Home.swift", "--json").json()["files"] as? [[String: Any]])?.first)
        let reports = try #require(file["reports"] as? [[String: Any]]).map { report in
            "\(report["kind"] ?? "") \(report["name"] ?? "") \(report["file"] ?? ""):\(report["line"] ?? "")"
        }
        #expect(
            reports == [
                #"placeholder missing image "absent" \#(box["Sources/App/Home.swift"].path):4"#,
                "ignored toolbarForegroundStyle \(box["Sources/App/Row.swift"].path):6",
            ])
        #expect(
            try await box.run("render", "Sources/App/Home.swift", "-o", "a.png").errors.contains(
                "Row.swift:6:1: note: "))
    }

    @Test(arguments: [("17", "older"), ("18", "newer")])
    func theVersionDecidesWhatIsAvailable(os: String, text: String) async throws {
        let box = try Sandbox([
            "A.swift": #"#Preview { if #available(iOS 18, *) { Text("newer") } else { Text("older") } }"#
        ])
        #expect(try await box.run("layout", "A.swift", "--os", os).output.contains(text))
        #expect(try await box.run("layout", "A.swift", "--os", "9").isRefusal("17", status: 2))
    }
}
