import SwiftUI

extension CIFilter {
    private static let luma: [Double] = [0.2126, 0.7152, 0.0722]

    public var outputImage: CIImage? {
        switch name {
        case "CIQRCodeGenerator": return QRCode.image(of: message, correction: correctionLevel)
        case "CIConstantColorGenerator": return CIImage(color: color)
        case "CIGaussianBlur": return inputImage?.applyingGaussianBlur(sigma: Double(radius))
        case "CILanczosScaleTransform":
            return inputImage?.transformed(by: CGAffineTransform(scaleX: CGFloat(scale), y: CGFloat(scale)))
        case "CISourceOverCompositing": return inputImage?.composited(over: backgroundImage ?? .empty())
        case "CIAreaAverage": return inputImage?.bitmap(in: extent).map(Self.average)?.mixed()
        case "CIColorInvert": return mixed(scale: -1, offset: 1)
        case "CIFalseColor": return ramp(from: color0, to: color1)
        case "CIMaskToAlpha": return ramp(from: CIColor(red: 1, green: 1, blue: 1, alpha: 0), to: .white)
        default: break
        }
        // Apple publishes no formula for these, and works them out in linear light.
        Fidelity.approximate("CIFilter.\(name)", lasts: true)
        switch name {
        case "CIColorControls":
            return mixed(
                saturation: Double(saturation), scale: Double(contrast), offset: Double((1 - contrast) / 2 + brightness)
            )
        case "CIPhotoEffectMono", "CIPhotoEffectTonal", "CIPhotoEffectNoir": return mixed(saturation: 0)
        case "CISepiaTone":
            return mixed(
                saturation: 1 - Double(intensity), tint: [1.2, 1, 0.75].map { 1 + ($0 - 1) * Double(intensity) })
        default: return inputImage
        }
    }

    private func mixed(saturation: Double = 1, scale: Double = 1, offset: Double = 0, tint: [Double] = [1, 1, 1])
        -> CIImage?
    {
        let rows = (0..<3).flatMap { row -> [Double] in
            let shares: [Double] = (0..<3).map { Self.luma[$0] * (1 - saturation) + ($0 == row ? saturation : 0) }
            return shares.map { $0 * scale * tint[row] } + [0, offset]
        }
        return inputImage?.with(.colorMatrix(rows + [0, 0, 0, 1, 0]))
    }

    /// Black becomes the first colour, and white the second.
    private func ramp(from dark: CIColor, to light: CIColor) -> CIImage? {
        let channels: [KeyPath<CIColor, CGFloat>] = [\.red, \.green, \.blue, \.alpha]
        let rows = channels.flatMap { channel -> [Double] in
            let (low, high) = (dark[keyPath: channel].native, light[keyPath: channel].native)
            return Self.luma.map { $0 * (high - low) } + (channel == \.alpha ? [low, 0] : [0, low])
        }
        return inputImage?.with(.colorMatrix(rows))
    }

    private static func average(of bitmap: PixelGrid) -> CIImage {
        let sums = [16, 8, 0, 24].map { (shift: UInt32) in
            CGFloat(bitmap.pixels.reduce(0) { $0 + Int($1 >> shift & 255) })
        }
        let alpha = max(sums[3], 1)
        return CIImage(
            color: CIColor(
                red: sums[0] / alpha, green: sums[1] / alpha, blue: sums[2] / alpha,
                alpha: sums[3] / 255 / CGFloat(bitmap.pixels.count))
        )
        .cropped(to: CGRect(x: 0, y: 0, width: 1, height: 1))
    }
}
