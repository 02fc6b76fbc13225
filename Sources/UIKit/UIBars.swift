open class UINavigationBar: UIView {
    @Undrawn("standardAppearance") public var standardAppearance: UINavigationBarAppearance =
        UINavigationBarAppearance()
    @Undrawn("compactAppearance") public var compactAppearance: UINavigationBarAppearance? = nil
    @Undrawn("scrollEdgeAppearance") public var scrollEdgeAppearance: UINavigationBarAppearance? = nil
    @Undrawn("compactScrollEdgeAppearance") public var compactScrollEdgeAppearance: UINavigationBarAppearance? = nil
    @Undrawn("titleTextAttributes") public var titleTextAttributes: [NSAttributedString.Key: Any]? = nil
    @Undrawn("largeTitleTextAttributes") public var largeTitleTextAttributes: [NSAttributedString.Key: Any]? = nil
    @Undrawn("barTintColor") public var barTintColor: UIColor? = nil
    @Undrawn("shadowImage") public var shadowImage: UIImage? = nil
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true
    @Undrawn("prefersLargeTitles") public var prefersLargeTitles: Bool = false

    @Undrawn("backIndicatorImage") public var backIndicatorImage: UIImage? = nil
    @Undrawn("backIndicatorTransitionMaskImage") public var backIndicatorTransitionMaskImage: UIImage? = nil

    public func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) { reportIgnored("setBackgroundImage") }
}

open class UITabBar: UIView {
    @Undrawn("standardAppearance") public var standardAppearance: UITabBarAppearance = UITabBarAppearance()
    @Undrawn("scrollEdgeAppearance") public var scrollEdgeAppearance: UITabBarAppearance? = nil
    @Undrawn("barTintColor") public var barTintColor: UIColor? = nil
    @Undrawn("unselectedItemTintColor") public var unselectedItemTintColor: UIColor? = nil
    @Undrawn("backgroundImage") public var backgroundImage: UIImage? = nil
    @Undrawn("shadowImage") public var shadowImage: UIImage? = nil
    @Undrawn("isTranslucent") public var isTranslucent: Bool = true

    override func reportIgnored(_ name: String) {
        if name != "isHidden" { super.reportIgnored(name) }
    }
}

public enum UIBarMetrics: Sendable {
    case `default`, compact, defaultPrompt, compactPrompt
}

public final class UIBlurEffect: Sendable {
    public enum Style: Sendable {
        case extraLight, light, dark, regular, prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
        case systemChromeMaterialLight, systemChromeMaterialDark
    }

    public init(style: Style) {}
}

/// Appearances are only described here. Giving one to a bar is what gets reported.
open class UIBarAppearance {
    public var backgroundColor: UIColor?
    public var backgroundEffect: UIBlurEffect?
    public var backgroundImage: UIImage?
    public var shadowColor: UIColor?
    public var shadowImage: UIImage?

    public init() {}

    public func configureWithDefaultBackground() { (backgroundColor, shadowColor) = (nil, .separator) }

    public func configureWithOpaqueBackground() { (backgroundColor, shadowColor) = (.systemBackground, .separator) }

    public func configureWithTransparentBackground() { (backgroundColor, shadowColor) = (nil, nil) }
}

public final class UINavigationBarAppearance: UIBarAppearance {
    public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
    public var titlePositionAdjustment: UIOffset = .zero
    public var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    public var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    public var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    public private(set) var backIndicatorImage: UIImage?

    public func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) { backIndicatorImage = image }
}

public final class UITabBarAppearance: UIBarAppearance {
    public var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    public var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    public var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
}

public final class UIBarItemStateAppearance {
    public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    public var titlePositionAdjustment: UIOffset = .zero
    public var iconColor: UIColor?
    public var badgeBackgroundColor: UIColor?
}

public final class UIBarButtonItemAppearance {
    public enum Style: Sendable {
        case plain, done
    }

    public let normal: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let highlighted: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let disabled: UIBarItemStateAppearance = UIBarItemStateAppearance()

    public init(style: Style = .plain) {}
}

public final class UITabBarItemAppearance {
    public let normal: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let selected: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let disabled: UIBarItemStateAppearance = UIBarItemStateAppearance()

    public init() {}
}

open class UIToolbar: UIView {
    @Undrawn("barTintColor") public var barTintColor: UIColor? = nil
}

open class UISearchBar: UIView {
    @Undrawn("barTintColor") public var barTintColor: UIColor? = nil
}
