open class UINavigationBar: UIView {
    public var standardAppearance: UINavigationBarAppearance =
        UINavigationBarAppearance()
    public var compactAppearance: UINavigationBarAppearance? = nil
    public var scrollEdgeAppearance: UINavigationBarAppearance? = nil
    public var compactScrollEdgeAppearance: UINavigationBarAppearance? = nil
    public var titleTextAttributes: [NSAttributedString.Key: Any]? = nil
    public var largeTitleTextAttributes: [NSAttributedString.Key: Any]? = nil
    public var barTintColor: UIColor? = nil
    /// Reported as "the bar of a UINavigationController".
    public internal(set) var topItem: UINavigationItem?
    @Undrawn("shadowImage") public var shadowImage: UIImage? = nil
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true
    @Undrawn("prefersLargeTitles") public var prefersLargeTitles: Bool = false

    @Undrawn("backIndicatorImage") public var backIndicatorImage: UIImage? = nil
    @Undrawn("backIndicatorTransitionMaskImage") public var backIndicatorTransitionMaskImage: UIImage? = nil

    public func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) { reportIgnored("setBackgroundImage") }
}

open class UITabBar: UIView {
    public var standardAppearance: UITabBarAppearance = UITabBarAppearance()
    public var scrollEdgeAppearance: UITabBarAppearance? = nil
    public var barTintColor: UIColor? = nil
    public var unselectedItemTintColor: UIColor? = nil
    @Undrawn("backgroundImage") public var backgroundImage: UIImage? = nil
    @Undrawn("shadowImage") public var shadowImage: UIImage? = nil
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true

}

public enum UIBarMetrics: Sendable {
    case `default`, compact, defaultPrompt, compactPrompt
}

open class UIToolbar: UIView {
    @Undrawn("barTintColor") public var barTintColor: UIColor? = nil
}
