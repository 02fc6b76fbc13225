/// Content that can be larger than its place. It is laid out in the safe area, and drawn under the bands it touches.
public struct ScrollView<Content: View>: View {
    public var content: Content
    public var axes: Axis.Set
    public var showsIndicators: Bool
    @Carried(CGPoint?.none) private var offset: StateCell<CGPoint?>
    @Environment(\.scrollSettings) private var settings: ScrollSettings

    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.content = content()
    }

    public var body: some View {
        let inner = VStack { content }
            .padding(settings.margins)
            .changingEnvironment(named: nil) { environment in
                environment.scrollSettings = environment.scrollSettings.inherited
                environment.controlContext = .standard
            }
        Scroller(content: inner, axes: axes, showsIndicators: showsIndicators, offset: offset)
            .trait(
                CoordinateSpaceTrait.self,
                [.scrollView] + Axis.allCases.filter(axes.contains(axis:)).map { .scrollView(axis: $0) })
    }
}

private struct Scroller<Content: View>: ElementView {
    let content: Content
    let axes: Axis.Set
    let showsIndicators: Bool
    let offset: StateCell<CGPoint?>

    func configure(_ element: Element) {
        let controller = element.storage { ScrollController(element: element, stored: offset) }
        controller.axes = axes
        let settings = element.environment.scrollSettings

        element.setRule(ScrollRule(axes: axes, position: controller.position))
        element.responder = controller
        element.touchArea = .shape { [unowned controller] point, _ in controller.visibleRect.contains(point) }
        element.painting = { [unowned controller] element, list in
            if settings.clips {
                let area = controller.visibleRect.rounded(toScale: element.environment.displayScale)
                element.paintChildren(with: .clip(Path(area), FillStyle()), into: &list)
            } else {
                element.paintChildren(into: &list)
            }
            if axes.contains(.vertical), let content = element.children.first {
                element.paintScrollEdges(of: content.frame, visible: controller.visibleRect, into: &list)
            }
            if showsIndicators, controller.isMoving { controller.paintIndicators(into: &list) }
        }
    }
}
