public struct HorizontalAlignment: Equatable, Sendable {
    package let key: AlignmentKey

    public static let leading: HorizontalAlignment = HorizontalAlignment(key: .edge(.horizontal, fraction: 0))
    public static let center: HorizontalAlignment = HorizontalAlignment(key: .edge(.horizontal, fraction: 0.5))
    public static let trailing: HorizontalAlignment = HorizontalAlignment(key: .edge(.horizontal, fraction: 1))

    public init(_ id: any AlignmentID.Type) {
        key = .custom(.horizontal, id)
    }

    package init(key: AlignmentKey) {
        self.key = key
    }
}

public struct VerticalAlignment: Equatable, Sendable {
    package let key: AlignmentKey

    public static let top: VerticalAlignment = VerticalAlignment(key: .edge(.vertical, fraction: 0))
    public static let center: VerticalAlignment = VerticalAlignment(key: .edge(.vertical, fraction: 0.5))
    public static let bottom: VerticalAlignment = VerticalAlignment(key: .edge(.vertical, fraction: 1))
    public static let firstTextBaseline: VerticalAlignment = VerticalAlignment(key: .firstBaseline)
    public static let lastTextBaseline: VerticalAlignment = VerticalAlignment(key: .lastBaseline)

    public init(_ id: any AlignmentID.Type) {
        key = .custom(.vertical, id)
    }

    package init(key: AlignmentKey) {
        self.key = key
    }
}

/// A guide on each axis.
public struct Alignment: Equatable, Sendable {
    public var horizontal: HorizontalAlignment
    public var vertical: VerticalAlignment

    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
    public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
    public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
    public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
    public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
    public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
    public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
    public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
    public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)
    public static let centerFirstTextBaseline: Alignment = Alignment(horizontal: .center, vertical: .firstTextBaseline)
    public static let centerLastTextBaseline: Alignment = Alignment(horizontal: .center, vertical: .lastTextBaseline)
    public static let leadingFirstTextBaseline: Alignment = Alignment(
        horizontal: .leading, vertical: .firstTextBaseline)
    public static let leadingLastTextBaseline: Alignment = Alignment(horizontal: .leading, vertical: .lastTextBaseline)
    public static let trailingFirstTextBaseline: Alignment = Alignment(
        horizontal: .trailing, vertical: .firstTextBaseline)
    public static let trailingLastTextBaseline: Alignment = Alignment(
        horizontal: .trailing, vertical: .lastTextBaseline)

    package subscript(axis: Axis) -> AlignmentKey {
        axis == .horizontal ? horizontal.key : vertical.key
    }

    package var usesEdgesOnly: Bool { horizontal.key.isEdge && vertical.key.isEdge }

    /// The name as it is written in a scene.
    package var name: String {
        let (x, y) = (horizontal.key.name, vertical.key.name)
        if !usesEdgesOnly { return "\(x), \(y)" }
        if x == "center" { return y }
        return y == "center" ? x : y + x.capitalized
    }
}
