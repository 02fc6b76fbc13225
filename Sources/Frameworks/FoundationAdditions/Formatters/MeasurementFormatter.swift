import SwiftUI

open class MeasurementFormatter: Formatter {
    public struct UnitOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public static let providedUnit: Self = Self(rawValue: 1)
        public static let naturalScale: Self = Self(rawValue: 2)
        public static let temperatureWithoutUnit: Self = Self(rawValue: 4)

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }
    }

    public var unitOptions: UnitOptions = []
    public var unitStyle: Formatter.UnitStyle = .medium
    public var locale: Locale! = .current
    public lazy var numberFormatter: NumberFormatter! = {
        let formatter = NumberFormatter()
        (formatter.numberStyle, formatter.locale) = (.decimal, locale)
        return formatter
    }()

    private var width: MeasurementText.Width {
        unitStyle == .short ? .narrow : unitStyle == .long ? .wide : .abbreviated
    }

    public func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
        var (value, unit): (Double, Unit) = (measurement.value, measurement.unit)
        if unitOptions.isDisjoint(with: [.providedUnit, .temperatureWithoutUnit]) {
            (value, unit) = MeasurementText.localized(
                value, unit, locale: locale, scales: unitOptions.contains(.naturalScale))
        } else if unitOptions.contains(.naturalScale) {
            Fidelity.approximate("MeasurementFormatter.UnitOptions.naturalScale", lasts: true)
        }
        return MeasurementText.text(
            numberFormatter.string(from: NSNumber(value: value)) ?? "\(value)", of: unit, width: width,
            showsScale: !unitOptions.contains(.temperatureWithoutUnit), locale: locale)
    }

    public func string(from unit: Unit) -> String {
        MeasurementText.name(of: unit, width: width, isOne: false, locale: locale)
    }

    open override func string(for object: Any?) -> String? {
        (object as? any AnyMeasurement).map { string(from: $0.erased) }
    }
}

private protocol AnyMeasurement {
    var erased: Measurement<Unit> { get }
}

extension Measurement: AnyMeasurement {
    fileprivate var erased: Measurement<Unit> { Measurement<Unit>(value: value, unit: unit) }
}
