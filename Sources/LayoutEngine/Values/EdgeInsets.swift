/// Distances inward from the four sides of a rectangle.
public struct EdgeInsets: Hashable, Codable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }

    public init() {
        self.init(top: 0, leading: 0, bottom: 0, trailing: 0)
    }

    package init(_ length: CGFloat, on edges: Edge.Set = .all) {
        self = EdgeInsets(top: length, leading: length, bottom: length, trailing: length).keeping(edges)
    }

    package subscript(edge: Edge) -> CGFloat {
        get {
            switch edge {
            case .top: top
            case .leading: leading
            case .bottom: bottom
            case .trailing: trailing
            }
        }
        set {
            switch edge {
            case .top: top = newValue
            case .leading: leading = newValue
            case .bottom: bottom = newValue
            case .trailing: trailing = newValue
            }
        }
    }

    package var isZero: Bool { self == EdgeInsets() }

    package var total: CGSize { CGSize(width: leading + trailing, height: top + bottom) }

    package func keeping(_ edges: Edge.Set) -> EdgeInsets {
        EdgeInsets(
            top: edges.contains(.top) ? top : 0, leading: edges.contains(.leading) ? leading : 0,
            bottom: edges.contains(.bottom) ? bottom : 0, trailing: edges.contains(.trailing) ? trailing : 0)
    }

    /// Converts between leading and trailing and the screen's left and right.
    package func mirrored(if isRightToLeft: Bool) -> EdgeInsets {
        isRightToLeft ? EdgeInsets(top: top, leading: trailing, bottom: bottom, trailing: leading) : self
    }
}

extension CGRect {
    /// Leading is the left side here.
    package func inset(by insets: EdgeInsets) -> CGRect {
        CGRect(
            x: origin.x + insets.leading, y: origin.y + insets.top,
            width: Swift.max(0, size.width - insets.total.width),
            height: Swift.max(0, size.height - insets.total.height))
    }

    /// Leading is the left side here.
    package func outset(by insets: EdgeInsets) -> CGRect {
        inset(
            by: EdgeInsets(
                top: -insets.top, leading: -insets.leading, bottom: -insets.bottom, trailing: -insets.trailing))
    }

    /// Each corner goes to its nearest pixel, halves upward, so that neighbours never leave a seam.
    package func rounded(toScale scale: CGFloat) -> CGRect {
        // The allowance keeps a half that arithmetic left a hair short from going down.
        func snap(_ value: CGFloat) -> CGFloat { (value * scale + 0.500001).rounded(.down) / scale }
        let (x, y) = (snap(origin.x), snap(origin.y))
        return CGRect(x: x, y: y, width: snap(origin.x + size.width) - x, height: snap(origin.y + size.height) - y)
    }
}
