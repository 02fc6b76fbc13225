/// At most 255 colours that stand for those of a picture, chosen by median cut.
package struct Palette {
    /// As 0xRRGGBB.
    package let colors: [UInt32]
    private var indices: [UInt32: UInt8] = [:]

    private typealias Sample = (color: SIMD3<Int32>, count: Int)

    /// - Parameter counts: How many pixels have each colour.
    init(counts: [UInt32: Int]) {
        var boxes = counts.isEmpty ? [] : [Box(counts.sorted { $0.key < $1.key }.map { (Self.split($0), $1) })]
        while boxes.count < 255, let worst = boxes.indices.max(by: { boxes[$0].error < boxes[$1].error }),
            boxes[worst].error > 0
        {
            let box = boxes[worst]
            let isLow = { (sample: Sample) in Double(sample.color[box.axis]) <= box.mean[box.axis] }
            boxes[worst] = Box(box.samples.filter(isLow))
            boxes.append(Box(box.samples.filter { !isLow($0) }))
        }
        colors = boxes.map { box in
            let mean = SIMD3<UInt32>(box.mean, rounding: .toNearestOrEven)
            return mean.x << 16 | mean.y << 8 | mean.z
        }
        for (index, box) in boxes.enumerated() {
            for (color, _) in box.samples { indices[UInt32(color.x << 16 | color.y << 8 | color.z)] = UInt8(index) }
        }
    }

    /// The entry for a colour of the picture.
    func index(of color: UInt32) -> UInt8 {
        indices[color] ?? 0
    }

    private static func split(_ color: UInt32) -> SIMD3<Int32> {
        SIMD3(Int32(color >> 16 & 255), Int32(color >> 8 & 255), Int32(color & 255))
    }

    private struct Box {
        let samples: [Sample]
        let mean: SIMD3<Double>
        /// The channel that varies most, and its summed squared error.
        let axis: Int
        let error: Double

        init(_ samples: [Sample]) {
            let total = samples.reduce(0) { $0 + $1.count }
            let mean = samples.reduce(.zero) { $0 + SIMD3<Double>($1.color) * Double($1.count) } / Double(total)
            let errors = samples.reduce(SIMD3<Double>.zero) { sum, sample in
                let distance = SIMD3<Double>(sample.color) - mean
                return sum + distance * distance * Double(sample.count)
            }
            (self.samples, self.mean, error) = (samples, mean, errors.max())
            axis = (0..<3).first { errors[$0] == errors.max() } ?? 0
        }
    }
}
