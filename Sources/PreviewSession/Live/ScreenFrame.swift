import CairoRenderer
import Drawing
import Foundation

/// The front's own copy of a screen's pixels. It never tears, and it outlives the scene process.
@MainActor
package final class ScreenFrame {
    package let buffer: PixelBuffer
    /// What differs from the frame before.
    package private(set) var damage: PixelRect
    package private(set) var pixelsPerPoint: Double = 1
    package private(set) var isKeyboardUp: Bool = false
    private var generation = 0
    private var source: SharedPixels?
    /// The scene process's own pixels, while they are newer than the copy.
    private var uncopied: SharedPixels?

    package var width: Int { buffer.width }
    package var height: Int { buffer.height }
    private var bytesPerRow: Int { buffer.stride }

    package var bitmap: Bitmap {
        Bitmap(
            pixels: uncopied?.bytes ?? UnsafeRawPointer(buffer.pixels), width: width, height: height,
            stride: bytesPerRow, isOpaque: true, generation: generation,
            changed: damage, owner: uncopied.map { $0 as AnyObject } ?? buffer)
    }

    init(width: Int, height: Int) throws {
        buffer = try PixelBuffer(width: width, height: height)
        damage = PixelRect(x: 0, y: 0, width: width, height: height)
    }

    /// Takes a new frame. It is shown straight from the shared memory, so that the display need not wait for the copy.
    func update(from memory: Descriptor, as header: FrameHeader, show: (ScreenFrame) -> Void = { _ in }) {
        guard header.damage.count == 4, header.damage.allSatisfy((0...SceneLimits.pictureSide).contains),
            (0...1 << 50).contains(header.offset)
        else { return }
        let whole = PixelRect(x: 0, y: 0, width: width, height: height)
        let changed = PixelRect(
            x: header.damage[0], y: header.damage[1], width: header.damage[2], height: header.damage[3])
        damage = generation == 0 ? whole : changed.intersection(whole)
        let range = header.offset..<header.offset + height * bytesPerRow
        if source?.shows(memory, range: range) != true { source = SharedPixels(memory, range: range) }
        (pixelsPerPoint, isKeyboardUp) = (header.pixelsPerPoint, header.isKeyboardUp)
        generation += 1
        uncopied = source
        show(self)
        guard let source = uncopied.take(), !damage.isEmpty else { return }
        let start = damage.y * bytesPerRow
        (buffer.pixels + start).copyMemory(from: source.bytes + start, byteCount: damage.height * bytesPerRow)
    }
}
