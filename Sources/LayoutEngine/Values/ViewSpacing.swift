/// The gaps that a view prefers beside each of its edges.
public struct ViewSpacing: Equatable, Sendable {
    package struct Preference: Equatable, Sendable {
        /// Something other than text lies at the edge.
        var isPlain: Bool = false
        /// A spacer lies at the edge, and wants no gap.
        var isClosed: Bool = false
        /// The gaps that text at the edge wants to other text and to any other view. Negative where there is none.
        var toText: CGFloat = -1
        var toView: CGFloat = -1

        static var plain: Preference { Preference(isPlain: true) }

        var hasText: Bool { toView >= 0 }

        mutating func formUnion(_ other: Preference) {
            isPlain = isPlain || other.isPlain
            isClosed = isClosed || other.isClosed
            toText = max(toText, other.toText)
            toView = max(toView, other.toView)
        }
    }

    package static var standardGap: CGFloat { 8 }

    public static var zero: ViewSpacing { ViewSpacing(closing: .all) }

    package static var plain: ViewSpacing {
        var spacing = ViewSpacing()
        spacing.reset(.all)
        return spacing
    }

    private var top = Preference()
    private var leading = Preference()
    private var bottom = Preference()
    private var trailing = Preference()

    public init() {}

    package init(closing edges: Edge.Set) {
        modify(edges) { preference, _ in preference.isClosed = true }
    }

    /// The preferences of a text whose font has these metrics. `descent` is positive.
    package init(ascent: CGFloat, descent: CGFloat, capHeight: CGFloat, leading extra: CGFloat, scale: CGFloat) {
        func pixels(_ value: CGFloat) -> CGFloat { (value * scale - 0.0001).rounded(.up) / scale }
        let tenth = pixels((ascent + descent) / 10)
        top = Preference(toText: max(0, pixels(extra)), toView: descent + tenth)
        bottom = Preference(toText: 0, toView: max(ascent + descent + tenth - capHeight, descent + tenth))
        (leading, trailing) = (.plain, .plain)
    }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        modify(edges) { preference, edge in preference.formUnion(other[edge]) }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        let (before, after) = axis == .vertical ? (bottom, next.top) : (trailing, next.leading)
        var gap: CGFloat = -1
        if before.hasText, after.hasText { gap = after.toText }
        if before.isPlain, after.hasText { gap = max(gap, after.toView) }
        if before.hasText, after.isPlain { gap = max(gap, before.toView) }
        if gap >= 0 { return gap }
        return before.isClosed || after.isClosed ? 0 : Self.standardGap
    }

    /// Forgets everything about the edges, as padding does.
    package mutating func reset(_ edges: Edge.Set) {
        modify(edges) { preference, _ in preference = .plain }
    }

    /// Forgets the text at the edges, as a frame does. A spacer's zero gap survives.
    package mutating func eraseText(_ edges: Edge.Set) {
        modify(edges) { preference, _ in
            if preference.hasText { preference = Preference(isPlain: true, isClosed: preference.isClosed) }
        }
    }

    private subscript(edge: Edge) -> Preference {
        switch edge {
        case .top: top
        case .leading: leading
        case .bottom: bottom
        case .trailing: trailing
        }
    }

    private mutating func modify(_ edges: Edge.Set, _ change: (inout Preference, Edge) -> Void) {
        if edges.contains(edge: .top) { change(&top, .top) }
        if edges.contains(edge: .leading) { change(&leading, .leading) }
        if edges.contains(edge: .bottom) { change(&bottom, .bottom) }
        if edges.contains(edge: .trailing) { change(&trailing, .trailing) }
    }
}
