import Foundation
// As on iOS, it brings the logger with it.
@_exported import OSLog

public protocol MXMetricManagerSubscriber: NSObjectProtocol {}

/// None is ever delivered.
public final class MXMetricPayload: NSObject {
    public func jsonRepresentation() -> Data { Data() }
    public func dictionaryRepresentation() -> [AnyHashable: Any] { [:] }
}

/// None is ever delivered.
public final class MXDiagnosticPayload: NSObject {
    public func jsonRepresentation() -> Data { Data() }
    public func dictionaryRepresentation() -> [AnyHashable: Any] { [:] }
}

/// As in the simulator nothing is measured, so it has no effect.
public final class MXMetricManager: NSObject, Sendable {
    public static let shared: MXMetricManager = MXMetricManager()

    public var pastPayloads: [MXMetricPayload] { [] }
    public var pastDiagnosticPayloads: [MXDiagnosticPayload] { [] }

    public func add(_ subscriber: any MXMetricManagerSubscriber) {}
    public func remove(_ subscriber: any MXMetricManagerSubscriber) {}
}
