public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

public enum UIUserInterfaceSizeClass: Int, Sendable {
    case unspecified, compact, regular
}

public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }
public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}
public enum UILegibilityWeight: Int, Sendable {
    case unspecified = -1
    case regular, bold
}

/// The simulated device's traits, with a style and a text size of its own.
public final class UITraitCollection: Sendable {
    public let userInterfaceStyle: UIUserInterfaceStyle
    public let preferredContentSizeCategory: UIContentSizeCategory

    public static var current: UITraitCollection {
        UITraitCollection(
            userInterfaceStyle: UIKitHost.current.isDark ? .dark : .light,
            preferredContentSizeCategory: UIKitHost.current.contentSize)
    }

    public init(
        userInterfaceStyle: UIUserInterfaceStyle = .unspecified,
        preferredContentSizeCategory: UIContentSizeCategory = .unspecified
    ) {
        self.preferredContentSizeCategory = preferredContentSizeCategory
        self.userInterfaceStyle = userInterfaceStyle
    }

    public convenience init(traitsFrom all: [UITraitCollection]) {
        self.init(
            userInterfaceStyle: all.map(\.userInterfaceStyle).last { $0 != .unspecified } ?? .unspecified,
            preferredContentSizeCategory: all.map(\.preferredContentSizeCategory).last { $0 != .unspecified }
                ?? .unspecified)
    }

    public func performAsCurrent(_ actions: () -> Void) {
        let host = UIKitHost.current
        let wasDark = exchange(
            &host.isDark, with: userInterfaceStyle == .unspecified ? host.isDark : userInterfaceStyle == .dark)
        defer { host.isDark = wasDark }
        actions()
    }

    public var userInterfaceIdiom: UIUserInterfaceIdiom { UIKitHost.current.isPad ? .pad : .phone }

    public var displayScale: CGFloat { UIKitHost.current.screenScale }

    /// Among iPhones, only the largest are regular, and only on their side.
    public var horizontalSizeClass: UIUserInterfaceSizeClass {
        UIKitHost.current.isPad || UIKitHost.current.screenSize.width >= 896 ? .regular : .compact
    }

    public var verticalSizeClass: UIUserInterfaceSizeClass {
        UIKitHost.current.isPad || UIKitHost.current.screenSize.height > UIKitHost.current.screenSize.width
            ? .regular : .compact
    }

    public var layoutDirection: UIUserInterfaceLayoutDirection {
        UIKitHost.current.isRightToLeft ? .rightToLeft : .leftToRight
    }

    public var accessibilityContrast: UIAccessibilityContrast {
        UIAccessibility.isDarkerSystemColorsEnabled ? .high : .normal
    }

    public var legibilityWeight: UILegibilityWeight { UIAccessibility.isBoldTextEnabled ? .bold : .regular }

    public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
        userInterfaceStyle != other?.userInterfaceStyle
    }
}
