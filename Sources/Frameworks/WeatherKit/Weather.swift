import Foundation

public enum WeatherCondition: String, CaseIterable, Codable, CustomStringConvertible, Sendable {
    case blizzard, blowingDust, blowingSnow, breezy, clear, cloudy, drizzle, flurries, foggy, freezingDrizzle,
        freezingRain, frigid, hail, haze, heavyRain, heavySnow, hot, hurricane, isolatedThunderstorms, mostlyClear,
        mostlyCloudy, partlyCloudy, rain, scatteredThunderstorms, sleet, smoky, snow, strongStorms, sunFlurries,
        sunShowers, thunderstorms, tropicalStorm, windy, wintryMix

    /// In English.
    public var description: String { rawValue.map { $0.isUppercase ? " \($0)" : "\($0)" }.joined().capitalized }
    public var accessibilityDescription: String { description }
}

public enum Precipitation: String, CaseIterable, Codable, Sendable { case none, hail, mixed, rain, sleet, snow }

public struct Wind: Equatable, Sendable {
    public let direction: Measurement<UnitAngle>
    public let speed: Measurement<UnitSpeed>
    public let gust: Measurement<UnitSpeed>?
}

public struct UVIndex: Equatable, Sendable { public let value: Int }

public struct SunEvents: Equatable, Sendable {
    public let sunrise: Date?
    public let sunset: Date?
}

public struct CurrentWeather: Equatable, Sendable {
    public let date: Date
    public let condition: WeatherCondition
    public let symbolName: String
    public let isDaylight: Bool
    public let temperature: Measurement<UnitTemperature>
    public let apparentTemperature: Measurement<UnitTemperature>
    public let dewPoint: Measurement<UnitTemperature>
    public let humidity: Double
    public let cloudCover: Double
    public let pressure: Measurement<UnitPressure>
    public let visibility: Measurement<UnitLength>
    public let uvIndex: UVIndex
    public let wind: Wind
}

public struct MinuteWeather: Equatable, Sendable {
    public let date: Date
    public let precipitation: Precipitation
    public let precipitationChance: Double
}

public struct HourWeather: Equatable, Sendable {
    public let date: Date
    public let condition: WeatherCondition
    public let symbolName: String
    public let isDaylight: Bool
    public let temperature: Measurement<UnitTemperature>
    public let apparentTemperature: Measurement<UnitTemperature>
    public let humidity: Double
    public let cloudCover: Double
    public let precipitation: Precipitation
    public let precipitationChance: Double
    public let precipitationAmount: Measurement<UnitLength>
    public let uvIndex: UVIndex
    public let wind: Wind
}

public struct DayWeather: Equatable, Sendable {
    public let date: Date
    public let condition: WeatherCondition
    public let symbolName: String
    public let highTemperature: Measurement<UnitTemperature>
    public let lowTemperature: Measurement<UnitTemperature>
    public let precipitation: Precipitation
    public let precipitationChance: Double
    public let precipitationAmount: Measurement<UnitLength>
    public let sun: SunEvents
    public let uvIndex: UVIndex
    public let wind: Wind
}

public struct Forecast<Element: Equatable & Sendable>: RandomAccessCollection, Equatable, Sendable {
    public let forecast: [Element]

    public var startIndex: Int { 0 }
    public var endIndex: Int { forecast.count }
    public subscript(position: Int) -> Element { forecast[position] }
}

public struct Weather: Equatable, Sendable {
    public let currentWeather: CurrentWeather
    public let minuteForecast: Forecast<MinuteWeather>?
    public let hourlyForecast: Forecast<HourWeather>
    public let dailyForecast: Forecast<DayWeather>
}
