import Foundation
import Platform

public enum CAEmitterLayerEmitterShape: Sendable { case point, line, rectangle, cuboid, circle, sphere }
public enum CAEmitterLayerEmitterMode: Sendable { case points, outline, surface, volume }
public enum CAEmitterLayerRenderMode: Sendable { case unordered, oldestFirst, oldestLast, backToFront, additive }

/// `name` has no effect.
open class CAEmitterCell: NSObject {
    open var name: String?
    open var isEnabled: Bool = true
    open var contents: Any?
    open var contentsScale: CGFloat = 1
    open var color: CGColor? = CGColor(gray: 1, alpha: 1)
    open var birthRate: Float = 0
    open var lifetime: Float = 0
    open var lifetimeRange: Float = 0
    open var velocity: CGFloat = 0
    open var velocityRange: CGFloat = 0
    open var xAcceleration: CGFloat = 0
    open var yAcceleration: CGFloat = 0
    open var emissionLongitude: CGFloat = 0
    open var emissionRange: CGFloat = 0
    open var spin: CGFloat = 0
    open var spinRange: CGFloat = 0
    open var scale: CGFloat = 1
    open var scaleRange: CGFloat = 0
    open var scaleSpeed: CGFloat = 0
    open var redRange: Float = 0
    open var greenRange: Float = 0
    open var blueRange: Float = 0
    open var alphaRange: Float = 0
    open var redSpeed: Float = 0
    open var greenSpeed: Float = 0
    open var blueSpeed: Float = 0
    open var alphaSpeed: Float = 0
    @Undrawn("emissionLatitude") open var emissionLatitude: CGFloat = 0
    @Undrawn("emitterCells") open var emitterCells: [CAEmitterCell]? = nil
    @Undrawn("beginTime") open var beginTime: TimeInterval = 0
}

/// Each particle follows from its number and its age, so that the same moment always looks the same.
open class CAEmitterLayer: CALayer {
    private static let mostParticles: Int = 1000

    @Shown open var emitterPosition: CGPoint = .zero
    @Shown open var emitterSize: CGSize = .zero
    @Shown open var emitterShape: CAEmitterLayerEmitterShape = .point
    @Shown open var emitterMode: CAEmitterLayerEmitterMode = .volume
    @Shown open var renderMode: CAEmitterLayerRenderMode = .unordered
    @Shown open var lifetime: Float = 1
    @Shown open var velocity: Float = 1
    @Shown open var scale: Float = 1
    @Shown open var spin: Float = 1
    @Shown open var seed: UInt32 = 0
    @Shown open var emitterCells: [CAEmitterCell]? = nil { didSet { if oldValue?.isEmpty != false { restart() } } }
    open var beginTime: TimeInterval = 0 { didSet { restart() } }
    /// Each rate, from the time at which it was set. Particles outlive the rate that made them.
    private var rates: [(start: Double, rate: Double)] = []

    @Shown open var birthRate: Float = 1 {
        didSet { if birthRate != oldValue { rates.append((UIKitHost.current.layerTime, Double(birthRate))) } }
    }

    private func restart() {
        rates = [(UIKitHost.current.layerTime + UIKitHost.current.delay(until: beginTime), Double(birthRate))]
    }

    override func ownItems(in rect: CGRect) -> DisplayList {
        let now = UIKitHost.current.layerTime
        var items: DisplayList = []
        for (kind, cell) in (emitterCells ?? []).enumerated() where cell.isEnabled {
            guard let image = cell.contents as? CGImage else { continue }
            let size = CGSize(
                width: CGFloat(image.width) / cell.contentsScale, height: CGFloat(image.height) / cell.contentsScale)
            let picture = UIKitHost.current.drawImage(
                image.picture, CGRect(origin: CGPoint(x: -size.width / 2, y: -size.height / 2), size: size), true)
            let longest = Double((cell.lifetime + cell.lifetimeRange) * lifetime)
            for (index, (start, factor)) in rates.enumerated() {
                let (rate, end) = (
                    factor * Double(cell.birthRate), min(now, index + 1 < rates.count ? rates[index + 1].start : now)
                )
                guard let first = Int(exactly: (max(0, now - longest - start) * rate).rounded(.up)),
                    let last = Int(exactly: ((end - start) * rate).rounded(.up)), rate > 0, first < last
                else { continue }
                if last - first > Self.mostParticles {
                    Fidelity.approximate("more than 1,000 particles of one CAEmitterCell")
                }
                for number in stride(from: first, to: last, by: (last - first - 1) / Self.mostParticles + 1) {
                    var dice = Dice(
                        state: UInt64(seed) << 48 ^ UInt64(kind) << 40 ^ UInt64(index) << 32 ^ UInt64(number))
                    items += particle(of: cell, picture, age: now - start - Double(number) / rate, dice: &dice)
                }
            }
        }
        let placed: DisplayList = [
            .group(
                .transform(
                    CGAffineTransform(translationX: rect.minX + emitterPosition.x, y: rect.minY + emitterPosition.y)),
                items)
        ]
        return renderMode == .additive ? [.group(.blend(.plusLighter), placed)] : placed
    }

    private func particle(of cell: CAEmitterCell, _ picture: DisplayList, age: Double, dice: inout Dice) -> DisplayList
    {
        guard age < dice.vary(cell.lifetime, by: cell.lifetimeRange) * Double(lifetime) else { return [] }
        let origin = birthplace(&dice)
        // A line sends its particles upwards, and the other shapes to the right.
        let heading = dice.vary(cell.emissionLongitude, by: cell.emissionRange) - (emitterShape == .line ? .pi / 2 : 0)
        let distance = dice.vary(cell.velocity, by: cell.velocityRange) * Double(velocity) * age
        let size = max(0, (dice.vary(cell.scale, by: cell.scaleRange) + cell.scaleSpeed.native * age) * Double(scale))
        let (x, y): (Double, Double) = (
            cos(heading) * distance + cell.xAcceleration.native * age * age / 2,
            sin(heading) * distance + cell.yAcceleration.native * age * age / 2
        )
        let place = CGAffineTransform(translationX: origin.x + x, y: origin.y + y).rotated(
            by: dice.vary(cell.spin, by: cell.spinRange) * Double(spin) * age
        ).scaledBy(x: size, y: size)
        let color = cell.color.map(RGBA.init) ?? .clear
        let channels = [
            (color.red, cell.redRange, cell.redSpeed), (color.green, cell.greenRange, cell.greenSpeed),
            (color.blue, cell.blueRange, cell.blueSpeed), (color.alpha, cell.alphaRange, cell.alphaSpeed),
        ]
        var matrix = [Double](repeating: 0, count: 20)
        for (index, (value, range, speed)) in channels.enumerated() {
            matrix[6 * index] = min(1, max(0, dice.vary(value, by: Double(range)) + Double(speed) * age))
        }
        return size > 0 && matrix[18] > 0 ? [.group(.colorMatrix(matrix), [.group(.transform(place), picture)])] : []
    }

    private func birthplace(_ dice: inout Dice) -> CGPoint {
        let (across, down) = (dice.vary(0.0, by: 1), dice.vary(0.0, by: 1))
        switch emitterShape {
        case .point: return .zero
        case .line: return CGPoint(x: across * emitterSize.width / 2, y: 0)
        case .rectangle, .cuboid:
            let toEdge = emitterMode == .outline ? max(abs(across), abs(down), 1e-9) : 1
            return CGPoint(x: across / toEdge * emitterSize.width / 2, y: down / toEdge * emitterSize.height / 2)
        case .circle, .sphere:
            let radius = emitterSize.width.native * (emitterMode == .outline ? 1 : abs(down).squareRoot())
            return CGPoint(x: cos(across * .pi) * radius, y: sin(across * .pi) * radius)
        }
    }
}

/// SplitMix64.
private struct Dice: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return again ^ again >> 31
    }

    mutating func vary<Number: BinaryFloatingPoint>(_ mean: Number, by range: Number) -> Double {
        Double(mean) + Double(range) * .random(in: -1...1, using: &self)
    }
}
