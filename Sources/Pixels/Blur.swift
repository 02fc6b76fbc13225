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
        let factor = max(1, Int(sigma / 1.5))
        // A constant number of channels lets the compiler work on a whole pixel at once.
        var small = channels == 4 ? reduced(by: factor, channels: 4) : reduced(by: factor, channels: 1)
        // Reducing and enlarging blur by a variance of a quarter of a reduced pixel between them.
        let variance = sigma * sigma / Double(factor * factor) - (factor > 1 ? 0.25 : 0)
        if variance > 0.01 { small.convolve(with: Self.gaussian(variance: variance), extendsEdges: extendsEdges) }
        if saturation != 1, channels == 4 { small.saturate(by: Float(saturation)) }
        if colors.count == 3, channels == 4 { small.recolor(by: colors.map(SIMD4<Float>.init)) }
        if channels == 4 { enlarge(small, by: factor, channels: 4) } else { enlarge(small, by: factor, channels: 1) }
    }

    private static func gaussian(variance: Double) -> [Float] {
        let reach = Int((3 * variance.squareRoot()).rounded(.up))
        let weights = (-reach...reach).map { exp(-Double($0 * $0) / (2 * variance)) }
        let total = weights.reduce(0, +)
        return weights.map { Float($0 / total) }
    }

    @inline(__always)
    private func reduced(by factor: Int, channels: Int) -> FloatImage {
        var small = FloatImage(
            width: (width + factor - 1) / factor, height: (height + factor - 1) / factor, channels: channels)
        let count = width * channels
        let sums = UnsafeMutablePointer<Int32>.allocate(capacity: count)
        defer { sums.deallocate() }
        for y in 0..<small.height {
            let rows = y * factor..<min(height, (y + 1) * factor)
            sums.initialize(repeating: 0, count: count)
            for source in rows {
                let line = row(source)
                for index in 0..<count { sums[index] &+= Int32(line[index]) }
            }
            for x in 0..<small.width {
                let columns = x * factor..<min(width, (x + 1) * factor)
                let share = 1 / Float(rows.count * columns.count)
                for channel in 0..<channels {
                    var total: Int32 = 0
                    for column in columns { total &+= sums[column * channels + channel] }
                    small.values[(y * small.width + x) * channels + channel] = Float(total) * share
                }
            }
        }
        return small
    }

    @inline(__always)
    private func enlarge(_ small: FloatImage, by factor: Int, channels: Int) {
        func neighbours(of index: Int, count: Int) -> (first: Int, second: Int, share: Float) {
            let position = max(0, (Float(index) + 0.5) / Float(factor) - 0.5)
            return (Int(position), min(Int(position) + 1, count - 1), position - Float(Int(position)))
        }
        let count = width * channels
        let columns = (0..<width).map { neighbours(of: $0, count: small.width) }
        // Two widened rows, in 1/128 of a level: 16 bits let the inner loop take eight values at a time.
        let storage = UnsafeMutablePointer<UInt16>.allocate(capacity: 2 * count)
        defer { storage.deallocate() }
        var widened = -1
        for y in 0..<height {
            let (first, second, share) = neighbours(of: y, count: small.height)
            while widened < second {
                widened += 1
                let (line, start) = (storage + widened % 2 * count, widened * small.width * channels)
                for (x, column) in columns.enumerated() {
                    for channel in 0..<channels {
                        let left = small.values[start + column.first * channels + channel]
                        let right = small.values[start + column.second * channels + channel]
                        line[x * channels + channel] = UInt16((left + (right - left) * column.share) * 128 + 64)
                    }
                }
            }
            let (upper, lower, line) = (storage + first % 2 * count, storage + second % 2 * count, row(y))
            let weight = UInt16(share * 65535)
            for index in 0..<count {
                let above = UInt16(truncatingIfNeeded: (UInt32(upper[index]) &* UInt32(~weight)) >> 16)
                let below = UInt16(truncatingIfNeeded: (UInt32(lower[index]) &* UInt32(weight)) >> 16)
                line[index] = UInt8(truncatingIfNeeded: (above &+ below) >> 7)
            }
        }
    }
}

private struct FloatImage {
    let width: Int
    let height: Int
    let channels: Int
    var values: [Float]

    init(width: Int, height: Int, channels: Int) {
        (self.width, self.height, self.channels) = (width, height, channels)
        values = [Float](repeating: 0, count: width * height * channels)
    }

    mutating func convolve(with weights: [Float], extendsEdges: Bool) {
        let (count, reach, height, channels) = (width * channels, weights.count / 2, height, channels)
        let margin = reach * channels
        let across = UnsafeMutablePointer<Float>.allocate(capacity: values.count + count + 2 * margin)
        defer { across.deallocate() }
        across.initialize(repeating: 0, count: values.count + count + 2 * margin)
        let padded = across + values.count
        func add(_ source: UnsafePointer<Float>, times weight: Float, to sum: UnsafeMutablePointer<Float>) {
            for index in 0..<count { sum[index] += source[index] * weight }
        }
        values.withUnsafeMutableBufferPointer { buffer in
            guard let values = buffer.baseAddress else { return }
            for y in 0..<height {
                let line = values + y * count
                (padded + margin).update(from: line, count: count)
                for index in 0..<(extendsEdges ? margin : 0) {
                    padded[index] = line[index % channels]
                    padded[margin + count + index] = line[count - channels + index % channels]
                }
                for (tap, weight) in weights.enumerated() {
                    add(padded + tap * channels, times: weight, to: across + y * count)
                }
            }
            buffer.update(repeating: 0)
            for y in 0..<height {
                for (tap, weight) in weights.enumerated() {
                    let source = min(max(y + tap - reach, 0), height - 1)
                    guard extendsEdges || source == y + tap - reach else { continue }
                    add(across + source * count, times: weight, to: values + y * count)
                }
            }
        }
    }

    mutating func recolor(by rows: [SIMD4<Float>]) {
        // The channels are stored as blue, green, red and alpha.
        let columns = (0..<4).map { SIMD4(rows[2][$0], rows[1][$0], rows[0][$0], $0 == 3 ? 1 : 0) }
        let (red, green, blue, constant) = (columns[0], columns[1], columns[2], columns[3] * 255)
        values.withUnsafeMutableBytes { bytes in
            for offset in stride(from: 0, to: bytes.count, by: 16) {
                let pixel = bytes.loadUnaligned(fromByteOffset: offset, as: SIMD4<Float>.self)
                let mixed = red * pixel.z + green * pixel.y + blue * pixel.x + constant
                bytes.storeBytes(
                    of: mixed.clamped(lowerBound: .zero, upperBound: SIMD4(repeating: 255)), toByteOffset: offset,
                    as: SIMD4<Float>.self)
            }
        }
    }

    mutating func saturate(by amount: Float) {
        for pixel in stride(from: 0, to: values.count, by: 4) {
            let grey = 0.0722 * values[pixel] + 0.7152 * values[pixel + 1] + 0.2126 * values[pixel + 2]
            for index in pixel..<pixel + 3 {
                values[index] = min(values[pixel + 3], max(0, grey + (values[index] - grey) * amount))
            }
        }
    }
}
