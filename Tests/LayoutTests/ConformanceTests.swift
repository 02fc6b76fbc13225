import Foundation
import TestSupport
import Testing

/// Runs the cases in `Fixtures/Conformance`. Each names its basis: recorded from Apple's SwiftUI by a third party,
/// read in a reimplementation, documented, or inferred.
struct ConformanceTests {
    private struct Suite: Decodable {
        struct Case: Decodable {
            let frames: [String: [Double]]
            let basis: String
            let why: String
        }

        let insets: [Int]
        let keyboard: Int
        let cases: [String: Case]
    }

    private static let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        .appendingPathComponent("Fixtures/Conformance")

    @Test(arguments: [
        "alignment", "frames", "keyboard", "misc", "overlay-background", "safe-area", "safe-area-landscape", "stacks",
        "zstack",
    ])
    func framesMatch(_ name: String) async throws {
        let suite = try JSONDecoder().decode(
            Suite.self, from: Data(contentsOf: Self.folder.appendingPathComponent(name + ".json")))
        let previews = try await LaidOutPreview.all(
            in: Self.folder.appendingPathComponent(name + ".swift"),
            ["--size", "400x800", "--insets", suite.insets.map(String.init).joined(separator: ",")]
                + (suite.keyboard > 0 ? ["--keyboard-height", "\(suite.keyboard)"] : []))
        #expect(Set(previews.keys) == Set(suite.cases.keys))
        for (name, expected) in suite.cases {
            for (identifier, frame) in expected.frames {
                #expect(
                    previews[name]?[identifier].frame == frame,
                    "\(name), \(identifier) [\(expected.basis)]: \(expected.why)")
            }
        }
    }
}
