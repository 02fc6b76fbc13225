// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The pictures that are being drawn on this thread. UIKit's drawing methods draw into the last, if there is one.
enum ImageContexts {
    private static let key: String = "UIKit.ImageContexts"

    static var stack: [UIGraphicsImageRendererContext] {
        get { Thread.current.threadDictionary[key] as? [UIGraphicsImageRendererContext] ?? [] }
        set { Thread.current.threadDictionary[key] = newValue }
    }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { ImageContexts.stack.last?.cgContext }

public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    ImageContexts.stack.append(
        UIGraphicsImageRendererContext(bounds: CGRect(origin: .zero, size: size), scale: scale, isOpaque: opaque))
}

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { ImageContexts.stack.last?.currentImage }

public func UIGraphicsEndImageContext() { _ = ImageContexts.stack.popLast() }

public func UIGraphicsPushContext(_ context: CGContext) {
    ImageContexts.stack.append(
        UIGraphicsImageRendererContext(bounds: .zero, scale: 1, isOpaque: false, context: context))
}
public func UIGraphicsPopContext() { UIGraphicsEndImageContext() }
public func UIRectFillUsingBlendMode(_ rect: CGRect, _ mode: CGBlendMode) {
    UIGraphicsGetCurrentContext()?.fill(rect, blendMode: mode)
}
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }

extension UIColor {
    public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
    public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    public func set() {
        setFill()
        setStroke()
    }
}

extension UIBezierPath {
    public func fill() { UIGraphicsGetCurrentContext()?.fill(Path(cgPath), eoFill: usesEvenOddFillRule) }
    public func addClip() { UIGraphicsGetCurrentContext()?.clip(to: Path(cgPath), eoFill: usesEvenOddFillRule) }

    public func stroke() {
        let pen = StrokeStyle(
            lineWidth: lineWidth, lineCap: lineCapStyle, lineJoin: lineJoinStyle, miterLimit: miterLimit,
            dash: dash.lengths, dashPhase: dash.phase)
        UIGraphicsGetCurrentContext()?.stroke(Path(cgPath), with: pen)
    }
}

extension UIImage {
    /// Nil, and reported, where the picture cannot be made.
    package convenience init?(drawing items: DisplayList, size: CGSize, scale: CGFloat) {
        guard size.width > 0, size.height > 0 else { return nil }
        guard let data = UIKitHost.encodePicture(items, size, scale) else {
            Fidelity.ignore("a drawn image of \(size.width) by \(size.height) points", lasts: true)
            return nil
        }
        self.init(data: data, scale: scale)
    }

    /// Scaled to fit `size`, which is in pixels.
    public func preparingThumbnail(of size: CGSize) -> UIImage? {
        let factor = min(size.width / self.size.width, size.height / self.size.height)
        guard factor.isFinite else { return nil }
        let bounds = CGRect(x: 0, y: 0, width: self.size.width * factor, height: self.size.height * factor).integral
        return UIImage(drawing: UIKitHost.current.drawImage(self, bounds, true), size: bounds.size, scale: 1)
    }

    public func draw(at point: CGPoint, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
        draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }

    public func draw(in rect: CGRect, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.draw(
            UIKitHost.current.drawImage(self, rect, context.interpolationQuality != .none), blendMode: blendMode,
            alpha: alpha)
    }
}

extension String {
    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        draw(
            in: CGRect(origin: point, size: CGSize(width: CGFloat.infinity, height: .infinity)),
            withAttributes: attributes)
    }

    /// The font and the colour among the attributes are used, and any other is reported.
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        for key in (attributes ?? [:]).keys where key != .font && key != .foregroundColor {
            Fidelity.ignore("the attribute \(key.rawValue) of a drawn string", lasts: true)
        }
        let font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
        UIGraphicsGetCurrentContext()?.draw(
            UIKitHost.current.drawText(self, font, attributes?[.foregroundColor] as? UIColor ?? .black, rect))
    }
}

extension NSString {
    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        description.draw(at: point, withAttributes: attributes)
    }

    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        description.draw(in: rect, withAttributes: attributes)
    }
}

extension UIGraphicsImageRendererContext {
    /// What `drawing` draws into the current context.
    package static func recording(_ drawing: () -> Void) -> DisplayList {
        UIGraphicsBeginImageContext(.zero)
        defer { UIGraphicsEndImageContext() }
        drawing()
        return UIGraphicsGetCurrentContext()?.items ?? []
    }
}
