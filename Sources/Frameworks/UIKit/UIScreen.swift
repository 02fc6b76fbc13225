/// The simulated screen.
public final class UIScreen: Sendable {
    public static let main: UIScreen = UIScreen()
    public nonisolated static let capturedDidChangeNotification: Foundation.Notification.Name = .init(
        "UIScreenCapturedDidChangeNotification")
    public nonisolated static let brightnessDidChangeNotification: Foundation.Notification.Name = .init(
        "UIScreenBrightnessDidChangeNotification")

    public var bounds: CGRect { CGRect(origin: .zero, size: UIKitHost.current.screenSize) }
    public var scale: CGFloat { UIKitHost.current.screenScale }
    public var nativeScale: CGFloat { scale }
    public static var screens: [UIScreen] { [main] }
    public var traitCollection: UITraitCollection { .current }
    public var maximumFramesPerSecond: Int { 60 }
    public var isCaptured: Bool { false }
    nonisolated(unsafe) public var brightness: CGFloat = 0.5

    /// In pixels, and always upright.
    public var nativeBounds: CGRect {
        let (width, height) = (bounds.width * scale, bounds.height * scale)
        return CGRect(x: 0, y: 0, width: min(width, height), height: max(width, height))
    }

    /// Apps read the radius of the screen's corners by its private key.
    public func value(forKey key: String) -> Any? {
        if key != "_displayCornerRadius" { Fidelity.ignore("UIScreen.value(forKey:)", lasts: true) }
        return key == "_displayCornerRadius" ? UIKitHost.current.cornerRadius : nil
    }

    var isLandscape: Bool { bounds.width > bounds.height }
}
