public struct ButtonBorderShape: Shape, Equatable, Sendable {
    private enum Kind: Equatable {
        case automatic, capsule, circle
        case rounded(CGFloat?)
    }

    private let kind: Kind

    public static let automatic: ButtonBorderShape = ButtonBorderShape(kind: .automatic)
    public static let capsule: ButtonBorderShape = ButtonBorderShape(kind: .capsule)
    public static let circle: ButtonBorderShape = ButtonBorderShape(kind: .circle)
    public static let roundedRectangle: ButtonBorderShape = ButtonBorderShape(kind: .rounded(nil))

    public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape {
        ButtonBorderShape(kind: .rounded(radius))
    }

    public nonisolated func path(in rect: CGRect) -> Path {
        switch kind {
        case .automatic, .rounded(nil):
            Path(roundedRect: rect, cornerRadius: ScreenRuntime.current.look.buttons.cornerRadius)
        case .rounded(let radius?): Path(roundedRect: rect, cornerRadius: radius)
        case .capsule: Capsule().path(in: rect)
        case .circle: Circle().path(in: rect)
        }
    }

    func resolved(for size: ControlSize, _ look: Look) -> ButtonBorderShape {
        let metrics = look.buttons
        guard kind == .automatic || kind == .rounded(nil) else { return self }
        if size < .regular || look.glass != nil, kind == .automatic { return .capsule }
        return .roundedRectangle(radius: size > .regular ? metrics.largeCornerRadius : metrics.cornerRadius)
    }
}

enum ButtonBorderShapeKey: EnvironmentKey {
    static var defaultValue: ButtonBorderShape { .automatic }
}

extension View {
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        changingEnvironment(named: "buttonBorderShape") { $0[ButtonBorderShapeKey.self] = shape }
    }
}
