import TestSupport

/// A seeded tree of nested rows and columns, which can be written as SwiftUI views and as Qt Quick items.
indirect enum SampleTree {
    case text(String)
    case color
    case spacer
    case stack(Axis, [SampleTree])

    private static let words = ["Inbox", "Today", "Ok", "Settings", "42", "More"]

    init(views count: Int, axis: Axis = .vertical, using random: inout SeededGenerator) {
        guard count > 1 else {
            self =
                [.color, .spacer, .text(Self.words.randomElement(using: &random) ?? "")][
                    min(2, Int.random(in: 0..<4, using: &random))]
            return
        }
        let width = min(count - 1, Int.random(in: 3...6, using: &random))
        let sizes = (0..<width).map { (count - 1 + $0) / width }
        self = .stack(axis, sizes.map { SampleTree(views: $0, axis: axis.cross, using: &random) })
    }

    @MainActor var view: any View {
        switch self {
        case .text(let word): Text(verbatim: word)
        case .color: Color.blue
        case .spacer: Spacer()
        case .stack(.horizontal, let children): HStack(spacing: 4) { Self.views(children) }
        case .stack(.vertical, let children): VStack(spacing: 4) { Self.views(children) }
        }
    }

    @MainActor private static func views(_ trees: [SampleTree]) -> some View {
        ForEach(trees.indices, id: \.self) { AnyView(trees[$0].view) }
    }

    /// A text is an item of a known size, so that Qt measures no glyphs either.
    var qml: String {
        let fills = "Layout.fillWidth: true; Layout.fillHeight: true"
        return switch self {
        case .text(let word): "Item { implicitWidth: \(word.count * 9); implicitHeight: 20 }"
        case .color, .spacer: "Item { \(fills) }"
        case .stack(let axis, let children):
            "\(axis == .horizontal ? "RowLayout" : "ColumnLayout") { spacing: screen.gap\n\(children.map(\.qml).joined(separator: "\n")) }"
        }
    }
}
