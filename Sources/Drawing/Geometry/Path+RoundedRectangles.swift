public enum RoundedCornerStyle: Hashable, Sendable {
    case circular, continuous
}

public struct RectangleCornerRadii: Equatable, Sendable {
    public var topLeading: CGFloat
    public var bottomLeading: CGFloat
    public var bottomTrailing: CGFloat
    public var topTrailing: CGFloat

    public init(
        topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
    ) {
        self.topLeading = topLeading
        self.bottomLeading = bottomLeading
        self.bottomTrailing = bottomTrailing
        self.topTrailing = topTrailing
    }
}

extension Path {
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        var size = CGSize(width: min(cornerSize.width, rect.width / 2), height: min(cornerSize.height, rect.height / 2))
        if cornerSize.width == cornerSize.height {
            let radius = min(size.width, size.height)
            size = CGSize(width: radius, height: radius)
        }
        guard size.width > 0, size.height > 0 else {
            self.init(rect)
            return
        }
        self.init(rect, corners: [size, size, size, size], style: style)
    }

    public init(
        roundedRect rect: CGRect, cornerRadii radii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous
    ) {
        let limit = min(rect.width, rect.height) / 2
        let corners = [radii.bottomTrailing, radii.bottomLeading, radii.topLeading, radii.topTrailing].map { radius in
            let fitted = max(0, min(radius, limit))
            return CGSize(width: fitted, height: fitted)
        }
        self.init(rect, corners: corners, style: style)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerRadii: cornerRadii, style: style), transform: transform)
    }

    /// Runs clockwise from the middle of the right side. `corners` is in that order, from the bottom right.
    private init(_ rect: CGRect, corners: [CGSize], style: RoundedCornerStyle) {
        self.init()
        guard !rect.isNull else { return }
        elements.reserveCapacity(18)
        let (left, right, top, bottom) = (rect.minX, rect.maxX, rect.minY, rect.maxY)
        let rightRoom = Self.room(side: rect.height, radii: corners[3].height + corners[0].height)
        let bottomRoom = Self.room(side: rect.width, radii: corners[0].width + corners[1].width)
        let leftRoom = Self.room(side: rect.height, radii: corners[1].height + corners[2].height)
        let topRoom = Self.room(side: rect.width, radii: corners[2].width + corners[3].width)
        let firstReach = corners[0].height * (style == .circular ? 1 : 1 + Self.easing * rightRoom)
        let lastReach = corners[3].height * (style == .circular ? 1 : 1 + Self.easing * rightRoom)
        move(to: CGPoint(x: right, y: max(top + lastReach, min(rect.midY, bottom - firstReach))))
        addCorner(
            at: CGPoint(x: right, y: bottom), back: CGPoint(x: 0, y: -corners[0].height),
            onward: CGPoint(x: -corners[0].width, y: 0), room: (rightRoom, bottomRoom), style: style)
        addCorner(
            at: CGPoint(x: left, y: bottom), back: CGPoint(x: corners[1].width, y: 0),
            onward: CGPoint(x: 0, y: -corners[1].height), room: (bottomRoom, leftRoom), style: style)
        addCorner(
            at: CGPoint(x: left, y: top), back: CGPoint(x: 0, y: corners[2].height),
            onward: CGPoint(x: corners[2].width, y: 0), room: (leftRoom, topRoom), style: style)
        addCorner(
            at: CGPoint(x: right, y: top), back: CGPoint(x: -corners[3].width, y: 0),
            onward: CGPoint(x: 0, y: corners[3].height), room: (topRoom, rightRoom), style: style)
        closeSubpath()
    }

    /// How far past its radius, in radii, a continuous corner runs along a side.
    private static let easing: CGFloat = 0.528665

    /// The share of that run for which a side has room. With none, the corner is all but a circle.
    private static func room(side: CGFloat, radii: CGFloat) -> CGFloat {
        radii > 0 ? max(0, min(1, (side - radii) / (radii * easing))) : 1
    }

    /// `back` and `onward` point from the corner along its two sides, and are one radius long.
    private mutating func addCorner(
        at corner: CGPoint, back: CGPoint, onward: CGPoint, room: (back: CGFloat, onward: CGFloat),
        style: RoundedCornerStyle
    ) {
        func point(_ a: CGFloat, _ b: CGFloat) -> CGPoint { corner + back * a + onward * b }
        if back.x == 0 && back.y == 0 { return addLine(to: corner) }
        switch style {
        case .circular:
            addLine(to: point(1, 0))
            addCurve(to: point(0, 1), control1: point(0.447715, 0), control2: point(0, 0.447715))
        case .continuous:
            addLine(to: point(1 + Self.easing * room.back, 0))
            addCurve(
                to: point(0.631494, 0.074911), control1: point(0.96 + 0.128493 * room.back, 0),
                control2: point(0.82 + 0.048407 * room.back, 0))
            addCurve(
                to: point(0.074911, 0.631494), control1: point(0.372824, 0.169059), control2: point(0.169059, 0.372824))
            addCurve(
                to: point(0, 1 + Self.easing * room.onward), control1: point(0, 0.82 + 0.048407 * room.onward),
                control2: point(0, 0.96 + 0.128493 * room.onward))
        }
    }
}
