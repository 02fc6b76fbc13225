import SwiftUI

public enum HKQuantityTypeIdentifier: String, Sendable {
    case stepCount, heartRate, restingHeartRate, activeEnergyBurned, basalEnergyBurned, distanceWalkingRunning,
        distanceCycling, flightsClimbed, bodyMass, height, appleExerciseTime, appleStandTime, dietaryWater,
        oxygenSaturation, heartRateVariabilitySDNN, walkingHeartRateAverage, respiratoryRate, vo2Max, bodyMassIndex,
        bodyFatPercentage, leanBodyMass, bodyTemperature, bloodGlucose, bloodPressureSystolic, bloodPressureDiastolic,
        distanceSwimming, walkingSpeed, dietaryEnergyConsumed, dietaryProtein, dietaryCarbohydrates, dietaryFatTotal,
        dietaryCaffeine
}
public enum HKCategoryTypeIdentifier: String, Sendable { case sleepAnalysis, mindfulSession, appleStandHour }
public enum HKAuthorizationStatus: Sendable { case notDetermined, sharingDenied, sharingAuthorized }

public class HKObjectType: Hashable, @unchecked Sendable {
    public let identifier: String

    init(identifier: String) { self.identifier = identifier }

    public static func quantityType(forIdentifier identifier: HKQuantityTypeIdentifier) -> HKQuantityType? {
        HKQuantityType(identifier)
    }
    public static func categoryType(forIdentifier identifier: HKCategoryTypeIdentifier) -> HKCategoryType? {
        HKCategoryType(identifier)
    }
    public static func workoutType() -> HKSampleType { HKSampleType(identifier: "workout") }
    public static func == (left: HKObjectType, right: HKObjectType) -> Bool { left.identifier == right.identifier }
    public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
}

public class HKSampleType: HKObjectType, @unchecked Sendable {}

public final class HKQuantityType: HKSampleType, @unchecked Sendable {
    public init(_ identifier: HKQuantityTypeIdentifier) { super.init(identifier: identifier.rawValue) }
}

public final class HKCategoryType: HKSampleType, @unchecked Sendable {
    public init(_ identifier: HKCategoryTypeIdentifier) { super.init(identifier: identifier.rawValue) }
}

/// Reported as "access to health data".
open class HKHealthStore: NSObject, @unchecked Sendable {
    public static func isHealthDataAvailable() -> Bool { true }

    public func authorizationStatus(for type: HKObjectType) -> HKAuthorizationStatus { .notDetermined }
    public func requestAuthorization(
        toShare: Set<HKSampleType>?, read: Set<HKObjectType>?, completion: @escaping (Bool, (any Error)?) -> Void
    ) { completion(isGranted, nil) }
    public func requestAuthorization(toShare: Set<HKSampleType>, read: Set<HKObjectType>) async throws { _ = isGranted }

    public func execute(_ query: HKQuery) {
        if !isGranted { query.fail(HKError(code: .errorAuthorizationNotDetermined)) }
    }
    public func stop(_ query: HKQuery) {}
    public func save(_ object: HKSample, withCompletion completion: @escaping (Bool, (any Error)?) -> Void) {
        completion(isGranted, HKError(code: .errorAuthorizationNotDetermined))
    }
    public func save(_ object: HKSample) async throws {
        if !isGranted { throw HKError(code: .errorAuthorizationNotDetermined) }
    }

    private var isGranted: Bool {
        Fidelity.ignore("access to health data", lasts: true)
        return false
    }
}
