/// What a parent offers a child: zero asks for its least size, infinity for its greatest and nil for its ideal.
public struct ProposedViewSize: Equatable, Sendable {
    public var width: CGFloat?
    public var height: CGFloat?

    public static var zero: ProposedViewSize { ProposedViewSize(width: 0, height: 0) }
    public static var unspecified: ProposedViewSize { ProposedViewSize(width: nil, height: nil) }
    public static var infinity: ProposedViewSize { ProposedViewSize(width: .infinity, height: .infinity) }

    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    public init(_ size: CGSize) {
        self.init(width: size.width, height: size.height)
    }

    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    package init(_ axis: Axis, along: CGFloat?, across: CGFloat?) {
        self.init(width: axis == .horizontal ? along : across, height: axis == .horizontal ? across : along)
    }

    package subscript(axis: Axis) -> CGFloat? {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    package func reduced(by size: CGSize) -> ProposedViewSize {
        ProposedViewSize(width: width.map { max(0, $0 - size.width) }, height: height.map { max(0, $0 - size.height) })
    }
}
