import Foundation
import TestSupport

/// The cost of a frame while the inspector is used on 10,000 views.
@MainActor
enum InspectorSuite {
    private static let source = """
        VStack(spacing: 0) {
            Color(red: 0.9804, green: 0.0392, blue: 0.1961).frame(height: 40)
            ForEach(0..<100, id: \\.self) { row in
                HStack(spacing: 1) {
                    ForEach(0..<100, id: \\.self) { Color(hue: Double(row + $0) / 200, saturation: 0.5, brightness: 0.9) }
                }
            }
        }
        """

    static func run(_ bench: Bench) async throws {
        let rig = try await bench.makeRig()
        let patch = try await rig.open(source, showing: SampleScene().color)
        try await rig.press("ctrl+i")
        try await rig.click(CGPoint(x: patch.x, y: patch.y + 100))
        try await rig.waitForColor(0x1E8BFF)
        let uses: [(name: String, act: (Int) async throws -> Void)] = [
            (
                "hover",
                { try await rig.display.xdotool("mousemove", "\(Int(patch.x) + $0 * 3 - 150)", "\(150 + $0 * 6)") }
            ),
            ("scroll the tree", { _ in try await rig.display.xdotool("mousemove", "800", "200", "click", "5") }),
            ("walk the tree", { _ in try await rig.press("Down") }),
        ]
        for use in uses {
            try await rig.settle()
            let earlier = rig.frameTimes.count
            for count in 0..<100 {
                try await use.act(count)
                try await Task.sleep(for: .milliseconds(30))
            }
            try await rig.settle()
            bench.report("10,000 views: \(use.name)", frames: Array(rig.frameTimes.dropFirst(earlier)), limit: 16)
        }
    }
}
