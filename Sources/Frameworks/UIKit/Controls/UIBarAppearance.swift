/// The colours of a bar are drawn, and its other settings are reported.
open class UIBarAppearance {
    public var backgroundColor: UIColor?
    public var backgroundEffect: UIBlurEffect? {
        didSet {
            isFrosted = backgroundEffect != nil
            if backgroundEffect?.style ?? .systemChromeMaterial != .systemChromeMaterial {
                Fidelity.approximate("UIBarAppearance.backgroundEffect", lasts: true)
            }
        }
    }
    public var backgroundImage: UIImage? {
        didSet {
            if backgroundImage?.size ?? .zero != .zero {
                Fidelity.ignore("UIBarAppearance.backgroundImage", lasts: true)
            }
        }
    }
    public var shadowColor: UIColor? = .separator
    public var shadowImage: UIImage? {
        didSet {
            if shadowImage?.size ?? .zero != .zero { Fidelity.ignore("UIBarAppearance.shadowImage", lasts: true) }
        }
    }
    /// Whether the bar's material lies under its colour.
    package internal(set) var isFrosted: Bool = true

    public required init() {}

    /// `idiom` has no effect.
    public convenience init(idiom: UIUserInterfaceIdiom) { self.init() }

    public convenience init(barAppearance other: UIBarAppearance) {
        self.init()
        take(from: other)
    }

    public func copy() -> Self {
        let twin = Self()
        twin.take(from: self)
        return twin
    }

    func take(from other: UIBarAppearance) {
        (backgroundColor, shadowColor, isFrosted) = (other.backgroundColor, other.shadowColor, other.isFrosted)
    }

    public func configureWithDefaultBackground() { (backgroundColor, shadowColor, isFrosted) = (nil, .separator, true) }

    public func configureWithOpaqueBackground() {
        (backgroundColor, shadowColor, isFrosted) = (.systemBackground, .separator, false)
    }

    public func configureWithTransparentBackground() { (backgroundColor, shadowColor, isFrosted) = (nil, nil, false) }
}

public final class UINavigationBarAppearance: UIBarAppearance {
    public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
    @Undrawn("titlePositionAdjustment") public var titlePositionAdjustment: UIOffset = .zero
    public var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    public var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    public var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    public private(set) var backIndicatorImage: UIImage?
    public private(set) var backIndicatorTransitionMaskImage: UIImage?

    override func take(from other: UIBarAppearance) {
        super.take(from: other)
        guard let other = other as? UINavigationBarAppearance else { return }
        (titleTextAttributes, largeTitleTextAttributes) = (other.titleTextAttributes, other.largeTitleTextAttributes)
        (buttonAppearance, backButtonAppearance, doneButtonAppearance) = (
            other.buttonAppearance, other.backButtonAppearance, other.doneButtonAppearance
        )
        setBackIndicatorImage(other.backIndicatorImage, transitionMaskImage: other.backIndicatorTransitionMaskImage)
    }

    public func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {
        (backIndicatorImage, backIndicatorTransitionMaskImage) = (image, transitionMaskImage)
    }
}

public final class UITabBarAppearance: UIBarAppearance {
    public var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    public var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    public var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    @Undrawn("selectionIndicatorTintColor") public var selectionIndicatorTintColor: UIColor? = nil

    override func take(from other: UIBarAppearance) {
        super.take(from: other)
        guard let other = other as? UITabBarAppearance else { return }
        (stackedLayoutAppearance, inlineLayoutAppearance) = (
            other.stackedLayoutAppearance, other.inlineLayoutAppearance
        )
        compactInlineLayoutAppearance = other.compactInlineLayoutAppearance
    }
}

public final class UIBarItemStateAppearance {
    public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    @Undrawn("titlePositionAdjustment") public var titlePositionAdjustment: UIOffset = .zero
    public var iconColor: UIColor?
    @Undrawn("badgeBackgroundColor") public var badgeBackgroundColor: UIColor? = nil
}

/// Reported as "UIBarButtonItemAppearance".
public final class UIBarButtonItemAppearance {
    public enum Style: Sendable {
        case plain, done
    }

    public let normal: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let highlighted: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let disabled: UIBarItemStateAppearance = UIBarItemStateAppearance()

    public init(style: Style = .plain) {}

    /// `style` has no effect.
    public func configureWithDefault(for style: Style) { normal.titleTextAttributes = [:] }
}

public final class UITabBarItemAppearance {
    public let normal: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let selected: UIBarItemStateAppearance = UIBarItemStateAppearance()
    public let disabled: UIBarItemStateAppearance = UIBarItemStateAppearance()

    public enum Style: Sendable { case stacked, inline, compactInline }

    /// `style` has no effect: the bar's appearance says where it is used.
    public init(style: Style = .stacked) {}
}

public final class UIToolbarAppearance: UIBarAppearance {}
