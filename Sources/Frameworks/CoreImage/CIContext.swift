import SwiftUI

public enum CIContextOption: Hashable, Sendable {
    case workingColorSpace, outputColorSpace, useSoftwareRenderer, cacheIntermediates, highQualityDownsample
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public enum CIFormat: Sendable { case RGBA8, BGRA8, ARGB8 }

/// `format` and `colorSpace` have no effect on a picture, which is always in sRGB.
public final class CIContext: NSObject, Sendable {
    private let worksInLinearLight: Bool

    public init(options: [CIContextOption: Any]? = nil) { worksInLinearLight = options?[.workingColorSpace] == nil }

    private func checked(_ image: CIImage) -> CIImage {
        if image.isMixed, worksInLinearLight {
            Fidelity.approximate("Core Image's mixing in linear light", lasts: true)
        }
        return image
    }

    public func createCGImage(
        _ image: CIImage, from rect: CGRect, format: CIFormat = .RGBA8, colorSpace: CGColorSpace? = nil
    ) -> CGImage? {
        rect.isInfinite
            ? nil
            : UIImage(drawing: checked(image).upright(in: rect.integral), size: rect.integral.size, scale: 1).map(
                CGImage.init)
    }

    public func render(
        _ image: CIImage, toBitmap data: UnsafeMutableRawPointer, rowBytes: Int, bounds: CGRect, format: CIFormat,
        colorSpace: CGColorSpace?
    ) {
        let shifts: [UInt32] = format == .RGBA8 ? [16, 8, 0, 24] : format == .BGRA8 ? [0, 8, 16, 24] : [24, 16, 8, 0]
        checked(image).bitmap(in: bounds).map(PixelMemory(data, bytesPerRow: rowBytes, shifts: shifts).write)
    }

    public func pngRepresentation(of image: CIImage, format: CIFormat, colorSpace: CGColorSpace) -> Data? {
        createCGImage(image, from: image.extent)?.picture.pngData()
    }
}
