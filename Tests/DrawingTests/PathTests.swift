import TestSupport
import Testing

struct PathTests {
    private let box = CGRect(x: 0, y: 0, width: 100, height: 100)

    @Test func trimmingStartsWhereItDoesOnIOS() {
        check(Path(ellipseIn: box).trimmedPath(from: 0, to: 0.25).boundingRect.numbers, near: [50, 50, 50, 50])
        check(Path(box).trimmedPath(from: 0, to: 0.375).boundingRect.numbers, near: [0, 0, 100, 50])
        let rounded = Path(roundedRect: box, cornerRadius: 20)
        check(rounded.trimmedPath(from: 0, to: 0.5).boundingRect.numbers, near: [0, 50, 100, 50])
        check(rounded.trimmedPath(from: 0.6, to: 0.4).isEmpty, true)
    }

    @Test func arcsRunTheWayCoreGraphicsDoes() {
        for (clockwise, expected) in [(false, [0.0, 0, 10, 10]), (true, [-10.0, -10, 20, 20])] {
            let arc = Path {
                $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(90), clockwise: clockwise)
            }
            check(arc.boundingRect.numbers, near: expected)
        }
        for clockwise in [false, true] {
            let whole = Path {
                $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(360), clockwise: clockwise)
            }
            check(whole.boundingRect.numbers, near: [-10, -10, 20, 20])
        }
        let corner = Path { path in
            path.move(to: .zero)
            path.addArc(tangent1End: CGPoint(x: 50, y: 0), tangent2End: CGPoint(x: 50, y: 50), radius: 10)
        }
        check(corner.currentPoint?.numbers ?? [], near: [50, 10])
        check(corner.boundingRect.numbers, near: [0, 0, 50, 10])
    }

    @Test func continuousCornersEaseInAndFitShortSides() {
        let numbers = Path(roundedRect: box, cornerRadius: 10).description.split(separator: " ").compactMap {
            Double($0)
        }
        check(Array(numbers.prefix(10)), near: [100, 50, 100, 84.713, 100, 89.115, 100, 91.316, 99.251, 93.685])
        var random = SeededGenerator(seed: 3)
        for _ in 0..<100 {
            let rect = CGRect(
                x: 5, y: 7, width: .random(in: 1...90, using: &random), height: .random(in: 1...90, using: &random))
            let path = Path(roundedRect: rect, cornerRadius: .random(in: 0...80, using: &random))
            check(path.boundingRect.numbers, near: rect.numbers)
        }
    }

    @Test func fillRulesDecideWhatIsInside() {
        var ring = Path(box)
        ring.addRect(box.insetBy(dx: 20, dy: 20))
        check([false, true].map { ring.contains(CGPoint(x: 50, y: 50), eoFill: $0) }, [true, false])
        check([false, true].map { ring.contains(CGPoint(x: 10, y: 50), eoFill: $0) }, [true, true])
    }

    @Test func aRoundStrokeCoversExactlyThePointsNearItsLine() {
        var random = SeededGenerator(seed: 11)
        func point() -> CGPoint {
            CGPoint(x: .random(in: 0.0...60, using: &random), y: .random(in: 0.0...60, using: &random))
        }
        for _ in 0..<20 {
            let corners = (0..<4).map { _ in point() }
            let outline = Path { $0.addLines(corners) }.strokedPath(
                StrokeStyle(lineWidth: 12, lineCap: .round, lineJoin: .round))
            for probe in (0..<20).map({ _ in point() }) {
                let distance =
                    zip(corners, corners.dropFirst()).map { Self.distance(from: probe, to: $0, $1) }.min() ?? 0
                if abs(distance - 6) > 0.1 { check(outline.contains(probe), distance < 6, "\(corners) at \(probe)") }
            }
        }
    }

    @Test func strokesHaveCapsJoinsAndDashes() {
        let line = Path { $0.addLines([.zero, CGPoint(x: 40, y: 0)]) }
        check(line.strokedPath(StrokeStyle(lineWidth: 4)).boundingRect.numbers, near: [0, -2, 40, 4])
        check(
            line.strokedPath(StrokeStyle(lineWidth: 4, lineCap: .square)).boundingRect.numbers, near: [-2, -2, 44, 4])
        let dashes = line.strokedPath(StrokeStyle(lineWidth: 4, dash: [10], dashPhase: 5))
        check([2, 10, 20, 30, 38].map { dashes.contains(CGPoint(x: $0, y: 0)) }, [true, false, true, false, true])
        for (join, isCovered) in [(CGLineJoin.miter, true), (.bevel, false), (.round, false)] {
            let frame = Path(box).strokedPath(StrokeStyle(lineWidth: 10, lineJoin: join))
            check(frame.contains(CGPoint(x: -4.5, y: -4.5)), isCovered)
            check(frame.contains(CGPoint(x: 50, y: 50)), false)
        }
    }

    @Test func booleansAgreeWithTheirOperands() {
        var random = SeededGenerator(seed: 5)
        let first = Path(box)
        for second in [Path(ellipseIn: box.offsetBy(dx: 40, dy: 30)), Path(box.offsetBy(dx: 50, dy: 0)), first] {
            let results = [
                first.union(second), first.intersection(second), first.subtracting(second),
                first.symmetricDifference(second),
            ]
            for _ in 0..<60 {
                let probe = CGPoint(
                    x: .random(in: -5.0...155, using: &random), y: .random(in: -5.0...135, using: &random))
                let (a, b) = (first.contains(probe), second.contains(probe))
                check(results.map { $0.contains(probe) }, [a || b, a && b, a && !b, a != b], "\(probe)")
            }
        }
    }

    @Test func textGoesBothWays() {
        let text = "0 0 m 10 0 l 15 5 10 10 q 8 12 2 12 0 10 c h"
        check(Path(text)?.description, text)
        check(["1 m", "0 0 x", "0 0 m 1"].map { Path($0) == nil }, [true, true, true])
    }

    @Test func numbersThatAreNotFiniteEndNoProcess() {
        for bad in [CGFloat.nan, .infinity, -.infinity, 1e300] {
            var path = Path(roundedRect: box, cornerRadius: bad)
            path.addArc(center: .zero, radius: bad, startAngle: .zero, endAngle: .radians(bad), clockwise: false)
            path.addQuadCurve(to: CGPoint(x: bad, y: 0), control: CGPoint(x: 0, y: bad))
            let stroked = path.trimmedPath(from: 0, to: 0.5).strokedPath(StrokeStyle(dash: [1], dashPhase: bad))
            check(stroked.elements.count < 10_000, true)
        }
    }

    private static func distance(from point: CGPoint, to a: CGPoint, _ b: CGPoint) -> CGFloat {
        let (dx, dy) = (b.x - a.x, b.y - a.y)
        let along: CGFloat = (point.x - a.x) * dx + (point.y - a.y) * dy
        let share: CGFloat = max(0, min(1, along / pow(hypot(dx, dy), 2)))
        return hypot(a.x + dx * share - point.x, a.y + dy * share - point.y)
    }
}
