open class UINavigationBar: UIView {
    public var standardAppearance: UINavigationBarAppearance {
        get { ownAppearance ?? legacy.appearance }
        set { ownAppearance = newValue }
    }
    private var ownAppearance: UINavigationBarAppearance?
    private let legacy: LegacyBar<UINavigationBarAppearance> = LegacyBar(appearance: UINavigationBarAppearance())
    public var compactAppearance: UINavigationBarAppearance? = nil
    public var scrollEdgeAppearance: UINavigationBarAppearance? = nil
    public var compactScrollEdgeAppearance: UINavigationBarAppearance? = nil
    public var titleTextAttributes: [NSAttributedString.Key: Any]? = nil
    public var largeTitleTextAttributes: [NSAttributedString.Key: Any]? = nil
    public var barTintColor: UIColor? = nil
    /// It has no effect but as its controller's item.
    public internal(set) var topItem: UINavigationItem?
    public var shadowImage: UIImage? { didSet { legacy.setShadow(shadowImage, of: self) } }
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true
    @Undrawn("barStyle") public var barStyle: UIBarStyle = .default
    @Shown("prefersLargeTitles") public var prefersLargeTitles: Bool = false

    public var backIndicatorImage: UIImage?
    /// It has no effect at rest.
    public var backIndicatorTransitionMaskImage: UIImage?

    public func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) {
        if metrics == .default { legacy.setBackground(image, of: self) } else { reportIgnored("setBackgroundImage") }
    }

    /// A controller's own bar, which starts with this proxy's settings.
    func twin() -> UINavigationBar {
        let bar = UINavigationBar()
        (bar.ownAppearance, bar.compactAppearance) = (ownAppearance, compactAppearance)
        bar.legacy.appearance.take(from: legacy.appearance)
        (bar.scrollEdgeAppearance, bar.compactScrollEdgeAppearance) = (
            scrollEdgeAppearance, compactScrollEdgeAppearance
        )
        bar.backIndicatorImage = backIndicatorImage
        (bar.titleTextAttributes, bar.largeTitleTextAttributes) = (titleTextAttributes, largeTitleTextAttributes)
        (bar.barTintColor, bar.backgroundColor, bar.prefersLargeTitles) = (
            barTintColor, backgroundColor, prefersLargeTitles
        )
        return bar
    }
}

open class UITabBar: UIView {
    public var standardAppearance: UITabBarAppearance {
        get { ownAppearance ?? legacy.appearance }
        set { ownAppearance = newValue }
    }
    private var ownAppearance: UITabBarAppearance?
    private let legacy: LegacyBar<UITabBarAppearance> = LegacyBar(appearance: UITabBarAppearance())
    public var scrollEdgeAppearance: UITabBarAppearance? = nil
    public var barTintColor: UIColor? = nil
    public var unselectedItemTintColor: UIColor? = nil
    public var backgroundImage: UIImage? { didSet { legacy.setBackground(backgroundImage, of: self) } }
    public var shadowImage: UIImage? { didSet { legacy.setShadow(shadowImage, of: self) } }
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true
    @Undrawn("barStyle") public var barStyle: UIBarStyle = .default

    /// A controller's own bar, which starts with this proxy's settings.
    func twin() -> UITabBar {
        let bar = UITabBar()
        (bar.standardAppearance, bar.scrollEdgeAppearance) = (standardAppearance, scrollEdgeAppearance)
        (bar.barTintColor, bar.unselectedItemTintColor) = (barTintColor, unselectedItemTintColor)
        (bar.backgroundColor, bar.isHidden) = (backgroundColor, isHidden)
        return bar
    }
}

/// The settings from before iOS 13, which count for a bar that has been given no appearance.
@MainActor
private struct LegacyBar<Appearance: UIBarAppearance> {
    let appearance: Appearance

    /// Apps give an empty picture to take the line away.
    func setShadow(_ image: UIImage?, of bar: UIView) {
        if image?.size ?? .zero != .zero { bar.reportIgnored("shadowImage") }
        appearance.shadowColor = image == nil ? .separator : nil
    }

    func setBackground(_ image: UIImage?, of bar: UIView) {
        if image?.size ?? .zero != .zero { bar.reportIgnored("backgroundImage") }
        appearance.isFrosted = image == nil
    }

}

public enum UIBarStyle: Sendable { case `default`, black }

public enum UIBarMetrics: Sendable {
    case `default`, compact, defaultPrompt, compactPrompt
}

open class UIToolbar: UIView {
    @Undrawn("barStyle") public var barStyle: UIBarStyle = .default
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true
    @Undrawn("standardAppearance") public var standardAppearance: UIToolbarAppearance = UIToolbarAppearance()
    @Undrawn("scrollEdgeAppearance") public var scrollEdgeAppearance: UIToolbarAppearance? = nil
    @Undrawn("barTintColor") public var barTintColor: UIColor? = nil
    /// They show over the keyboard. Anywhere else a placeholder stands for the bar.
    open var items: [UIBarButtonItem]?

    /// `animated` has no effect.
    open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
}
