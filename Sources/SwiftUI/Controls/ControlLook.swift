extension View {
    /// Gives a part of a control the system's text, whatever the scene has set around the control.
    func systemText(_ font: Font, color: some ShapeStyle = Color.primary) -> some View {
        changingEnvironment(named: nil) { environment in
            environment.textSettings.attributes = TextAttributes()
            (environment.font, environment.lineLimit, environment.textCase) = (font, 1, nil)
            environment.resetForegroundStyle()
            environment.defaultForegroundStyle = AnyShapeStyle(color)
        }
    }

    func dimmedWhenDisabled() -> some View {
        modifier(DisabledDimming())
    }
}

private struct DisabledDimming: ViewModifier {
    @Environment(\.isEnabled) private var isEnabled

    func body(content: Content) -> some View {
        content.opacity(isEnabled ? 1 : 0.5)
    }
}

extension Animation {
    /// How the thumb of a switch or of a segmented control moves.
    static var control: Animation { .spring(duration: 0.3) }
}

/// The arrowhead of disclosure groups and calendars, pointing to the trailing edge.
struct Chevron: View {
    let size: CGSize
    let lineWidth: CGFloat
    @Environment(\.layoutDirection) private var direction

    var body: some View {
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
    static let diameter: CGFloat = 27

    var body: some View {
        Circle().fill(Color.white)
            .frame(width: Self.diameter, height: Self.diameter)
            .shadow(color: .black.opacity(0.06), radius: 0.5, y: 0.5)
            .shadow(color: .black.opacity(0.15), radius: 4, y: 3)
    }
}
