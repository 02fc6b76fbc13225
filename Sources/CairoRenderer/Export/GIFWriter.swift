import Foundation
import Pixels

/// Collects pictures of one size into a looping GIF. A frame holds only what changed, in a palette of its own.
package struct GIFWriter {
    private var frames: [(frame: GIFFrame, duration: Double)] = []
    private var previous: [UInt32] = []
    private var size: (width: Int, height: Int) = (0, 0)

    package init() {}

    /// Adds a picture, as seen over black. One that repeats the last only lengthens it.
    package mutating func add(_ picture: PixelBuffer, duration: Double) {
        size = (max(size.width, picture.width), max(size.height, picture.height))
        if let frame = GIFFrame(picture.plane, after: &previous) {
            frames.append((frame, duration))
        } else {
            frames[frames.count - 1].duration += duration
        }
    }

    package var data: Data {
        func words(_ values: Int...) -> [UInt8] { values.flatMap { [UInt8($0 & 255), UInt8($0 >> 8 & 255)] } }
        var data = Data("GIF89a".utf8)
        data += words(size.width, size.height) + [0x70, 0, 0]
        data += [0x21, 0xFF, 11] + Array("NETSCAPE2.0".utf8) + [3, 1, 0, 0, 0]
        var (elapsed, written) = (0.0, 0)
        for (frame, duration) in frames {
            // Delays are whole hundredths, and viewers slow down those under two. The remainder is carried on.
            elapsed += duration
            let delay = Int(min(65535, max(2, (elapsed * 100).rounded() - Double(written))))
            written += delay
            data += [0x21, 0xF9, 4, 0x05] + words(delay) + [GIFFrame.transparentIndex, 0, 0x2C]
            data += words(frame.columns.lowerBound, frame.rows.lowerBound, frame.columns.count, frame.rows.count)
            data.append(0x87)
            for color in frame.palette.colors + Array(repeating: 0, count: 256 - frame.palette.colors.count) {
                data += [UInt8(color >> 16), UInt8(color >> 8 & 255), UInt8(color & 255)]
            }
            data.append(8)
            for start in stride(from: 0, to: frame.codes.count, by: 255) {
                let block = frame.codes[start..<min(start + 255, frame.codes.count)]
                data += [UInt8(block.count)] + block
            }
            data.append(0)
        }
        return data + [0x3B]
    }
}
