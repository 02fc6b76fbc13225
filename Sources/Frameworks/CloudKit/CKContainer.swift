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

public final class CKRecord: NSObject, @unchecked Sendable {
    public struct ID: Hashable, Sendable {
        public let recordName: String

        public init(recordName: String = UUID().uuidString) { self.recordName = recordName }
    }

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
    public func records(matching query: CKQuery) async throws -> (
        matchResults: [(CKRecord.ID, Result<CKRecord, any Error>)], queryCursor: NSObject?
    ) { throw CKError() }
    public func perform(
        _ query: CKQuery, inZoneWith zone: NSObject?, completionHandler: @escaping ([CKRecord]?, (any Error)?) -> Void
    ) { completionHandler(nil, CKError()) }
    public func delete(withRecordID id: CKRecord.ID, completionHandler: @escaping (CKRecord.ID?, (any Error)?) -> Void)
    { completionHandler(nil, CKError()) }
    @discardableResult public func deleteRecord(withID id: CKRecord.ID) async throws -> CKRecord.ID { throw CKError() }
}

/// `identifier` has no effect without an account.
public final class CKContainer: Sendable {
    public let publicCloudDatabase: CKDatabase = CKDatabase()
    public let privateCloudDatabase: CKDatabase = CKDatabase()

    public init(identifier: String) {}

    public static func `default`() -> CKContainer { CKContainer(identifier: "") }

    public func accountStatus(completionHandler: @escaping (CKAccountStatus, (any Error)?) -> Void) {
        completionHandler(.noAccount, nil)
    }
    public func accountStatus() async throws -> CKAccountStatus { .noAccount }
    public func userRecordID() async throws -> CKRecord.ID { throw CKError() }
}
