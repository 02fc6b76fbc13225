/// The part of a picture that differs from the one before it, reduced to a palette and compressed for a GIF.
package struct GIFFrame {
    package static let transparentIndex: UInt8 = 255

    package let columns: Range<Int>
    package let rows: Range<Int>
    package let palette: Palette
    /// LZW codes that start at nine bits.
    package let codes: [UInt8]

    /// Nil where nothing differs. `previous` holds the picture before, or nothing, and then receives this one.
    package init?(_ plane: Plane, after previous: inout [UInt32]) {
        let width = plane.width
        if previous.count != width * plane.height { previous = Array(repeating: .max, count: width * plane.height) }
        var (left, right, top, bottom) = (width, 0, plane.height, 0)
        // Runs of one colour are counted and looked up once, and a screen is mostly such runs.
        var counts: [UInt32: Int] = [:]
        previous.withUnsafeBufferPointer { previous in
            var run: (color: UInt32, count: Int) = (0, 0)
            for y in 0..<plane.height {
                let line = plane.words(y)
                for x in 0..<width where line[x] & 0xFF_FFFF != previous[y * width + x] {
                    (left, right, top, bottom) = (min(left, x), max(right, x + 1), min(top, y), y + 1)
                    if line[x] & 0xFF_FFFF != run.color {
                        if run.count > 0 { counts[run.color, default: 0] += run.count }
                        run = (line[x] & 0xFF_FFFF, 0)
                    }
                    run.count += 1
                }
            }
            if run.count > 0 { counts[run.color, default: 0] += run.count }
        }
        guard !counts.isEmpty else { return nil }
        let palette = Palette(counts: counts)
        (columns, rows, self.palette) = (left..<right, top..<bottom, palette)
        let indices = previous.withUnsafeMutableBufferPointer { previous in
            [UInt8](unsafeUninitializedCapacity: (right - left) * (bottom - top)) { indices, count in
                var last: (color: UInt32, index: UInt8) = (.max, 0)
                for y in top..<bottom {
                    for x in left..<right {
                        let color = plane.words(y)[x] & 0xFF_FFFF
                        let isNew = color != previous[y * width + x]
                        if isNew, color != last.color { last = (color, palette.index(of: color)) }
                        (indices[count], previous[y * width + x]) = (isNew ? last.index : Self.transparentIndex, color)
                        count += 1
                    }
                }
            }
        }
        codes = Self.compress(indices)
    }

    private static func compress(_ indices: [UInt8]) -> [UInt8] {
        let (clear, end) = (256, 257)
        var output: [UInt8] = []
        var (pending, pendingCount, codeSize, nextCode) = (0, 0, 9, end + 1)
        let children = UnsafeMutablePointer<UInt16>.allocate(capacity: 4096 * 256)
        children.initialize(repeating: 0, count: 4096 * 256)
        defer { children.deallocate() }
        var usedSlots: [Int] = []
        func emit(_ code: Int) {
            pending |= code << pendingCount
            pendingCount += codeSize
            while pendingCount >= 8 {
                output.append(UInt8(truncatingIfNeeded: pending))
                pending >>= 8
                pendingCount -= 8
            }
            if nextCode >= 1 << codeSize, codeSize < 12 { codeSize += 1 }
        }
        emit(clear)
        var prefix = Int(indices[0])
        for index in indices.dropFirst() {
            let slot = prefix << 8 | Int(index)
            guard children[slot] == 0 else {
                prefix = Int(children[slot])
                continue
            }
            emit(prefix)
            prefix = Int(index)
            if nextCode < 4096 {
                children[slot] = UInt16(nextCode)
                usedSlots.append(slot)
                nextCode += 1
            } else {
                emit(clear)
                for slot in usedSlots { children[slot] = 0 }
                (usedSlots, codeSize, nextCode) = ([], 9, end + 1)
            }
        }
        emit(prefix)
        emit(end)
        return pendingCount > 0 ? output + [UInt8(pending)] : output
    }
}
