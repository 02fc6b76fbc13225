import Foundation
import TestSupport

/// A generated package that is shaped like an app: a dozen modules in layers, models that name each other, hundreds of
/// `extension View`, macros and asset catalogs.
struct SampleApp {
    private static let features = 9
    /// Those of each module's files that its screen shows or names.
    private static let filesInUse = 8

    let root: URL
    /// Each is about 110 lines. 38 of them make 50,000 lines in all.
    private let filesPerModule: Int

    init(at root: URL, scale: Int) throws {
        (self.root, filesPerModule) = (root, 38 * scale)
        let features = (0..<Self.features).map { "Feature\($0)" }
        let layers =
            [("Models", []), ("Services", ["Models"]), ("Design", ["Models"])]
            + features.enumerated().map { ($1, ["Models", "Services", "Design"] + features[..<$0].suffix(1)) }
        let targets = layers.map { ".target(name: \"\($0)\", dependencies: \($1))" }.joined(separator: ", ")
        try write(Sandbox.manifest(targets: "[\(targets)]"), to: "Package.swift")
        for number in 0..<filesPerModule {
            try write(model(number), to: "Sources/Models/Model\(number).swift")
            try write(service(number), to: "Sources/Services/Store\(number).swift")
            try write(design(number), to: "Sources/Design/Style\(number).swift")
            try write(Self.color, to: "Sources/Design/Colors.xcassets/Brand\(number).colorset/Contents.json")
            for feature in 0..<Self.features {
                try write(row(number, of: feature), to: "Sources/Feature\(feature)/Row\(feature)x\(number).swift")
            }
        }
    }

    var places: ProjectUnderTest.Places {
        .init(
            previewed: "Sources/Feature2/Row2x0.swift", inOtherModule: "Sources/Design/Style0.swift",
            otherView: "Sources/Feature3/Row3x0.swift")
    }

    private func write(_ text: String, to path: String) throws {
        let file = root.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }

    /// The next of a ring of files that name each other.
    private func neighbour(of number: Int) -> Int {
        let next = number / Self.filesInUse * Self.filesInUse + (number + 1) % Self.filesInUse
        return next < filesPerModule ? next : 0
    }

    private func lines(_ count: Int, _ text: (Int) -> String) -> String {
        (0..<count).map(text).joined(separator: "\n")
    }

    private static let color = """
        {"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
          "components": {"red": "0.2", "green": "0.4", "blue": "0.8", "alpha": "1"}}}]}
        """

    private func model(_ number: Int) -> String {
        """
        import Foundation

        public struct Model\(number): Identifiable, Hashable, Codable, Sendable {
            public enum Kind: String, Codable, Sendable, CaseIterable { case plain, pinned, muted }

            public var id = "\(number)"
            public var title = "Item \(number)"
            public var kind = Kind.plain
            public var created = Date(timeIntervalSince1970: 0)
            public var count = \(number)
            public var related: [Model\(neighbour(of: number))] = []

            public init() {}

        \(lines(14) { step in
            """
                public func score\(step)(_ value: Int) -> Int {
                    let scaled = value * \(step + 2) + count
                    guard scaled < 1000, kind != .muted else { return value }
                    return \(step % 4 == 3 ? "scaled + related.count" : "score\(min(step + 1, 11))(scaled + 500)")
                }

            """
        })
        }

        """
    }

    private func service(_ number: Int) -> String {
        """
        import Models
        import SwiftUI

        @MainActor @Observable public class Store\(number) {
            public private(set) var items = [Model\(number)()]
            public var isLoading = false
            public var query = ""

            public init() {}

        \(lines(11) { step in
            """
                public func load\(step)() async {
                    isLoading = true
                    defer { isLoading = false }
                    var item = Model\(number)()
                    item.count = item.score\(step)(items.count)
                    items = (items + [item]).filter { query.isEmpty || $0.title.contains(query) }
                }

            """
        })
        }

        extension EnvironmentValues {
            @Entry public var isCompact\(number): Bool = false
        }

        """
    }

    private func design(_ number: Int) -> String {
        """
        import Models
        import SwiftUI

        public struct Badge\(number): View {
            private let model: Model\(number)

            public init(_ model: Model\(number)) { self.model = model }

            public var body: some View {
                Text(model.title)
                    .font(.caption)
                    .padding(4)
                    .background(Color("Brand\(number)", bundle: .module), in: Capsule())
            }
        }

        \(lines(10) { style in
            """
            extension View {
                public func card\(number)x\(style)(radius: CGFloat = \(style + 4)) -> some View {
                    padding(\(style))
                        .background(.thinMaterial, in: RoundedRectangle(cornerRadius: radius))
                        .overlay { RoundedRectangle(cornerRadius: radius).stroke(.secondary) }
                }
            }

            """
        })
        """
    }

    private func row(_ number: Int, of feature: Int) -> String {
        let children = [number * 2 + 1, number * 2 + 2].filter { $0 < Self.filesInUse }.map { "Row\(feature)x\($0)()" }
        let below = number == 0 && feature > 0 ? ["Row\(feature - 1)x0()"] : []
        return """
            import Design
            \(below.isEmpty ? "" : "import Feature\(feature - 1)")
            import Models
            import Services
            import SwiftUI

            public struct Row\(feature)x\(number): View {
                @Environment(\\.isCompact\(number)) private var isCompact
                @State private var store = Store\(number)()
                @State private var isOpen = false

                public init() {}

                public var body: some View {
                    VStack(alignment: .leading, spacing: isCompact ? 4 : 8) {
                        ForEach(store.items) { Badge\(number)($0) }
                        \(lines(8) { "part\($0)" })
                        if isOpen {
                            \((children + below + ["Divider()"]).joined(separator: "\n"))
                        }
                    }
                    .card\(number)x\(feature)()
                    .refreshable { await store.load\(feature)() }
                }

            \(lines(8) { part in
                """
                    private var part\(part): some View {
                        HStack {
                            Label("Part \(part) of \\(store.items.count)", systemImage: "star")
                                .font(.subheadline)
                            Spacer()
                            Button(isOpen ? "Less" : "More") { isOpen.toggle() }
                        }
                    }

                """
            })
            }
            \(number == 0 ? "\n#Preview { Row\(feature)x0() }" : "")

            """
    }
}
