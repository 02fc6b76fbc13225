/// A type whose named values, such as `.red`, generated code can look up in a slot. See `SwappableMembers`.
public protocol _Swappable {
    static var _named: [String: Self] { get }
}

extension _Swappable {
    /// Generated code calls this on one name of the family, so that the compiler infers the type as it would have.
    public func _live(_ slot: Int) -> Self {
        LiveSource.literal(slot).flatMap { Self._named[$0] } ?? self
    }
}

extension Color: _Swappable {
    public static let _named: [String: Self] = [
        "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal, "cyan": .cyan,
        "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink, "brown": .brown, "white": .white,
        "gray": .gray, "black": .black, "clear": .clear, "primary": .primary, "secondary": .secondary,
    ]
}

extension HierarchicalShapeStyle: _Swappable {
    public static let _named: [String: Self] = ["primary": .primary, "secondary": .secondary]
}

extension Font: _Swappable {
    public static let _named: [String: Self] = [
        "largeTitle": .largeTitle, "title": .title, "title2": .title2, "title3": .title3, "headline": .headline,
        "subheadline": .subheadline, "body": .body, "callout": .callout, "footnote": .footnote, "caption": .caption,
        "caption2": .caption2,
    ]
}

extension Font.TextStyle: _Swappable {
    public static let _named: [String: Self] = [
        "largeTitle": .largeTitle, "title": .title, "title2": .title2, "title3": .title3, "headline": .headline,
        "subheadline": .subheadline, "body": .body, "callout": .callout, "footnote": .footnote, "caption": .caption,
        "caption2": .caption2,
    ]
}

extension Font.Weight: _Swappable {
    public static let _named: [String: Self] = [
        "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
        "semibold": .semibold, "bold": .bold, "heavy": .heavy,
    ]
}

extension Alignment: _Swappable {
    public static let _named: [String: Self] = [
        "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing, "topLeading": .topLeading,
        "topTrailing": .topTrailing, "bottomLeading": .bottomLeading, "bottomTrailing": .bottomTrailing,
    ]
}

extension UnitPoint: _Swappable {
    public static let _named: [String: Self] = [
        "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing, "topLeading": .topLeading,
        "topTrailing": .topTrailing, "bottomLeading": .bottomLeading, "bottomTrailing": .bottomTrailing,
    ]
}

extension VerticalAlignment: _Swappable {
    public static let _named: [String: Self] = ["top": .top, "bottom": .bottom]
}

extension VerticalEdge: _Swappable {
    public static let _named: [String: Self] = ["top": .top, "bottom": .bottom]
}

extension VerticalEdge.Set: _Swappable {
    public static let _named: [String: Self] = ["top": .top, "bottom": .bottom]
}

extension HorizontalAlignment: _Swappable {
    public static let _named: [String: Self] = ["leading": .leading, "trailing": .trailing]
}

extension HorizontalEdge: _Swappable {
    public static let _named: [String: Self] = ["leading": .leading, "trailing": .trailing]
}

extension TextAlignment: _Swappable {
    public static let _named: [String: Self] = ["leading": .leading, "trailing": .trailing]
}

extension Edge: _Swappable {
    public static let _named: [String: Self] = [
        "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing,
    ]
}

extension Edge.Set: _Swappable {
    public static let _named: [String: Self] = [
        "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing, "horizontal": .horizontal,
        "vertical": .vertical,
    ]
}

extension Axis: _Swappable {
    public static let _named: [String: Self] = ["horizontal": .horizontal, "vertical": .vertical]
}

extension Axis.Set: _Swappable {
    public static let _named: [String: Self] = ["horizontal": .horizontal, "vertical": .vertical]
}

extension ContentMode: _Swappable {
    public static let _named: [String: Self] = ["fit": .fit, "fill": .fill]
}

extension Material: _Swappable {
    public static let _named: [String: Self] = [
        "ultraThinMaterial": .ultraThinMaterial, "thinMaterial": .thinMaterial, "regularMaterial": .regularMaterial,
        "thickMaterial": .thickMaterial, "ultraThickMaterial": .ultraThickMaterial,
    ]
}
