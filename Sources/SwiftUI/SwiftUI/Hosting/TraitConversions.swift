import UIKit

extension UIUserInterfaceStyle {
    public init(_ scheme: ColorScheme?) { self = scheme.map { $0 == .dark ? .dark : .light } ?? .unspecified }
}

extension ColorScheme {
    public init?(_ style: UIUserInterfaceStyle) {
        guard style != .unspecified else { return nil }
        self = style == .dark ? .dark : .light
    }
}

extension UIContentSizeCategory {
    public init(_ size: DynamicTypeSize?) { self.init(index: size.flatMap(DynamicTypeSize.allCases.firstIndex)) }
}

extension DynamicTypeSize {
    public init?(_ category: UIContentSizeCategory) {
        guard let index = category.index else { return nil }
        self = Self.allCases[index]
    }
}

extension NSDirectionalEdgeInsets {
    public init(_ insets: EdgeInsets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }
}
