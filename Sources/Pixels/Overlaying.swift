extension Plane {
    /// Fills the plane with `top` laid over `bottom`, in one pass. All three have the same size.
    ///
    /// It is made for a top that is mostly transparent, where it costs little more than a copy.
    package func fill(with top: Plane, over bottom: Plane) {
        let run = 16
        let tail = width - width % run
        for y in 0..<height {
            let (output, upper, lower) = (words(y), top.words(y), bottom.words(y))
            func blend(_ columns: Range<Int>) {
                for x in columns { output[x] = Self.blend(upper[x], over: lower[x]) }
            }
            for x in Swift.stride(from: 0, to: tail, by: run) {
                // This loop is vectorised, whereas `==` on a SIMD type goes lane by lane through the stack.
                var ink: UInt32 = 0
                for offset in 0..<run { ink |= upper[x + offset] }
                if ink == 0 { (output + x).update(from: lower + x, count: run) } else { blend(x..<x + run) }
            }
            blend(tail..<width)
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
