import Drawing

/// A picture and its halvings, so that a photograph is not filtered down from full size on every frame of a scroll.
final class Reductions {
    private var levels: [PixelBuffer]

    init(_ picture: PixelBuffer) {
        levels = [picture]
    }

    /// The smallest level that still has a pixel for each one wanted.
    func bitmap(for size: CGSize) -> Bitmap? {
        var index = 0
        while CGFloat(levels[index].width / 2) >= max(size.width, 1),
            CGFloat(levels[index].height / 2) >= max(size.height, 1)
        {
            let level = levels[index]
            if index + 1 == levels.count {
                let half = CGSize(width: level.width / 2, height: level.height / 2)
                let item = DisplayItem.bitmap(level.bitmap(), in: CGRect(origin: .zero, size: half))
                guard let next = try? Rasterizer.picture(of: [item], size: half, scale: 1) else { break }
                levels.append(next)
            }
            index += 1
        }
        return levels[index].bitmap()
    }
}
