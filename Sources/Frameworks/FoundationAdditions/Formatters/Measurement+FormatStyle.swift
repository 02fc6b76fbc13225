import SwiftUI

public enum MeasurementFormatUnitUsage: Codable, Hashable, Sendable {
    case general, asProvided, weather, person, personHeight, personWeight, road, food, workout, wind, rainfall, snowfall
    case visibility, liquid, barometric
}

extension Measurement where UnitType: Dimension {
    public struct FormatStyle: Foundation.FormatStyle, Sendable {
        public enum UnitWidth: Int, Codable, Sendable {
            case narrow, abbreviated, wide
        }

        public var width: UnitWidth
        public var locale: Locale
        public var usage: MeasurementFormatUnitUsage
        public var hidesScaleName: Bool
        public var numberFormatStyle: FloatingPointFormatStyle<Double>?

        public init(
            width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: MeasurementFormatUnitUsage = .general,
            hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) {
            (self.width, self.locale, self.usage) = (width, locale, usage)
            (self.hidesScaleName, self.numberFormatStyle) = (hidesScaleName, numberFormatStyle)
        }

        public func locale(_ locale: Locale) -> Self {
            var style = self
            style.locale = locale
            return style
        }

        public func format(_ measurement: Measurement<UnitType>) -> String {
            var (value, unit): (Double, Unit) = (measurement.value, measurement.unit)
            var number = FloatingPointFormatStyle<Double>()
            if usage != .asProvided {
                (value, unit) = MeasurementText.localized(value, unit, locale: locale, scales: true)
                if usage != .general, !(unit is UnitTemperature) {
                    Fidelity.approximate("MeasurementFormatUnitUsage.\(usage)", lasts: true)
                }
                // A converted value keeps its whole part, and at least two digits.
                number = number.precision(abs(value) < 10 ? .significantDigits(1...2) : .fractionLength(0))
            }
            return MeasurementText.text(
                (numberFormatStyle ?? number).locale(locale).format(value), of: unit,
                width: MeasurementText.Width(rawValue: width.rawValue) ?? .abbreviated, showsScale: !hidesScaleName,
                locale: locale)
        }
    }

    public func formatted(_ style: FormatStyle = FormatStyle(width: .abbreviated)) -> String { style.format(self) }
}

extension FormatStyle {
    public static func measurement<UnitType: Dimension>(
        width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage = .general,
        hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) -> Self where Self == Measurement<UnitType>.FormatStyle {
        Self(width: width, usage: usage, hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
    }
}
