import Drawing

/// A picture and its halvings, so that a photograph is not filtered down from full size on every frame of a scroll.
///
/// A large picture keeps only its small levels, or a gallery of photographs would fit no cache. Its others are decoded
/// again when they are wanted.
final class Reductions {
    private struct Key: Hashable {
        let picture: UUID
        let level: Int
    }

    private static let mostPixelsKeptWhole = 4 << 20
    private static let mostPixelsKeptOtherwise = 1 << 19
    /// Pictures are drawn on the main thread alone.
    nonisolated(unsafe) private static var largeLevels = RecentValues<Key, PixelBuffer?>(capacity: 128 << 20)

    let width: Int
    let height: Int
    private let id = UUID()
    private let decode: (_ level: Int) -> PixelBuffer?
    private let firstKept: Int
    private var kept: [PixelBuffer]

    /// - Parameter first: The picture at `firstKeptLevel`, or any larger one.
    /// - Parameter decode: Gives it at a level, or any larger one.
    init(width: Int, height: Int, first: PixelBuffer, decode: @escaping (_ level: Int) -> PixelBuffer?) {
        (self.width, self.height, self.decode) = (width, height, decode)
        firstKept = Self.firstKeptLevel(width: width, height: height)
        kept = [Self.reduce(first, toWidth: width >> firstKept)]
    }

    var byteCount: Int { kept[0].stride * kept[0].height }

    static func firstKeptLevel(width: Int, height: Int) -> Int {
        guard width * height > mostPixelsKeptWhole else { return 0 }
        return (1...).first { (width >> $0) * (height >> $0) <= mostPixelsKeptOtherwise } ?? 0
    }

    /// The smallest level that still has a pixel for each one wanted.
    func bitmap(for size: CGSize) -> Bitmap? {
        var level = 0
        while CGFloat(width >> (level + 1)) >= max(size.width, 1), CGFloat(height >> (level + 1)) >= max(size.height, 1)
        {
            level += 1
        }
        guard level >= firstKept else {
            let large = Self.largeLevels.value(
                for: Key(picture: id, level: level), cost: { ($0?.stride ?? 0) * ($0?.height ?? 0) },
                make: { decode(level).map { Self.reduce($0, toWidth: width >> level) } })
            return (large ?? kept[0]).bitmap()
        }
        while kept.count <= level - firstKept, let next = kept.last.flatMap(Self.half) { kept.append(next) }
        return kept[min(level - firstKept, kept.count - 1)].bitmap()
    }

    private static func reduce(_ picture: PixelBuffer, toWidth width: Int) -> PixelBuffer {
        var picture = picture
        while picture.width / 2 >= width, let next = half(picture) { picture = next }
        return picture
    }

    private static func half(_ picture: PixelBuffer) -> PixelBuffer? {
        let size = CGSize(width: picture.width / 2, height: picture.height / 2)
        let item = DisplayItem.bitmap(picture.bitmap(), in: CGRect(origin: .zero, size: size))
        return try? Rasterizer.picture(of: [item], size: size, scale: 1)
    }
}
