import TestSupport
import Testing
import UIKit

@MainActor
struct VisualFormatFuzzTests {
    @Test func formats() {
        let samples = ["H:|-[a(>=80@750)]-8-[b(==a)]|", "V:|-(gap)-[a(1,<=2.5)]-(>=-3)-|", "[a][b]-|"]
        let (outer, a, b) = (UIView(), UIView(), UIView())
        outer.addSubview(a)
        outer.addSubview(b)
        var fuzzer = Fuzzer(rounds: 400)
        for round in 0..<fuzzer.rounds {
            let format = fuzzer.damaged(samples[round % samples.count])
            let made = VisualFormat.constraints(
                format, options: .alignAllTop, metrics: ["gap": 4], views: ["a": a, "b": b])
            #expect(
                (made ?? []).allSatisfy { $0.firstItem != nil && $0.priority <= .required && $0.constant.isFinite },
                "\(format)")
        }
    }
}
