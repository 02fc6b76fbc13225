import TestSupport
import Testing

/// Stacks of bare leaves, whose heights are not asked for again while they are wide enough.
@MainActor
struct ResizingTests {
    private func tree(depth: Int, using random: inout SeededGenerator) -> AnyView {
        func pick<Value>(_ choices: Value...) -> Value { choices[Int.random(in: choices.indices, using: &random)] }
        guard depth > 0, pick(true, true, true, false) else {
            return pick(
                AnyView(Color.red), AnyView(Spacer()), AnyView(Spacer(minLength: pick(0, 70))), AnyView(Text("a b")),
                AnyView(Text("words that wrap")), AnyView(Text("big type").font(.largeTitle)))
        }
        let (count, spacing): (Int, CGFloat?) = (pick(1, 2, 2, 3), pick(nil, 0, 30, -4))
        let alignment: Alignment = pick(.center, .topLeading, .bottomTrailing, .leadingLastTextBaseline)
        let isRow = pick(true, false)
        let children = (0..<count).map { _ in tree(depth: depth - 1, using: &random) }
        let content = ForEach(children.indices, id: \.self) { children[$0] }
        return isRow
            ? AnyView(HStack(alignment: alignment.vertical, spacing: spacing) { content })
            : AnyView(VStack(alignment: alignment.horizontal, spacing: spacing) { content })
    }

    private func edges(of node: LayoutNode) -> [CGFloat] {
        [node.frame.minX, node.frame.minY, node.frame.maxX, node.frame.maxY] + node.children.flatMap(edges)
    }

    @Test func everyWidthGivesTheFramesOfALayoutWithoutShortcuts() throws {
        for seed in UInt64(0)..<120 {
            var random = SeededGenerator(seed: seed)
            let (first, second) = (tree(depth: 3, using: &random), tree(depth: 2, using: &random))
            let hosts = [true, false].map { remembers in
                let stage = Stage(.bare(width: 2000, height: 150)) {
                    VStack {
                        first
                        second
                    }
                }
                stage.screen.host.layoutContext.remembersAnswers = remembers
                return stage.screen.host
            }
            for width: CGFloat in [900, 450, 300, 200, 130, 90, 40, 600] {
                let found = try hosts.map { host in
                    host.viewport.size.width = width
                    host.update()
                    return edges(of: try #require(host.rootElement).layout)
                }
                #expect(found[0].elementsEqual(found[1]) { abs($0 - $1) < 0.001 }, "seed \(seed), width \(width)")
            }
        }
    }

    @Test func aRowWithRoomToSpareIsMeasuredOnceForANewWidth() {
        let counts = [10, 30].map { rows in
            let stage = Stage(.bare(width: 400, height: 2000)) {
                VStack {
                    ForEach(0..<rows, id: \.self) { _ in
                        HStack {
                            Text("name")
                            Spacer()
                            Text("value")
                        }
                    }
                }
            }
            let host = stage.screen.host
            let before = host.layoutContext.measurementCount
            host.viewport.size.width = 390
            host.update()
            return host.layoutContext.measurementCount - before
        }
        #expect(counts[1] - counts[0] == 20)
    }
}
