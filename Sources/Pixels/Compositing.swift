extension Plane {
    /// Adds the coverage of `source`, whose top left lies at (x, y).
    package func add(_ source: Plane, x: Int, y: Int) {
        forEachRow(overlapping: source, x: x, y: y) { target, source, count in
            for index in 0..<count {
                let sum = target[index].addingReportingOverflow(source[index])
                target[index] = sum.overflow ? 255 : sum.partialValue
            }
        }
    }

    /// Core Graphics' plus-darker mode, which Cairo lacks: the two pixels' distances from white add up.
    package func blendPlusDarker(_ source: Plane, x: Int, y: Int) {
        forEachRow(overlapping: source, x: x, y: y) { target, source, count in
            for pixel in Swift.stride(from: 0, to: count, by: 4) {
                let coverage = Int(target[pixel + 3]) + Int(source[pixel + 3])
                let excess = max(0, coverage - 255)
                for index in pixel..<pixel + 4 {
                    target[index] = UInt8(clamping: Int(target[index]) + Int(source[index]) - excess)
                }
            }
        }
    }

    /// Makes every pixel that has any colour fully opaque.
    package func makeOpaque() {
        for y in 0..<height {
            let line = words(y)
            for x in 0..<width where line[x] >> 24 != 255 && line[x] >> 24 != 0 {
                let pixel = Self.unpack(line[x])
                line[x] = Self.pack(pointwiseMin(pixel * (255 / pixel.w), SIMD4(repeating: 255)))
            }
        }
    }

    /// Fills the plane from rows of RGB or of unpremultiplied RGBA.
    package func load(fromRGB source: Plane) {
        for y in 0..<height {
            for x in 0..<width {
                let pixel = source.row(y) + x * source.channels
                let alpha = source.channels == 4 ? Float(pixel[3]) / 255 : 1
                words(y)[x] = Self.pack(SIMD4(Float(pixel[2]), Float(pixel[1]), Float(pixel[0]), 255) * alpha)
            }
        }
    }

    private func forEachRow(
        overlapping source: Plane, x: Int, y: Int,
        _ body: (UnsafeMutablePointer<UInt8>, UnsafeMutablePointer<UInt8>, Int) -> Void
    ) {
        let (left, right) = (max(0, x), min(width, x + source.width))
        let (top, bottom) = (max(0, y), min(height, y + source.height))
        guard left < right, top < bottom else { return }
        for line in top..<bottom {
            body(row(line) + left * channels, source.row(line - y) + (left - x) * channels, (right - left) * channels)
        }
    }
}
