/// What UIKit's appearance proxies ask of a bar in one state: over content, or at its edge.
@MainActor
struct BarAppearance {
    private(set) var isFrosted: Bool
    private(set) var color: Color?
    private(set) var separator: Color?

    private init(_ appearance: UIBarAppearance?) {
        isFrosted = appearance?.isFrosted ?? false
        color = appearance?.backgroundColor.map(Color.init(uiColor:))
        separator = appearance?.shadowColor.map(Color.init(uiColor:))
    }

    mutating func dropSystemBackground(keepsFill: Bool) {
        (isFrosted, separator) = (isFrosted && keepsFill, nil)
    }

    /// As it is where no proxy has a say.
    init(overContent: Bool) {
        self.init(overContent ? UIBarAppearance() : nil)
    }

    init(_ bar: UINavigationBar, overContent: Bool, isShort: Bool) {
        self.init(bar.appearance(overContent: overContent, isShort: isShort))
        if overContent { color = color ?? bar.barTintColor.map(Color.init(uiColor:)) }
    }

    init(_ bar: UITabBar, overContent: Bool) {
        self.init(overContent ? bar.standardAppearance : bar.scrollEdgeAppearance)
        color = color ?? ((overContent ? bar.barTintColor : nil) ?? bar.backgroundColor).map(Color.init(uiColor:))
    }
}

extension UINavigationBar {
    fileprivate func appearance(overContent: Bool, isShort: Bool) -> UINavigationBarAppearance? {
        overContent
            ? (isShort ? compactAppearance : nil) ?? standardAppearance
            : (isShort ? compactScrollEdgeAppearance : nil) ?? scrollEdgeAppearance
    }

    func titleAttributes(isLarge: Bool, overContent: Bool, isShort: Bool) -> [NSAttributedString.Key: Any] {
        let look = appearance(overContent: overContent, isShort: isShort) ?? standardAppearance
        let buttons = [look.buttonAppearance, look.doneButtonAppearance]
        if buttons.contains(where: { !$0.normal.titleTextAttributes.isEmpty }) {
            Fidelity.approximate("UIBarButtonItemAppearance")
        }
        let own = isLarge ? look.largeTitleTextAttributes : look.titleTextAttributes
        return own.merging((isLarge ? largeTitleTextAttributes : titleTextAttributes) ?? [:]) { own, _ in own }
    }
}

extension UITabBar {
    func itemAppearance(isSelected: Bool, isInline: Bool, isNarrow: Bool) -> UIBarItemStateAppearance {
        let look = scrollEdgeAppearance ?? standardAppearance
        let inline = isNarrow ? look.compactInlineLayoutAppearance : look.inlineLayoutAppearance
        let item = isInline ? inline : look.stackedLayoutAppearance
        return isSelected ? item.selected : item.normal
    }
}
