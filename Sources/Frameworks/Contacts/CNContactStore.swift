// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

public enum CNEntityType: Sendable { case contacts }
public enum CNAuthorizationStatus: Int, Sendable { case notDetermined, restricted, denied, authorized, limited }

public typealias CNKeyDescriptor = String

public let CNContactIdentifierKey: String = "identifier"
public let CNContactGivenNameKey: String = "givenName"
public let CNContactFamilyNameKey: String = "familyName"
public let CNContactPhoneNumbersKey: String = "phoneNumbers"
public let CNContactEmailAddressesKey: String = "emailAddresses"
public let CNContactImageDataKey: String = "imageData"
public let CNContactThumbnailImageDataKey: String = "thumbnailImageData"

public struct CNPhoneNumber: Hashable, Sendable {
    public let stringValue: String

    public init(stringValue: String) { self.stringValue = stringValue }
}

public struct CNLabeledValue<Value> {
    public let label: String?
    public let value: Value

    public init(label: String?, value: Value) { (self.label, self.value) = (label, value) }
}

/// It has no effect: there is no address book.
open class CNContact: NSObject, Identifiable {
    public let identifier: String = UUID().uuidString
    public var givenName: String = ""
    public var familyName: String = ""
    public var organizationName: String = ""
    public var phoneNumbers: [CNLabeledValue<CNPhoneNumber>] = []
    public var emailAddresses: [CNLabeledValue<NSString>] = []
    public var imageData: Data?
    public var thumbnailImageData: Data?
}

open class CNMutableContact: CNContact {}

/// It has no effect: there is no address book.
public struct CNContactFetchRequest {
    public init(keysToFetch: [CNKeyDescriptor]) {}
}

/// Reported as "access to the contacts".
open class CNContactStore: NSObject, @unchecked Sendable {
    public static func authorizationStatus(for entityType: CNEntityType) -> CNAuthorizationStatus { .notDetermined }

    public func requestAccess(for entityType: CNEntityType, completionHandler: @escaping (Bool, (any Error)?) -> Void) {
        completionHandler(isGranted, nil)
    }
    public func requestAccess(for entityType: CNEntityType) async throws -> Bool { isGranted }

    public func enumerateContacts(
        with request: CNContactFetchRequest, usingBlock block: (CNContact, UnsafeMutablePointer<ObjCBool>) -> Void
    ) throws {
        if !isGranted {
            throw NSError(domain: "CNErrorDomain", code: 100, userInfo: [NSLocalizedDescriptionKey: "Access Denied"])
        }
    }

    private var isGranted: Bool {
        Fidelity.ignore("access to the contacts", lasts: true)
        return false
    }
}
