import CairoRenderer
import Drawing
import TestSupport

/// Seeded display lists that use every kind of item, paint and effect, and small edits to them.
struct RandomDrawing {
    static let size: CGSize = CGSize(width: 90, height: 160)

    private var generator: SeededGenerator
    private let typesetter = CairoTypesetter()
    private let photo: PixelBuffer
    /// Whether numbers may be NaN, infinite or huge.
    private let isWild: Bool

    init(seed: UInt64, isWild: Bool = false) throws {
        (generator, self.isWild, photo) = (SeededGenerator(seed: seed), isWild, try PixelBuffer(width: 8, height: 8))
        for index in 0..<64 { photo[index % 8, index / 8] = 0xFF00_0000 | UInt32(index * 0x03_0507) }
    }

    mutating func list(depth: Int = 3) -> DisplayList {
        (0...pick(3)).map { _ in item(depth: depth) }
    }

    /// Replaces, adds or removes one item, at any depth.
    mutating func edit(_ list: inout DisplayList) {
        guard !list.isEmpty else { return list.append(item(depth: 2)) }
        let index = pick(list.count)
        if case .group(let effect, var inner) = list[index], pick(4) > 0 {
            edit(&inner)
            list[index] = .group(effect, inner)
        } else {
            list.replaceSubrange(index..<index + pick(2), with: pick(3) == 0 ? [] : [item(depth: 2)])
        }
    }

    private mutating func pick(_ count: Int) -> Int {
        Int.random(in: 0..<count, using: &generator)
    }

    private mutating func number(_ range: ClosedRange<CGFloat>) -> CGFloat {
        if isWild, pick(12) == 0 { return [.nan, .infinity, -.infinity, 1e30, -1e12, 0, -1, 1e-30][pick(8)] }
        let value = CGFloat.random(in: range, using: &generator)
        return range.upperBound > 2 && pick(2) == 0 ? value.rounded() : value
    }

    private mutating func point() -> CGPoint { CGPoint(x: number(-15...85), y: number(-15...155)) }

    private mutating func rect() -> CGRect {
        CGRect(origin: point(), size: CGSize(width: number(2...70), height: number(2...50)))
    }

    private mutating func color() -> RGBA {
        RGBA(red: number(0...1), green: number(0...1), blue: number(0...1), alpha: pick(2) == 0 ? 1 : number(0...1))
    }

    private mutating func path() -> Path {
        guard pick(2) == 0 else { return Path(rect()) }
        var path = Path()
        path.move(to: point())
        path.addCurve(to: point(), control1: point(), control2: point())
        path.addQuadCurve(to: point(), control: point())
        return path
    }

    private mutating func paint() -> Paint {
        let stops = [Paint.Stop(color: color(), location: 0), Paint.Stop(color: color(), location: number(0...1))]
        switch pick(8) {
        case 0: return .gradient(stops, .linear(start: point(), end: point()))
        case 1:
            return .gradient(
                stops, .radial(center: point(), startRadius: 0, endRadius: number(5...60), aspect: number(0.5...2)))
        case 2: return .gradient(stops, .angular(center: point(), startAngle: number(0...2), endAngle: number(-9...9)))
        case 3: return .material(blurRadius: number(1...10), saturation: number(1...2), tint: color().opacity(0.5))
        default: return .color(color())
        }
    }

    private mutating func transform() -> CGAffineTransform {
        let shift = CGAffineTransform(translationX: number(-20...20), y: number(-20...20))
        return pick(2) == 0 ? shift : shift.rotated(by: number(-1...1)).scaledBy(x: number(0.5...2), y: number(0.5...2))
    }

    private mutating func effect() -> Effect {
        switch pick(10) {
        case 0: .transform(transform())
        case 1: .clip(path(), FillStyle())
        case 2: .mask(list(depth: 0))
        case 3: .opacity(number(0...1))
        case 4: .blur(radius: number(0...6), isOpaque: pick(2) == 0)
        case 5: .shadow(color(), radius: number(0...6), offset: CGSize(width: number(-9...9), height: number(-9...9)))
        case 6: .blend([.multiply, .destinationOut, .plusDarker, .difference, .sourceAtop][pick(5)])
        case 7: .colorMatrix((0..<20).map { _ in number(0...0.5) })
        case 8: .projection([1, 0, number(-0.004...0.004), 0, 1, number(-0.002...0.002), number(-9...9), 0, 1])
        default: .isolate
        }
    }

    private mutating func item(depth: Int) -> DisplayItem {
        switch pick(depth > 0 ? 11 : 6) {
        case 0, 1: return .fill(path(), paint(), FillStyle(eoFill: pick(2) == 0))
        case 2:
            return .stroke(
                path(), paint(),
                StrokeStyle(
                    lineWidth: number(0.2...6), dash: pick(2) == 0 ? [] : [number(1...5)], dashPhase: number(-9...9)))
        case 3:
            let text = StyledText("Wig", font: FontSpec(size: CGFloat(8 + pick(20))))
            let layout = TextLayout(text, TextLayoutOptions(scale: 2), typesetter: typesetter)
            return layout.displayList(at: point(), width: 50, paint: paint())[0]
        case 4:
            let (symbol, origin) = (
                typesetter.symbol(named: "plus.circle.fill", font: FontSpec(size: 20), scale: 1), point()
            )
            return .stencil(symbol.stencil, CGAffineTransform(translationX: origin.x, y: origin.y), paint())
        case 5: return .bitmap(photo.bitmap(), in: rect())
        default: return .group(effect(), list(depth: depth - 1))
        }
    }
}
