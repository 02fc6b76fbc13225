/// A view of someone else's pixels: premultiplied ARGB32 (four channels) or coverage alone (one).
///
/// This module holds the per-pixel loops. It is optimised in debug builds too, where they would be 100 times slower.
package struct Plane {
    package let bytes: UnsafeMutablePointer<UInt8>
    package let width: Int
    package let height: Int
    package let stride: Int
    package let channels: Int

    package init(bytes: UnsafeMutableRawPointer, width: Int, height: Int, stride: Int, channels: Int) {
        self.bytes = bytes.assumingMemoryBound(to: UInt8.self)
        (self.width, self.height, self.stride, self.channels) = (width, height, stride, channels)
    }

    func row(_ y: Int) -> UnsafeMutablePointer<UInt8> {
        bytes + y * stride
    }

    func words(_ y: Int) -> UnsafeMutablePointer<UInt32> {
        UnsafeMutableRawPointer(row(y)).assumingMemoryBound(to: UInt32.self)
    }

    /// Applies four rows of five factors (red, green, blue, alpha, constant) to the unpremultiplied colours.
    package func applyColorMatrix(_ matrix: [Double]) {
        guard matrix.count == 20, matrix.allSatisfy({ abs($0) < 1e6 }) else { return }
        let columns = (0..<5).map { SIMD4<Float>(SIMD4(matrix[10 + $0], matrix[5 + $0], matrix[$0], matrix[15 + $0])) }
        var (lastInput, lastOutput): (UInt32, UInt32) = (0, 0)
        for y in 0..<height {
            let line = words(y)
            for x in 0..<width where line[x] != 0 {
                if line[x] != lastInput {
                    lastInput = line[x]
                    let pixel = Self.unpack(lastInput)
                    let color = pixel / max(pixel.w, 1)
                    var mixed = columns[0] * color.z + columns[1] * color.y + columns[2] * color.x
                    mixed += columns[3] * (pixel.w / 255) + columns[4]
                    mixed.clamp(lowerBound: .zero, upperBound: .one)
                    lastOutput = Self.pack(SIMD4(mixed.x, mixed.y, mixed.z, 1) * (mixed.w * 255))
                }
                line[x] = lastOutput
            }
        }
    }

    /// Fills the plane from `source`, where `matrix` takes the row vector (x, y, 1) of a pixel here to one there.
    package func project(_ source: Plane, through matrix: [Double]) {
        func sample(_ x: Int, _ y: Int) -> SIMD4<Float> {
            x >= 0 && y >= 0 && x < source.width && y < source.height ? Self.unpack(source.words(y)[x]) : .zero
        }
        let rows = (0..<3).map { SIMD3(matrix[$0 * 3], matrix[$0 * 3 + 1], matrix[$0 * 3 + 2]) }
        for y in 0..<height {
            let (line, start) = (words(y), rows[1] * (Double(y) + 0.5) + rows[2])
            for x in 0..<width {
                let point = start + rows[0] * (Double(x) + 0.5)
                // Shifted by one pixel, so that truncating rounds down.
                let (u, v) = (point.x / point.z + 0.5, point.y / point.z + 0.5)
                guard point.z > 0, u > 0, v > 0, u < Double(source.width + 1), v < Double(source.height + 1) else {
                    continue
                }
                let (right, bottom) = (Int(u), Int(v))
                let (across, down) = (Float(u - Double(right)), Float(v - Double(bottom)))
                let upper = sample(right - 1, bottom - 1) * (1 - across) + sample(right, bottom - 1) * across
                let lower = sample(right - 1, bottom) * (1 - across) + sample(right, bottom) * across
                line[x] = Self.pack(upper * (1 - down) + lower * down)
            }
        }
    }

    /// Blue, green, red and alpha, from 0 to 255.
    static func unpack(_ pixel: UInt32) -> SIMD4<Float> {
        SIMD4(Float(pixel & 255), Float(pixel >> 8 & 255), Float(pixel >> 16 & 255), Float(pixel >> 24))
    }

    static func pack(_ color: SIMD4<Float>) -> UInt32 {
        let low = UInt32(color.x + 0.5) | UInt32(color.y + 0.5) << 8
        return low | UInt32(color.z + 0.5) << 16 | UInt32(color.w + 0.5) << 24
    }
}
