import Glibc

extension Plane {
    /// A Gaussian blur, in place. It works on a reduced copy, so a wide blur costs no more than a narrow one.
    ///
    /// - Parameters:
    ///   - sigma: The standard deviation, in pixels.
    ///   - extendsEdges: Whether the edge pixels continue outwards, rather than transparency.
    ///   - saturation: A factor for each colour's distance from its grey.
    ///   - colors: Rows for red, green and blue: the factors of those three, and a constant. The result is opaque.
    package func blur(sigma: Double, extendsEdges: Bool, saturation: Double = 1, colors: [SIMD4<Double>] = []) {
        // Up to this factor, the sum of a column of pixels fits 16 bits.
        let factor = min(max(1, Int(sigma / 1.5)), 256)
        let small = channels == 4 ? reduced(by: factor, as: SIMD4<Float>.self) : reduced(by: factor, as: Float.self)
        // Reducing and enlarging blur by a variance of a quarter of a reduced pixel between them.
        let variance = sigma * sigma / Double(factor * factor) - (factor > 1 ? 0.25 : 0)
        if variance > 0.01 { small.convolve(with: Self.gaussian(variance: variance), extendsEdges: extendsEdges) }
        if saturation != 1, channels == 4 { small.saturate(by: Float(saturation)) }
        if colors.count == 3, channels == 4 { small.recolor(by: colors.map(SIMD4<Float>.init)) }
        if channels == 4 {
            enlarge(small, by: factor, as: SIMD4<Float>.self)
        } else {
            enlarge(small, by: factor, as: Float.self)
        }
    }

    private static func gaussian(variance: Double) -> [Float] {
        let reach = Int((3 * variance.squareRoot()).rounded(.up))
        let weights = (-reach...reach).map { exp(-Double($0 * $0) / (2 * variance)) }
        let total = weights.reduce(0, +)
        return weights.map { Float($0 / total) }
    }

    private func reduced<Pixel: FloatPixel>(by factor: Int, as _: Pixel.Type) -> FloatImage {
        let small = FloatImage(
            width: (width + factor - 1) / factor, height: (height + factor - 1) / factor, channels: channels)
        let count = width * channels
        let columns = FloatImage(width: width, height: 1, channels: channels)
        let sums = UnsafeMutablePointer<UInt16>.allocate(capacity: count)
        defer { sums.deallocate() }
        for y in 0..<small.height {
            let rows = y * factor..<min(height, (y + 1) * factor)
            sums.initialize(repeating: 0, count: count)
            for source in rows {
                let line = row(source)
                for index in 0..<count { sums[index] &+= UInt16(line[index]) }
            }
            let floats = columns.values
            for index in 0..<count { floats[index] = Float(sums[index]) }
            let (source, target) = (columns.row(0, of: Pixel.self), small.row(y, of: Pixel.self))
            // Column by column of every cell, since a loop within one cell is too short to pay for its start.
            for x in 0..<small.width { target[x] = source[x * factor] }
            for column in 1..<factor {
                for x in 0..<(width - column + factor - 1) / factor {
                    target[x] = target[x] + source[x * factor + column]
                }
            }
            let (wholeCount, share) = (width / factor, 1 / Float(rows.count * factor))
            for x in 0..<wholeCount { target[x] = target[x] * share }
            for x in wholeCount..<small.width { target[x] = target[x] * (1 / Float(rows.count * (width % factor))) }
        }
        return small
    }

    private func enlarge<Pixel: FloatPixel>(_ small: borrowing FloatImage, by factor: Int, as _: Pixel.Type) {
        func neighbours(of index: Int, count: Int) -> (first: Int, second: Int, share: Float) {
            let position = max(0, (Float(index) + 0.5) / Float(factor) - 0.5)
            return (Int(position), min(Int(position) + 1, count - 1), position - Float(Int(position)))
        }
        let count = width * channels
        let smallWidth = small.width
        let columns = (0..<width).map { neighbours(of: $0, count: smallWidth) }
        // Two widened rows, in 1/128 of a level: 16 bits let the inner loop take eight values at a time.
        let storage = UnsafeMutablePointer<UInt16>.allocate(capacity: 3 * count)
        // A row of one value. Given a single number, the compiler widens it ahead of the loop and multiplies in 64 bits.
        let weights = storage + 2 * count
        defer { storage.deallocate() }
        let wide = FloatImage(width: width, height: 1, channels: channels)
        var widened = -1
        for y in 0..<height {
            let (first, second, share) = neighbours(of: y, count: small.height)
            while widened < second {
                widened += 1
                let (source, target) = (small.row(widened, of: Pixel.self), wide.row(0, of: Pixel.self))
                for x in 0..<width {
                    let (left, right) = (source[columns[x].first], source[columns[x].second])
                    target[x] = left + (right - left) * columns[x].share
                }
                let (line, floats) = (storage + widened % 2 * count, wide.values)
                for index in 0..<count { line[index] = UInt16(truncatingIfNeeded: Int32(floats[index] * 128 + 64)) }
            }
            let (upper, lower, line) = (storage + first % 2 * count, storage + second % 2 * count, row(y))
            weights.initialize(repeating: UInt16(share * 65535), count: count)
            for index in 0..<count {
                let above = upper[index].multipliedFullWidth(by: ~weights[index]).high
                let below = lower[index].multipliedFullWidth(by: weights[index]).high
                line[index] = UInt8(truncatingIfNeeded: (above &+ below) >> 7)
            }
        }
    }
}
