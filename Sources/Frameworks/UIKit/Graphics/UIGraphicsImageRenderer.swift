public final class UIGraphicsImageRendererFormat {
    public var scale: CGFloat = UIKitHost.current.screenScale
    public var opaque: Bool = false

    /// It has no effect: every picture is in sRGB.
    public var preferredRange: Range = .automatic

    public enum Range: Sendable { case unspecified, automatic, extended, standard }

    public init(for traits: UITraitCollection = .current) { scale = traits.displayScale }

    public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
    public static func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

public final class UIGraphicsImageRendererContext {
    public let cgContext: CGContext
    private let bounds: CGRect
    private let scale: CGFloat

    init(bounds: CGRect, scale: CGFloat, isOpaque: Bool, context: CGContext = CGContext()) {
        cgContext = context
        (self.bounds, self.scale) = (bounds, scale > 0 ? scale : UIKitHost.current.screenScale)
        cgContext.translateBy(x: -bounds.minX, y: -bounds.minY)
        if isOpaque { cgContext.fill(bounds) }
    }

    public var currentImage: UIImage { UIImage(drawing: cgContext.items, size: bounds.size, scale: scale) ?? UIImage() }

    public func fill(_ rect: CGRect, blendMode: CGBlendMode? = nil) { cgContext.fill(rect, blendMode: blendMode) }
    public func stroke(_ rect: CGRect) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1) }
    public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

public final class UIGraphicsImageRenderer {
    public let format: UIGraphicsImageRendererFormat
    private let bounds: CGRect

    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
        (self.bounds, self.format) = (bounds, format)
    }

    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let context = UIGraphicsImageRendererContext(bounds: bounds, scale: format.scale, isOpaque: format.opaque)
        ImageContexts.stack.append(context)
        defer { UIGraphicsEndImageContext() }
        actions(context)
        return context.currentImage
    }

    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    public func jpegData(withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void)
        -> Data
    {
        image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
    }
}
