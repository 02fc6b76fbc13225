/// Premultiplied ARGB32 pixels in someone else's memory, which must stay unchanged while they are drawn.
package struct Bitmap: Equatable, @unchecked Sendable {
    /// Which of its pixels make one of a scaled drawing.
    package enum Sampling: Sendable {
        case nearest
        /// The four nearest, even where a drawing is so small that others are skipped.
        case linear
        case averaging
    }

    package let pixels: UnsafeRawPointer
    package let width: Int
    package let height: Int
    package let stride: Int
    /// Promises that no pixel is translucent, which makes drawing a plain copy.
    package let isOpaque: Bool
    /// Differs whenever the pixels do: they are never compared.
    package let generation: Int
    /// All that differs from the generation before, where that is known.
    package let changed: PixelRect?
    /// Keeps the memory alive.
    package let owner: AnyObject?
    package var sampling: Sampling = .averaging

    package init(
        pixels: UnsafeRawPointer, width: Int, height: Int, stride: Int, isOpaque: Bool = false, generation: Int = 0,
        changed: PixelRect? = nil, owner: AnyObject? = nil
    ) {
        (self.pixels, self.width, self.height, self.stride) = (pixels, width, height, stride)
        (self.isOpaque, self.generation, self.changed, self.owner) = (isOpaque, generation, changed, owner)
    }

    package static func == (left: Bitmap, right: Bitmap) -> Bool {
        left.pixels == right.pixels && left.generation == right.generation && left.width == right.width
            && left.height == right.height && left.sampling == right.sampling
    }
}
