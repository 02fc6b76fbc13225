/// The activity indicator: eight spokes, whose darkest moves on ten times a second.
struct Spinner: ElementView {
    private static let spokeCount = 8
    private static let interval: Double = 0.1
    /// A still picture is taken after two seconds. Its darkest spoke then points left, as in iOS's snapshots.
    private static let phase: Double = 2

    let color: Color?

    func configure(_ element: Element) {
        let metrics = element.environment.look.controls
        let side: CGFloat =
            switch element.environment.controlSize {
            case .mini: metrics.otherSpinnerSides.mini
            case .small: metrics.otherSpinnerSides.small
            case .regular: metrics.spinnerSide
            case .large, .extraLarge: metrics.otherSpinnerSides.large
            }
        if side < metrics.spinnerSide { Fidelity.approximate("the size of a small ProgressView") }
        element.setRule(RigidRule(CGSize(width: side, height: side)))
        element.touchArea = .frame
        element.painting = { element, list in list += spokes(of: element) }
        if element.node.isNew { Self.keepTurning(element.node) }
    }

    private static func keepTurning(_ node: ViewNode) {
        node.host.clock.schedule(after: interval) { [weak node] in
            guard let node, node.isMounted else { return }
            node.host.setNeedsDisplay()
            keepTurning(node)
        }
    }

    private func spokes(of element: Element) -> DisplayList {
        let (frame, environment) = (element.pixelFrame, element.environment)
        let style = color.map(AnyShapeStyle.init) ?? environment.tint ?? AnyShapeStyle(Color.secondary)
        let paint = style.paint(in: frame, environment: environment)
        let (side, step) = (
            frame.width, Int((element.host.clock.now / Self.interval).rounded() + Self.phase) % Self.spokeCount
        )
        let (first, fading, least) = environment.look.controls.spokeOpacity
        let spoke = Path(
            roundedRect: CGRect(x: -side / 16, y: -side / 2, width: side / 8, height: side / 3),
            cornerRadius: side / 16,
            style: .circular)
        return (0..<Self.spokeCount).map { index in
            let age = (step - index + Self.spokeCount) % Self.spokeCount
            let place = CGAffineTransform(translationX: frame.midX, y: frame.midY)
                .rotated(by: 2 * .pi * CGFloat(index) / CGFloat(Self.spokeCount))
            return .fill(spoke.applying(place), paint.opacity(max(least, first - fading * Double(age))), FillStyle())
        }
    }
}
