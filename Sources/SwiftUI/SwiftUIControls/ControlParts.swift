extension View {

    package func dimmedWhenDisabled() -> some View {
        modifier(DisabledDimming())
    }
}

private struct DisabledDimming: ViewModifier {
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.look.buttons) private var metrics

    func body(content: Content) -> some View {
        content.opacity(isEnabled ? 1 : metrics.disabledOpacity)
    }
}

extension Animation {
    /// How the thumb of a switch or of a segmented control moves.
    static var control: Animation { .spring(duration: 0.3) }
}

/// The arrowhead of disclosure groups and calendars, pointing to the trailing edge.
package struct Chevron: View {
    let size: CGSize
    let lineWidth: CGFloat
    @Environment(\.layoutDirection) private var direction

    package init(size: CGSize, lineWidth: CGFloat) {
        self.size = size
        self.lineWidth = lineWidth
    }

    package var body: some View {
        let inset = lineWidth / 2
        Path { path in
            path.addLines([
                CGPoint(x: inset, y: inset), CGPoint(x: size.width - inset, y: size.height / 2),
                CGPoint(x: inset, y: size.height - inset),
            ])
        }
        .stroke(style: StrokeStyle(lineWidth: lineWidth, lineCap: .round, lineJoin: .round))
        .frame(width: size.width, height: size.height)
        .scaleEffect(x: direction == .rightToLeft ? -1 : 1)
    }
}

/// The white disc of a switch or a slider.
struct Thumb: View {
    @Environment(\.look.controls) private var metrics

    var body: some View {
        (metrics.thumbSize.width == metrics.thumbSize.height ? AnyShape(Circle()) : AnyShape(Capsule())).fill(
            Color.white
        ).frame(metrics.thumbSize).shadow(metrics.thumbShadows.near).shadow(
            metrics.thumbShadows.far)
    }
}
