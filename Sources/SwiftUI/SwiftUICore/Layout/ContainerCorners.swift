/// The room that system controls and rounding take from each corner of a container.
public struct RectangleCornerInsets: Hashable, Sendable {
    public var topLeading: CGSize
    public var topTrailing: CGSize
    public var bottomLeading: CGSize
    public var bottomTrailing: CGSize

    public init(
        topLeading: CGSize = .zero, topTrailing: CGSize = .zero, bottomLeading: CGSize = .zero,
        bottomTrailing: CGSize = .zero
    ) {
        (self.topLeading, self.topTrailing) = (topLeading, topTrailing)
        (self.bottomLeading, self.bottomTrailing) = (bottomLeading, bottomTrailing)
    }
}

extension GeometryProxy {
    /// No window here has controls in a corner. What iOS allows for rounding is not published.
    public var containerCornerInsets: RectangleCornerInsets {
        Fidelity.approximate("containerCornerInsets")
        return RectangleCornerInsets()
    }
}

extension View {
    public func containerCornerOffset(_ edges: Edge.Set, sizeToFit: Bool = false) -> some View {
        ignoring("containerCornerOffset")
    }
}
