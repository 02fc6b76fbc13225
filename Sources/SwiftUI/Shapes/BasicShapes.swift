/// A built-in shape. Its inset form is the same shape in a smaller rectangle, with tighter corners.
package nonisolated protocol BasicShape: InsettableShape, Sendable {
    func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path
}

extension BasicShape {
    package func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path { path(in: rect) }

    public static var _sizesAlike: Bool { true }

    public func inset(by amount: CGFloat) -> _InsetShape<Self> {
        _InsetShape(base: self, amount: amount) { $0.path(in: $1, tightenedBy: $2) }
    }
}

public struct _InsetShape<Base: Shape>: InsettableShape {
    fileprivate var base: Base
    fileprivate var amount: CGFloat
    fileprivate let outline: (Base, CGRect, CGFloat) -> Path

    public static var _sizesAlike: Bool { Base._sizesAlike }

    public var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
        get { AnimatablePair(base.animatableData, amount) }
        set { (base.animatableData, amount) = (newValue.first, newValue.second) }
    }

    public func path(in rect: CGRect) -> Path {
        let inner = rect.insetBy(dx: min(amount, rect.width / 2), dy: min(amount, rect.height / 2))
        return outline(base, inner, amount)
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

    public func inset(by more: CGFloat) -> _InsetShape<Base> {
        _InsetShape(base: base, amount: amount + more, outline: outline)
    }
}

public struct Rectangle: BasicShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }
}

public struct Ellipse: BasicShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
}

public struct Circle: BasicShape {
    public init() {}

    public func path(in rect: CGRect) -> Path {
        let side = min(rect.width, rect.height)
        return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let side = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
        return CGSize(width: side, height: side)
    }
}

public struct Capsule: BasicShape {
    public var style: RoundedCornerStyle

    public init(style: RoundedCornerStyle = .continuous) {
        self.style = style
    }

    public func path(in rect: CGRect) -> Path {
        Path(roundedRect: rect, cornerRadius: min(rect.width, rect.height) / 2, style: style)
    }
}

public struct RoundedRectangle: BasicShape {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public var animatableData: CGSize.AnimatableData {
        get { cornerSize.animatableData }
        set { cornerSize.animatableData = newValue }
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, tightenedBy: 0) }

    package func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path {
        let size = CGSize(width: cornerSize.width - amount, height: cornerSize.height - amount)
        return Path(roundedRect: rect, cornerSize: size, style: style)
    }
}

public struct UnevenRoundedRectangle: BasicShape {
    public var cornerRadii: RectangleCornerRadii
    public var style: RoundedCornerStyle

    public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.cornerRadii = cornerRadii
        self.style = style
    }

    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) {
        cornerRadii = RectangleCornerRadii(
            topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
            topTrailing: topTrailingRadius)
        self.style = style
    }

    public var animatableData: RectangleCornerRadii.AnimatableData {
        get { cornerRadii.animatableData }
        set { cornerRadii.animatableData = newValue }
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, tightenedBy: 0) }

    package func path(in rect: CGRect, tightenedBy amount: CGFloat) -> Path {
        let radii = RectangleCornerRadii(
            topLeading: cornerRadii.topLeading - amount, bottomLeading: cornerRadii.bottomLeading - amount,
            bottomTrailing: cornerRadii.bottomTrailing - amount, topTrailing: cornerRadii.topTrailing - amount)
        return Path(roundedRect: rect, cornerRadii: radii, style: style)
    }
}

/// Outside a widget this is a rectangle. `containerShape`, which would change that, reports that it is ignored.
public struct ContainerRelativeShape: BasicShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }
}

extension Shape where Self == Rectangle {
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerSize: cornerSize, style: style)
    }

    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadius: cornerRadius, style: style)
    }

    public static var buttonBorder: Self { Self(cornerRadius: 7) }
}

extension Shape where Self == UnevenRoundedRectangle {
    public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadii: cornerRadii, style: style)
    }

    public static func rect(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) -> Self {
        Self(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
    }
}

extension Shape where Self == Capsule {
    public static var capsule: Capsule { Capsule() }

    public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == Ellipse {
    public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Circle {
    public static var circle: Circle { Circle() }
}

extension Shape where Self == ContainerRelativeShape {
    public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}
