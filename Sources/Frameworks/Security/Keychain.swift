// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI
import UIKit

/// The items of a keychain in memory, which starts empty as a new simulator's does.
private enum Keychain {
    typealias Item = [String: AnyHashable]

    /// Two items that agree in these are the same.
    static let identifyingKeys = [
        kSecClass, kSecAttrAccount, kSecAttrService, kSecAttrServer, kSecAttrAccessGroup, kSecAttrApplicationTag,
    ]

    private static let lock = NSLock()
    private nonisolated(unsafe) static var items: [Item] = [] {
        didSet { _ = isEmptiedWithTheApp }
    }
    private static let isEmptiedWithTheApp: Void = AppContainer.onReinstall { lock.withLock { items = [] } }

    /// Without the keys that say how to search and what to return.
    static func attributes(in query: CFDictionary) -> Item {
        (query as? [String: Any] ?? [:]).filter { key, value in
            !["r_", "m_", "u_"].contains(where: key.hasPrefix) && value as? String != kSecAttrSynchronizableAny
        }.compactMapValues { $0 as? AnyHashable }
    }

    /// Gives `body` the items, and the indices of those that match.
    static func search(_ query: CFDictionary, _ body: (inout [Item], [Int]) -> OSStatus) -> OSStatus {
        let wanted = attributes(in: query).filter { $0.key != kSecValueData }
        guard wanted[kSecClass] != nil else { return errSecParam }
        return lock.withLock {
            let matches = items.indices.filter { index in wanted.allSatisfy { items[index][$0] == $1 } }
            return body(&items, matches)
        }
    }

    static func result(for item: Item, of query: CFDictionary) -> AnyObject? {
        func asks(_ key: String) -> Bool { query[key] as? Bool == true }
        if asks(kSecReturnRef) || asks(kSecReturnPersistentRef) {
            Fidelity.approximate("references to keychain items", lasts: true)
        }
        guard asks(kSecReturnAttributes) else {
            return asks(kSecReturnData) ? (item[kSecValueData] as? Data).map { NSData(data: $0) } : nil
        }
        return item.filter { asks(kSecReturnData) || $0.key != kSecValueData }.mapValues(\.base) as AnyObject
    }
}

@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    let item = Keychain.attributes(in: attributes)
    return Keychain.search(attributes) { items, _ in
        if items.contains(where: { other in Keychain.identifyingKeys.allSatisfy { other[$0] == item[$0] } }) {
            return errSecDuplicateItem
        }
        items.append(item)
        result?.pointee = Keychain.result(for: item, of: attributes)
        return errSecSuccess
    }
}

@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    Keychain.search(query) { items, matches in
        let found = matches.compactMap { Keychain.result(for: items[$0], of: query) }
        guard !matches.isEmpty else { return errSecItemNotFound }
        result?.pointee = query[kSecMatchLimit] as? String == kSecMatchLimitAll ? NSArray(array: found) : found.first
        return errSecSuccess
    }
}

@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributesToUpdate: CFDictionary) -> OSStatus {
    Keychain.search(query) { items, matches in
        for index in matches { items[index].merge(Keychain.attributes(in: attributesToUpdate)) { $1 } }
        return matches.isEmpty ? errSecItemNotFound : errSecSuccess
    }
}

@discardableResult
public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
    Keychain.search(query) { items, matches in
        for index in matches.reversed() { items.remove(at: index) }
        return matches.isEmpty ? errSecItemNotFound : errSecSuccess
    }
}

/// `reserved` has no effect: iOS ignores it too.
public func SecCopyErrorMessageString(_ status: OSStatus, _ reserved: UnsafeMutableRawPointer?) -> CFString? {
    [errSecItemNotFound: "The keychain has no such item.", errSecDuplicateItem: "The keychain has that item already."][
        status]
        ?? "OSStatus \(status)"
}
