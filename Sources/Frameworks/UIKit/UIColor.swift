/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

/// It is no `NSObject`, since Foundation on Linux traps when it compares two of those in an attributed string.
public final class UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
    package let source: ColorSource

    package init(source: ColorSource) {
        self.source = source
    }

    public convenience init() {
        self.init(source: .fixed(.clear))
    }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(source: .fixed(RGBA(red: red, green: green, blue: blue, alpha: alpha)))
    }

    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(red: white, green: white, blue: white, alpha: alpha)
    }

    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        self.init(source: .fixed(RGBA(hue: hue, saturation: saturation, brightness: brightness, alpha: alpha)))
    }

    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(source: .fixed(RGBA(displayP3Red: red, green: green, blue: blue, alpha: alpha)))
    }

    public convenience init(cgColor: CGColor) {
        self.init(source: .fixed(RGBA(cgColor)))
    }

    /// `compatibleWith` has no effect: the colour stays adaptive.
    public convenience init?(named name: String, in bundle: Bundle? = nil, compatibleWith: UITraitCollection? = nil) {
        let name = bundle?.qualifying(name) ?? name
        guard ColorSource.catalog(name, false) != nil || name == "AccentColor" else {
            Fidelity.report(.missing, "missing colour \"\(name)\"", lasts: true)
            return nil
        }
        self.init(source: .named(name))
    }

    public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        let light = dynamicProvider(UITraitCollection(userInterfaceStyle: .light))
        let dark = dynamicProvider(UITraitCollection(userInterfaceStyle: .dark))
        self.init(source: .adaptive(light: light.source, dark: dark.source))
    }

    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    package var current: RGBA {
        source.resolved(ColorTraits(look: ScreenRuntime.current.look, isDark: UIKitHost.current.isDark))
    }

    public var cgColor: CGColor { current.cgColor }

    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(source: .replacingAlpha(source, with: alpha))
    }

    public func resolvedColor(with traits: UITraitCollection) -> UIColor {
        UIColor(
            source: .fixed(
                source.resolved(
                    ColorTraits(look: ScreenRuntime.current.look, isDark: traits.userInterfaceStyle == .dark))))
    }

    @discardableResult
    public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let color = current
        red?.pointee = color.red
        green?.pointee = color.green
        blue?.pointee = color.blue
        alpha?.pointee = color.alpha
        return true
    }

    @discardableResult
    public func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let color = current.hsb
        hue?.pointee = color.hue
        saturation?.pointee = color.saturation
        brightness?.pointee = color.brightness
        alpha?.pointee = current.alpha
        return true
    }

    @discardableResult
    public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let color = current
        let luma: Double = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue
        white?.pointee = luma
        alpha?.pointee = color.alpha
        return true
    }

    public func isEqual(_ object: Any?) -> Bool { self == object as? UIColor }

    public static func == (left: UIColor, right: UIColor) -> Bool { left.source == right.source }

    public func hash(into hasher: inout Hasher) { hasher.combine(source) }
}
