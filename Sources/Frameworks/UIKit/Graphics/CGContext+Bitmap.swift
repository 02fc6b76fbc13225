import Foundation
import Platform

public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

public struct CGBitmapInfo: OptionSet, Sendable {
    public let rawValue: UInt32
    public static let alphaInfoMask: Self = Self(rawValue: 31)
    public static let byteOrderDefault: Self = []
    public static let byteOrder32Little: Self = Self(rawValue: 2 << 12)
    public static let byteOrder32Big: Self = Self(rawValue: 4 << 12)

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

/// The pixels behind a bitmap context.
final class ContextBitmap {
    let width: Int
    let height: Int
    let memory: PixelMemory
    let isOpaque: Bool
    let isOwn: Bool
    /// Whether the scene may look at the memory at any time, so that it must be kept up to date.
    var isShared: Bool

    init(width: Int, height: Int, memory: PixelMemory, isOpaque: Bool, isOwn: Bool) {
        (self.width, self.height, self.memory, self.isOpaque, self.isOwn, isShared) = (
            width, height, memory, isOpaque, isOwn, !isOwn
        )
    }

    deinit { if isOwn { free(memory.start) } }

    var image: CGImage? { memory.read(width: width, height: height, isOpaque: isOpaque).image }

    func draw(_ items: DisplayList) {
        let base =
            image.map {
                UIKitHost.current.drawImage($0.picture, CGRect(x: 0, y: 0, width: width, height: height), false)
            } ?? []
        PixelGrid(drawing: base + items, width: width, height: height).map(memory.write)
    }
}

extension CGContext {
    /// Its origin is at the bottom left. Any other than eight bits for a channel is reported.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace, bitmapInfo: UInt32
    ) {
        let alpha = CGImageAlphaInfo(rawValue: bitmapInfo & CGBitmapInfo.alphaInfoMask.rawValue) ?? .none
        let order: [UInt32] =
            space.model == .monochrome
            ? [0] : [.premultipliedFirst, .noneSkipFirst].contains(alpha) ? [24, 16, 8, 0] : [16, 8, 0, 24]
        guard bitsPerComponent == 8, alpha != .alphaOnly, max(width, height) <= 8192 else {
            Fidelity.ignore("this format of a bitmap context", lasts: true)
            return nil
        }
        let stride = bytesPerRow == 0 ? width * order.count : bytesPerRow
        guard width > 0, height > 0, stride >= width * order.count, let start = data ?? calloc(height, stride) else {
            return nil
        }
        self.init()
        let isLittle = CGBitmapInfo(rawValue: bitmapInfo).contains(.byteOrder32Little)
        bitmap = ContextBitmap(
            width: width, height: height,
            memory: PixelMemory(start, bytesPerRow: stride, shifts: isLittle ? order.reversed() : order),
            isOpaque: alpha != .premultipliedFirst && alpha != .premultipliedLast, isOwn: data == nil)
        concatenate(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: CGFloat(height)))
    }

    public var width: Int { bitmap?.width ?? 0 }
    public var height: Int { bitmap?.height ?? 0 }
    public var bytesPerRow: Int { bitmap?.memory.bytesPerRow ?? 0 }

    public var data: UnsafeMutableRawPointer? {
        flush()
        bitmap?.isShared = true
        return bitmap?.memory.start
    }

    public func makeImage() -> CGImage? {
        flush()
        return bitmap?.image ?? ImageContexts.stack.last { $0.cgContext === self }?.currentImage.cgImage
    }
}
