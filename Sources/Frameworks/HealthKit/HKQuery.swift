// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let HKObjectQueryNoLimit: Int = 0
public let HKSampleSortIdentifierStartDate: String = "startDate"
public let HKSampleSortIdentifierEndDate: String = "endDate"

public struct HKError: Error {
    public enum Code: Sendable {
        case errorHealthDataUnavailable, errorAuthorizationDenied, errorAuthorizationNotDetermined, errorNoData
    }

    public let code: Code
}

public class HKSample: NSObject, @unchecked Sendable {
    public let uuid: UUID = UUID()
    public let sampleType: HKSampleType
    public let startDate: Date
    public let endDate: Date

    init(_ type: HKSampleType, start: Date, end: Date) { (sampleType, startDate, endDate) = (type, start, end) }
}

public final class HKQuantitySample: HKSample, @unchecked Sendable {
    public let quantity: HKQuantity

    public init(type: HKQuantityType, quantity: HKQuantity, start: Date, end: Date) {
        self.quantity = quantity
        super.init(type, start: start, end: end)
    }
}

public final class HKCategorySample: HKSample, @unchecked Sendable {
    public let value: Int

    public init(type: HKCategoryType, value: Int, start: Date, end: Date) {
        self.value = value
        super.init(type, start: start, end: end)
    }
}

public struct HKQueryOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public static let strictStartDate: Self = Self(rawValue: 1)
    public static let strictEndDate: Self = Self(rawValue: 2)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct HKStatisticsOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public static let discreteAverage: Self = Self(rawValue: 2)
    public static let discreteMin: Self = Self(rawValue: 4)
    public static let discreteMax: Self = Self(rawValue: 8)
    public static let cumulativeSum: Self = Self(rawValue: 16)
    public static let mostRecent: Self = Self(rawValue: 32)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// None is ever delivered.
public struct HKStatistics: Sendable {
    public let startDate: Date
    public let endDate: Date

    public func sumQuantity() -> HKQuantity? { nil }
    public func averageQuantity() -> HKQuantity? { nil }
    public func minimumQuantity() -> HKQuantity? { nil }
    public func maximumQuantity() -> HKQuantity? { nil }
    public func mostRecentQuantity() -> HKQuantity? { nil }
}

/// It has no effect: none is ever delivered.
public struct HKStatisticsCollection: Sendable {
    public func statistics() -> [HKStatistics] { [] }
    public func enumerateStatistics(
        from start: Date, to end: Date, with block: @escaping (HKStatistics, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {}
}

/// Every query fails. Reported as "access to health data".
public class HKQuery: NSObject, @unchecked Sendable {
    func fail(_ error: HKError) {}

    public static func predicateForSamples(withStart start: Date?, end: Date?, options: HKQueryOptions = [])
        -> NSPredicate
    { NSPredicate(value: false) }
}

/// Reported as "access to health data".
public final class HKSampleQuery: HKQuery, @unchecked Sendable {
    private let handler: (HKSampleQuery, [HKSample]?, (any Error)?) -> Void

    public init(
        sampleType: HKSampleType, predicate: NSPredicate?, limit: Int, sortDescriptors: [NSSortDescriptor]?,
        resultsHandler: @escaping (HKSampleQuery, [HKSample]?, (any Error)?) -> Void
    ) { handler = resultsHandler }

    override func fail(_ error: HKError) { handler(self, nil, error) }
}

/// Reported as "access to health data".
public final class HKStatisticsQuery: HKQuery, @unchecked Sendable {
    private let handler: (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void

    public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?, options: HKStatisticsOptions = [],
        completionHandler: @escaping (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void
    ) { handler = completionHandler }

    override func fail(_ error: HKError) { handler(self, nil, error) }
}

/// Reported as "access to health data".
public final class HKStatisticsCollectionQuery: HKQuery, @unchecked Sendable {
    public var initialResultsHandler: ((HKStatisticsCollectionQuery, HKStatisticsCollection?, (any Error)?) -> Void)?

    public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?, options: HKStatisticsOptions = [],
        anchorDate: Date, intervalComponents: DateComponents
    ) {}

    override func fail(_ error: HKError) { initialResultsHandler?(self, nil, error) }
}
