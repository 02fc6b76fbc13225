extension Plane {
    /// Fills the plane with `top` laid over `bottom`, in one pass. All three have the same size.
    ///
    /// It is made for a top that is mostly transparent, where it costs little more than a copy.
    package func fill(with top: Plane, over bottom: Plane) {
        typealias Run = SIMD16<UInt32>
        for y in 0..<height {
            let (output, upper, lower) = (words(y), top.words(y), bottom.words(y))
            var x = 0
            while x < width {
                let end = min(x + Run.scalarCount, width)
                if end - x == Run.scalarCount, UnsafeRawPointer(upper + x).loadUnaligned(as: Run.self) == .zero {
                    UnsafeMutableRawPointer(output + x).copyMemory(from: lower + x, byteCount: MemoryLayout<Run>.size)
                } else {
                    for index in x..<end { output[index] = Self.blend(upper[index], over: lower[index]) }
                }
                x = end
            }
        }
    }

    /// Rounds as Cairo does, two channels at a time.
    private static func blend(_ top: UInt32, over bottom: UInt32) -> UInt32 {
        func dimmed(_ pair: UInt32) -> UInt32 {
            let product = (pair & 0x00FF_00FF) &* (255 - top >> 24) &+ 0x0080_0080
            return (product &+ (product >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
        }
        return top &+ (dimmed(bottom) | dimmed(bottom >> 8) << 8)
    }
}
