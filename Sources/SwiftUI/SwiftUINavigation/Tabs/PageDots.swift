/// A row of dots, of which that of the present page is lit.
package struct PageDots: View {
    private let count: Int
    @Binding private var index: Int
    private let hasPlate: Bool
    private let colors: (lit: UIColor?, unlit: UIColor?)
    private let dot: (@MainActor (Int) -> AnyView?)?
    @Environment(\.look.bars.pageDot) private var metrics
    @Environment(\.look.bars.dotOpacityOnPlate) private var opacityOnPlate: Double

    package init(
        count: Int, index: Binding<Int>, hasPlate: Bool, colors: UIPageControl,
        dot: (@MainActor (Int) -> AnyView?)? = nil
    ) {
        (self.count, _index, self.hasPlate, self.dot) = (count, index, hasPlate, dot)
        self.colors = (colors.currentPageIndicatorTintColor, colors.pageIndicatorTintColor)
    }

    package var body: some View {
        let lit = colors.lit.map(Color.init(uiColor:)) ?? .white
        let unlit =
            colors.unlit.map(Color.init(uiColor:))
            ?? (hasPlate ? Color.primary.opacity(opacityOnPlate) : .white.opacity(0.45))
        // A long row shows only the dots around the present page.
        let (selected, first) = (index, max(0, min(index - 7, count - 15)))
        HStack(spacing: metrics.spacing) {
            ForEach(first..<max(first, min(first + 15, count)), id: \.self) { page in
                (dot?(page) ?? AnyView(Circle().frame(width: metrics.side, height: metrics.side))).foregroundStyle(
                    page == selected ? lit : unlit
                ).onPress { index = page }
                    .described(as: .button, "Page \(page + 1)", isSelected: page == selected)
            }
        }
        .padding(.horizontal, 14)
        .frame(height: metrics.plateHeight)
        .background(hasPlate ? Color(system: .secondaryFill) : .clear, in: Capsule())
    }
}
