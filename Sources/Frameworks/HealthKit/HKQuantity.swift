import Foundation

public enum HKMetricPrefix: Double, Sendable {
    case none = 1
    case micro = 0.000_001
    case milli = 0.001
    case centi = 0.01
    case deci = 0.1
    case kilo = 1000
}

public struct HKUnit: Hashable, Sendable {
    /// The powers of the gram, the metre, the second and the joule.
    fileprivate let powers: SIMD4<Int>
    fileprivate let factor: Double

    public static func count() -> Self { Self(powers: .zero, factor: 1) }
    public static func percent() -> Self { count() }
    public static func gram() -> Self { gramUnit(with: .none) }
    public static func gramUnit(with prefix: HKMetricPrefix) -> Self {
        Self(powers: [1, 0, 0, 0], factor: prefix.rawValue)
    }
    public static func pound() -> Self { gram().times(453.592_37) }
    public static func ounce() -> Self { pound().times(1 / 16) }
    public static func meter() -> Self { meterUnit(with: .none) }
    public static func meterUnit(with prefix: HKMetricPrefix) -> Self {
        Self(powers: [0, 1, 0, 0], factor: prefix.rawValue)
    }
    public static func inch() -> Self { meter().times(0.0254) }
    public static func foot() -> Self { inch().times(12) }
    public static func mile() -> Self { foot().times(5280) }
    public static func liter() -> Self { literUnit(with: .none) }
    public static func literUnit(with prefix: HKMetricPrefix) -> Self {
        Self(powers: [0, 3, 0, 0], factor: prefix.rawValue / 1000)
    }
    public static func fluidOunceUS() -> Self { liter().times(0.029_573_529_562_5) }
    public static func second() -> Self { secondUnit(with: .none) }
    public static func secondUnit(with prefix: HKMetricPrefix) -> Self {
        Self(powers: [0, 0, 1, 0], factor: prefix.rawValue)
    }
    public static func minute() -> Self { second().times(60) }
    public static func hour() -> Self { second().times(3600) }
    public static func joule() -> Self { Self(powers: [0, 0, 0, 1], factor: 1) }
    public static func kilocalorie() -> Self { joule().times(4184) }
    public static func largeCalorie() -> Self { kilocalorie() }

    public func unitDivided(by other: HKUnit) -> HKUnit {
        Self(powers: powers &- other.powers, factor: factor / other.factor)
    }
    public func unitMultiplied(by other: HKUnit) -> HKUnit {
        Self(powers: powers &+ other.powers, factor: factor * other.factor)
    }

    private func times(_ multiple: Double) -> Self { Self(powers: powers, factor: factor * multiple) }
}

public struct HKQuantity: Hashable, Sendable {
    private let unit: HKUnit
    private let value: Double

    public init(unit: HKUnit, doubleValue: Double) { (self.unit, value) = (unit, doubleValue) }

    public func `is`(compatibleWith other: HKUnit) -> Bool { unit.powers == other.powers }

    public func doubleValue(for other: HKUnit) -> Double {
        precondition(`is`(compatibleWith: other), "Attempt to convert incompatible units.")
        return value * unit.factor / other.factor
    }
}
