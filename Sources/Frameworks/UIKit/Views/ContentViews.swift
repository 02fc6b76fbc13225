import Foundation
import Platform

open class UIImageView: UIView {
    @Shown open var image: UIImage? = nil
    @Shown open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = nil

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public init(image: UIImage?) {
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        (self.image, isUserInteractionEnabled) = (image, false)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    @Undrawn("animationImages") open var animationImages: [UIImage]? = nil
    /// It has no effect without `animationImages`.
    open var animationDuration: TimeInterval = 0
    /// It has no effect without `animationImages`.
    open var animationRepeatCount: Int = 0

    open func startAnimating() {}
    open func stopAnimating() {}

    open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }
}

open class UIActivityIndicatorView: UIView {
    public enum Style: Sendable { case medium, large }

    @Shown open var style: Style = .medium
    @Shown("color") open var color: UIColor! = nil
    @Shown open var hidesWhenStopped: Bool = true
    @Shown public private(set) var isAnimating: Bool = false

    public convenience init(style: Style) {
        self.init(frame: .zero)
        self.style = style
        frame.size = intrinsicContentSize
    }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    open override var intrinsicContentSize: CGSize {
        let side = style == .large ? look.controls.otherSpinnerSides.large : look.controls.spinnerSide
        return CGSize(width: side, height: side)
    }
}

open class UIProgressView: UIView {
    public enum Style: Sendable { case `default`, bar }

    @Shown open var progress: Float = 0
    @Shown("progressTintColor") open var progressTintColor: UIColor? = nil
    @Undrawn("trackTintColor") open var trackTintColor: UIColor? = nil

    /// `progressViewStyle` has no effect outside a toolbar.
    public convenience init(progressViewStyle: Style) { self.init(frame: .zero) }

    /// `animated` has no effect on where the bar comes to rest.
    open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: look.controls.progressHeight)
    }
}

open class UIVisualEffect: NSObject {}

open class UIBlurEffect: UIVisualEffect {
    public enum Style: Sendable {
        case extraLight, light, dark, regular, prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight,
            systemChromeMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark,
            systemChromeMaterialDark
    }

    package let style: Style

    public init(style: Style) { self.style = style }
}

/// `isInteractive` has no effect at rest.
open class UIGlassEffect: UIVisualEffect {
    public enum Style: Sendable { case regular, clear }

    package let style: Style
    open var tintColor: UIColor?
    open var isInteractive: Bool = false

    public init(style: Style = .regular) { self.style = style }
}

public enum UIVibrancyEffectStyle: Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}

/// Reported as "UIVibrancyEffect".
open class UIVibrancyEffect: UIVisualEffect {
    public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {
        Fidelity.approximate("UIVibrancyEffect", lasts: true)
    }
}

open class UIVisualEffectView: UIView {
    @Shown open var effect: UIVisualEffect? = nil

    public private(set) lazy var contentView: UIView = addFillingView()

    public init(effect: UIVisualEffect?) {
        super.init(frame: .zero)
        self.effect = effect
        // Apps look here for the filters of the blur, and changing those is reported.
        layer.addSublayer(CALayer())
    }

    public override convenience init(frame: CGRect) {
        self.init(effect: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
}

extension UIView {
    var look: Look { ScreenRuntime.current.look }
}
