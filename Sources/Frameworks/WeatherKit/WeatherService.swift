@_exported import CoreLocation
import SwiftUI

public enum WeatherError: Error { case permissionDenied, unknown }

/// A preview is not entitled to it, so every request fails. Reported as "the weather".
public final class WeatherService: Sendable {
    public static let shared: WeatherService = WeatherService()

    public init() {}

    public var attribution: WeatherAttribution { get async throws { throw failure } }

    public func weather(for location: CLLocation) async throws -> Weather { throw failure }

    public func weather<each Part>(for location: CLLocation, including queries: repeat WeatherQuery<each Part>)
        async throws -> (repeat each Part)
    { throw failure }

    private var failure: WeatherError {
        Fidelity.ignore("the weather", lasts: true)
        return .permissionDenied
    }
}

/// Reported as "the weather".
public struct WeatherQuery<Part>: Sendable {
    public static var current: WeatherQuery<CurrentWeather> { .init() }
    public static var minute: WeatherQuery<Forecast<MinuteWeather>?> { .init() }
    public static var hourly: WeatherQuery<Forecast<HourWeather>> { .init() }
    public static var daily: WeatherQuery<Forecast<DayWeather>> { .init() }

    public static func hourly(startDate: Date, endDate: Date) -> WeatherQuery<Forecast<HourWeather>> { .init() }
    public static func daily(startDate: Date, endDate: Date) -> WeatherQuery<Forecast<DayWeather>> { .init() }
}

public struct WeatherAttribution: Equatable, Sendable {
    public let serviceName: String
    public let legalPageURL: URL
    public let squareMarkURL: URL
    public let combinedMarkDarkURL: URL
    public let combinedMarkLightURL: URL
    public let legalAttributionText: String
}
