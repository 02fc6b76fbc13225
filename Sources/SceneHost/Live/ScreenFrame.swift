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
    /// When the scene process began work on this frame, in nanoseconds of uptime.
    package private(set) var startedAt: UInt64 = 0
    private var generation = 0
    private var source: SharedPixels?

    package var width: Int { buffer.width }
    package var height: Int { buffer.height }
    package var bytesPerRow: Int { buffer.stride }
    /// Premultiplied, in Cairo's ARGB32 format.
    package var pixels: UnsafeRawPointer { UnsafeRawPointer(buffer.pixels) }

    package var bitmap: Bitmap {
        Bitmap(
            pixels: pixels, width: width, height: height, stride: bytesPerRow, isOpaque: true, generation: generation,
            changed: damage, owner: buffer)
    }

    init(width: Int, height: Int) throws {
        buffer = try PixelBuffer(width: width, height: height)
        damage = PixelRect(x: 0, y: 0, width: width, height: height)
    }

    /// Copies the rows that changed.
    func update(from memory: Descriptor, as header: FrameHeader) {
        guard header.damage.count == 4, header.damage.allSatisfy((0...SceneLimits.pictureSide).contains),
            (0...1 << 50).contains(header.offset)
        else { return }
        let whole = PixelRect(x: 0, y: 0, width: width, height: height)
        let changed = PixelRect(
            x: header.damage[0], y: header.damage[1], width: header.damage[2], height: header.damage[3])
        damage = generation == 0 ? whole : changed.intersection(whole)
        let range = header.offset..<header.offset + height * bytesPerRow
        if source?.shows(memory, range: range) != true { source = SharedPixels(memory, range: range) }
        if let source, !damage.isEmpty {
            let start = damage.y * bytesPerRow
            (buffer.pixels + start).copyMemory(from: source.bytes + start, byteCount: damage.height * bytesPerRow)
        }
        (pixelsPerPoint, isKeyboardUp, startedAt) = (header.pixelsPerPoint, header.isKeyboardUp, header.startedAt)
        generation += 1
    }
}
