import TestSupport

/// Makes the same tree of views from the same seed. Each leaf has an identifier.
@MainActor
struct RandomTree {
    private var random: SeededGenerator
    private var leafCount = 0
    /// Gives some views an overlay or a background, without changing what else is chosen.
    private let addsLayers: Bool

    static func view(seed: Int, addsLayers: Bool = false) -> AnyView {
        var tree = RandomTree(random: SeededGenerator(seed: UInt64(seed)), addsLayers: addsLayers)
        return tree.view(depth: 4)
    }

    private mutating func pick<Value>(_ choices: Value...) -> Value {
        choices[Int.random(in: choices.indices, using: &random)]
    }

    private mutating func alignment() -> Alignment {
        pick(.center, .topLeading, .bottomTrailing, .leading, .top, .leadingLastTextBaseline)
    }

    private mutating func view(depth: Int) -> AnyView {
        var view = depth == 0 || pick(true, false, false, false) ? leaf() : container(depth: depth)
        for _ in 0..<pick(0, 0, 1, 2) { view = modified(view) }
        let (layer, alignment) = (pick(0, 1, 2), alignment())
        guard addsLayers, layer > 0 else { return view }
        return layer == 1
            ? AnyView(view.overlay(alignment: alignment) { box(500, 900) })
            : AnyView(view.background(alignment: alignment) { Text("behind").padding(-20).ignoresSafeArea() })
    }

    private mutating func leaf() -> AnyView {
        let views: [AnyView] = [
            AnyView(Color.red), AnyView(Circle()), AnyView(Spacer()), AnyView(Divider()), AnyView(Text("word")),
            AnyView(Text("several words that can wrap")), AnyView(Text("two\nlines")),
            AnyView(box(pick(10, 80, 300), pick(10, 40))),
        ]
        leafCount += 1
        let view = views[Int.random(in: views.indices, using: &random)]
        return AnyView(view.named("\(leafCount)"))
    }

    private mutating func container(depth: Int) -> AnyView {
        let children = (0..<pick(1, 2, 3, 4)).map { _ in view(depth: depth - 1) }
        let (content, alignment) = (ForEach(children.indices, id: \.self) { children[$0] }, alignment())
        let spacing: CGFloat? = pick(nil, 0, 12, -4)
        return switch pick(0, 0, 1, 1, 2, 3, 4) {
        case 0: AnyView(HStack(alignment: alignment.vertical, spacing: spacing) { content })
        case 1: AnyView(VStack(alignment: alignment.horizontal, spacing: spacing) { content })
        case 2: AnyView(ZStack(alignment: alignment) { content })
        case 3: AnyView(Grid(alignment: alignment) { GridRow { content } })
        default: AnyView(ViewThatFits { content })
        }
    }

    private mutating func modified(_ view: AnyView) -> AnyView {
        let (length, alignment): (CGFloat, Alignment) = (pick(0, 20, 60, 200), alignment())
        return switch Int.random(in: 0..<11, using: &random) {
        case 0: AnyView(view.padding(pick(.all, .leading, .top), pick(-6, 10)))
        case 1: AnyView(view.frame(width: pick(nil, length), height: pick(nil, length), alignment: alignment))
        case 2: AnyView(view.frame(minWidth: pick(nil, 20), maxWidth: pick(nil, 90, .infinity), alignment: alignment))
        case 3: AnyView(view.frame(minHeight: pick(nil, 20), maxHeight: pick(nil, 90, .infinity), alignment: alignment))
        case 4: AnyView(view.fixedSize(horizontal: pick(true, false), vertical: pick(true, false)))
        case 5: AnyView(view.layoutPriority(pick(-1, 1)))
        case 6: AnyView(view.aspectRatio(pick(0.5, 2), contentMode: pick(.fit, .fill)))
        case 7: AnyView(view.alignmentGuide(alignment.horizontal) { $0.height / 3 })
        case 8: AnyView(view.offset(x: length))
        case 9: AnyView(view.safeAreaInset(edge: .bottom) { box(nil, 20) })
        default: AnyView(view.ignoresSafeArea(edges: pick(.all, .top, .leading)))
        }
    }
}
