import SwiftUI

/// Writes measurements in English, for which Linux's Foundation has only the units' symbols.
enum MeasurementText {
    enum Width: Int, Codable {
        case narrow, abbreviated, wide
    }

    /// By symbol: the abbreviation, the name and its plural.
    private static let names: [String: (short: String, one: String, many: String)] = [
        "m": ("m", "meter", "meters"), "km": ("km", "kilometer", "kilometers"),
        "cm": ("cm", "centimeter", "centimeters"),
        "mm": ("mm", "millimeter", "millimeters"), "mi": ("mi", "mile", "miles"), "yd": ("yd", "yard", "yards"),
        "ft": ("ft", "foot", "feet"), "in": ("in", "inch", "inches"), "kg": ("kg", "kilogram", "kilograms"),
        "g": ("g", "gram", "grams"), "lb": ("lb", "pound", "pounds"), "oz": ("oz", "ounce", "ounces"),
        "L": ("L", "liter", "liters"), "mL": ("mL", "milliliter", "milliliters"),
        "kCal": ("kcal", "kilocalorie", "kilocalories"),
        "hr": ("hr", "hour", "hours"), "min": ("min", "minute", "minutes"), "s": ("sec", "second", "seconds"),
        "km/h": ("km/h", "kilometer per hour", "kilometers per hour"),
        "mph": ("mph", "mile per hour", "miles per hour"),
        "m/s": ("m/s", "meter per second", "meters per second"), "°": ("°", "degree", "degrees"),
        "°C": ("°C", "degree Celsius", "degrees Celsius"), "°F": ("°F", "degree Fahrenheit", "degrees Fahrenheit"),
    ]

    static func name(of unit: Unit, width: Width, isOne: Bool, locale: Locale) -> String {
        if width == .wide { locale.requireEnglish(for: "the name of a unit") }
        guard let name = names[unit.symbol] else {
            if width == .wide { Fidelity.approximate("the name of the unit \(unit.symbol)", lasts: true) }
            return unit.symbol
        }
        return width != .wide ? name.short : isOne ? name.one : name.many
    }

    static func text(_ number: String, of unit: Unit, width: Width, showsScale: Bool, locale: Locale) -> String {
        if !showsScale, unit is UnitTemperature { return number + "°" }
        let name = name(of: unit, width: width, isOne: number == "1", locale: locale)
        return number + (width == .narrow || name.hasPrefix("°") ? "" : " ") + name
    }

    /// The measurement in the unit that is usual in the locale.
    /// - Parameter scales: Whether a length may be told in a smaller unit than miles or kilometres.
    static func localized(_ value: Double, _ unit: Unit, locale: Locale, scales: Bool) -> (value: Double, unit: Unit) {
        let isUS = locale.measurementSystem == .us
        let choices: [Dimension] =
            switch unit {
            case is UnitTemperature: [isUS ? UnitTemperature.fahrenheit : UnitTemperature.celsius]
            case is UnitSpeed: [isUS ? UnitSpeed.milesPerHour : UnitSpeed.kilometersPerHour]
            case is UnitMass: isUS ? [UnitMass.pounds, UnitMass.ounces] : [UnitMass.kilograms, UnitMass.grams]
            case is UnitLength:
                isUS
                    ? [UnitLength.miles, UnitLength.feet, UnitLength.inches]
                    : [UnitLength.kilometers, UnitLength.meters, UnitLength.centimeters]
            default: []
            }
        guard let own = unit as? Dimension else { return (value, unit) }
        let base = own.converter.baseUnitValue(fromValue: value)
        let converted = choices.prefix(scales ? .max : 1).map {
            (value: $0.converter.value(fromBaseUnitValue: base), unit: $0 as Unit)
        }
        guard let chosen = converted.first(where: { abs($0.value) >= 1 }) ?? converted.last else {
            Fidelity.approximate("the locale's unit for \(unit.symbol)", lasts: true)
            return (value, unit)
        }
        return chosen
    }
}
