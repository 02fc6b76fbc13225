import SwiftUI

public enum CKAccountStatus: Int, Sendable {
    case couldNotDetermine, available, restricted, noAccount, temporarilyUnavailable
}

public struct CKError: Error {
    public enum Code: Sendable {
        case internalError, networkUnavailable, networkFailure, notAuthenticated, permissionFailure, unknownItem,
            serverRecordChanged, quotaExceeded
    }

    public let code: Code

    fileprivate init() {
        Fidelity.ignore("iCloud", lasts: true)
        code = .notAuthenticated
    }
}

public typealias CKRecordValue = Any

public struct CKAsset: Hashable, Sendable {
    public let fileURL: URL?

    public init(fileURL: URL) { self.fileURL = fileURL }
}

public struct CKRecordZone: Sendable {
    public struct ID: Hashable, Sendable {
        public static let `default`: ID = ID(zoneName: "_defaultZone")
        public let zoneName: String
        public let ownerName: String

        public init(zoneName: String, ownerName: String = CKCurrentUserDefaultName) {
            (self.zoneName, self.ownerName) = (zoneName, ownerName)
        }
    }

    public let zoneID: ID

    public init(zoneID: ID) { self.zoneID = zoneID }
    public init(zoneName: String) { zoneID = ID(zoneName: zoneName) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKCurrentUserDefaultName: String = "__defaultOwner__"

extension Notification.Name {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let CKAccountChanged: Self = Self("CKAccountChangedNotification")
}

public final class CKRecord: NSObject, @unchecked Sendable {
    public struct ID: Hashable, Sendable {
        public let recordName: String

        public let zoneID: CKRecordZone.ID

        public init(recordName: String = UUID().uuidString, zoneID: CKRecordZone.ID = .default) {
            (self.recordName, self.zoneID) = (recordName, zoneID)
        }
    }

    public enum ReferenceAction: Sendable { case none, deleteSelf }
    public typealias RecordType = String
    public typealias FieldKey = String

    public struct Reference: Hashable, Sendable {
        public let recordID: ID
        public let action: ReferenceAction

        public init(recordID: ID, action: ReferenceAction) { (self.recordID, self.action) = (recordID, action) }
        public init(record: CKRecord, action: ReferenceAction) { self.init(recordID: record.recordID, action: action) }
    }

    // None has been saved.
    public var creationDate: Date? { nil }
    public var modificationDate: Date? { nil }
    public var creatorUserRecordID: ID? { nil }

    public func allKeys() -> [String] { values.keys.sorted() }
    public func object(forKey key: String) -> Any? { values[key] }
    public func value(forKey key: String) -> Any? { values[key] }
    public func setObject(_ object: Any?, forKey key: String) { values[key] = object }
    public func setValue(_ value: Any?, forKey key: String) { values[key] = value }

    public let recordType: String
    public let recordID: ID
    private var values: [String: Any] = [:]

    public init(recordType: String, recordID: ID = ID()) { (self.recordType, self.recordID) = (recordType, recordID) }

    public subscript(key: String) -> Any? {
        get { values[key] }
        set { values[key] = newValue }
    }
}

/// It has no effect without an account.
public final class CKQuery: NSObject {
    public var sortDescriptors: [NSSortDescriptor]?

    public init(recordType: String, predicate: NSPredicate) {}
}

/// There is no account, so every request fails. Reported as "iCloud".
public final class CKDatabase: Sendable {
    public func save(_ record: CKRecord, completionHandler: @escaping (CKRecord?, (any Error)?) -> Void) {
        completionHandler(nil, CKError())
    }
    @discardableResult public func save(_ record: CKRecord) async throws -> CKRecord { throw CKError() }
    public func record(for id: CKRecord.ID) async throws -> CKRecord { throw CKError() }
    public func fetch(withRecordID id: CKRecord.ID, completionHandler: @escaping (CKRecord?, (any Error)?) -> Void) {
        completionHandler(nil, CKError())
    }

    public func records(
        matching query: CKQuery, inZoneWith zone: CKRecordZone.ID? = nil, desiredKeys: [String]? = nil,
        resultsLimit: Int = 0
    ) async throws -> (
        matchResults: [(CKRecord.ID, Result<CKRecord, any Error>)], queryCursor: NSObject?
    ) { throw CKError() }
    public func perform(
        _ query: CKQuery, inZoneWith zone: CKRecordZone.ID?,
        completionHandler: @escaping ([CKRecord]?, (any Error)?) -> Void
    ) { completionHandler(nil, CKError()) }
    public func delete(withRecordID id: CKRecord.ID, completionHandler: @escaping (CKRecord.ID?, (any Error)?) -> Void)
    { completionHandler(nil, CKError()) }
    @discardableResult public func deleteRecord(withID id: CKRecord.ID) async throws -> CKRecord.ID { throw CKError() }
}

/// `identifier` has no effect without an account.
public final class CKContainer: Sendable {
    public let publicCloudDatabase: CKDatabase = CKDatabase()
    public let privateCloudDatabase: CKDatabase = CKDatabase()

    public let sharedCloudDatabase: CKDatabase = CKDatabase()

    public init(identifier: String) {}

    public func fetchUserRecordID(completionHandler: @escaping (CKRecord.ID?, (any Error)?) -> Void) {
        completionHandler(nil, CKError())
    }

    public static func `default`() -> CKContainer { CKContainer(identifier: "") }

    public func accountStatus(completionHandler: @escaping (CKAccountStatus, (any Error)?) -> Void) {
        completionHandler(.noAccount, nil)
    }
    public func accountStatus() async throws -> CKAccountStatus { .noAccount }
    public func userRecordID() async throws -> CKRecord.ID { throw CKError() }
}
