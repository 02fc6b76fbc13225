import Drawing
import Glibc
import Pixels

/// A picture of premultiplied ARGB32 pixels, in its own memory or in the caller's.
package final class PixelBuffer {
    package static let sideLimit: Int = 16_384

    let surface: Surface
    let plane: Plane

    /// A transparent picture.
    package convenience init(width: Int, height: Int) throws(RenderError) {
        try Self.checkSize(width: Double(width), height: Double(height))
        self.init(try .picture(width: width, height: height))
    }

    /// A picture in memory that outlives it, such as shared memory.
    package convenience init(pixels: UnsafeMutableRawPointer, width: Int, height: Int, stride: Int) throws(RenderError)
    {
        try Self.checkSize(width: Double(width), height: Double(height))
        self.init(try Surface(borrowing: Bitmap(pixels: pixels, width: width, height: height, stride: stride)))
    }

    init(_ surface: Surface) {
        self.surface = surface
        plane = surface.plane
    }

    package var width: Int { plane.width }
    package var height: Int { plane.height }
    package var stride: Int { plane.stride }
    package var pixels: UnsafeMutableRawPointer { UnsafeMutableRawPointer(plane.bytes) }
    package var bounds: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }

    /// A pixel, as 0xAARRGGBB.
    package subscript(x: Int, y: Int) -> UInt32 {
        get { address(x, y).pointee }
        set { address(x, y).pointee = newValue }
    }

    package func bitmap(generation: Int = 0, isOpaque: Bool = false) -> Bitmap {
        Bitmap(
            pixels: pixels, width: width, height: height, stride: stride, isOpaque: isOpaque, generation: generation,
            owner: self)
    }

    package func hasSamePixels(as other: PixelBuffer) -> Bool {
        bounds == other.bounds
            && (0..<height).allSatisfy { memcmp(address(0, $0), other.address(0, $0), width * 4) == 0 }
    }

    /// The pixels that a size in points takes.
    static func bounds(of size: CGSize, scale: CGFloat) throws(RenderError) -> PixelRect {
        let (width, height) = ((size.width * scale - 1e-3).rounded(.up), (size.height * scale - 1e-3).rounded(.up))
        try checkSize(width: width, height: height)
        return PixelRect(x: 0, y: 0, width: Int(width), height: Int(height))
    }

    static func checkSize(width: Double, height: Double) throws(RenderError) {
        let allowed = 1...Double(sideLimit)
        guard allowed.contains(width), allowed.contains(height) else { throw .size(width: width, height: height) }
    }

    private func address(_ x: Int, _ y: Int) -> UnsafeMutablePointer<UInt32> {
        precondition(x >= 0 && y >= 0 && x < width && y < height, "pixel (\(x), \(y)) is outside the picture")
        return (pixels + y * stride).assumingMemoryBound(to: UInt32.self) + x
    }
}
