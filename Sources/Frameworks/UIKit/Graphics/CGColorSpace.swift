// swift-format-ignore-file: AlwaysUseLowerCamelCase

public enum CGColorSpaceModel: Sendable { case unknown, monochrome, rgb, cmyk, lab, deviceN, indexed, pattern }
public enum CGColorRenderingIntent: Sendable {
    case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// Everything is drawn in sRGB, or in its greys.
public final class CGColorSpace: Sendable {
    public static let sRGB: CFString = "kCGColorSpaceSRGB"
    public static let extendedSRGB: CFString = "kCGColorSpaceExtendedSRGB"
    public static let displayP3: CFString = "kCGColorSpaceDisplayP3"
    public static let linearSRGB: CFString = "kCGColorSpaceLinearSRGB"

    public let model: CGColorSpaceModel

    fileprivate init(_ model: CGColorSpaceModel) { self.model = model }

    public convenience init?(name: CFString) {
        if name != Self.sRGB, name != Self.extendedSRGB { Fidelity.approximate(name, lasts: true) }
        self.init(.rgb)
    }

    public var numberOfComponents: Int { model == .rgb ? 3 : 1 }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(.rgb) }
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(.monochrome) }

extension CGColor {
    public var colorSpace: CGColorSpace? { CGColorSpace(numberOfComponents == 2 ? .monochrome : .rgb) }

    /// `intent` and `options` have no effect between sRGB and its greys.
    public func converted(to space: CGColorSpace, intent: CGColorRenderingIntent, options: CFDictionary?) -> CGColor? {
        var white: CGFloat = 0
        UIColor(cgColor: self).getWhite(&white, alpha: nil)
        return space.model == .rgb ? RGBA(self).cgColor : CGColor(gray: white, alpha: alpha)
    }
}
