import Foundation
import TestSupport
import Testing

/// One preview of what `layout --json` prints.
struct LaidOutPreview: Decodable {
    struct Node: Decodable {
        var type: String = ""
        var id: String?
        var text: String?
        var frame: [Double] = []
        var reasons: [String]?
        var children: [Node] = []

        var all: [Node] { [self] + children.flatMap(\.all) }
        var midX: Double { frame[0] + frame[2] / 2 }
        var midY: Double { frame[1] + frame[3] / 2 }
        var maxX: Double { frame[0] + frame[2] }
        var maxY: Double { frame[1] + frame[3] }
    }

    struct Warning: Decodable {
        let kind: String
    }

    let name: String
    let root: Node
    let warnings: [Warning]

    /// All reasons of the tree, as one text.
    var explanation: String { root.all.flatMap { $0.reasons ?? [] }.joined(separator: "\n") }

    subscript(identifier: String) -> Node {
        root.all.first { $0.id == identifier } ?? Node(frame: [.nan, .nan, .nan, .nan])
    }

    /// By name.
    static func all(in file: URL, _ options: [String] = []) async throws -> [String: LaidOutPreview] {
        let data = try await Sandbox().run(["layout", file.path, "--no-project", "--all", "--json"] + options).result
        let previews = try JSONDecoder().decode([String: [LaidOutPreview]].self, from: data)["previews"] ?? []
        return Dictionary(uniqueKeysWithValues: previews.map { ($0.name, $0) })
    }
}
