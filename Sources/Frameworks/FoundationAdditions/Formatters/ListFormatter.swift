import SwiftUI

open class ListFormatter: Formatter {
    public var locale: Locale! = .current
    public var itemFormatter: Formatter?

    public class func localizedString(byJoining strings: [String]) -> String {
        ListFormatter().string(from: strings) ?? ""
    }

    public func string(from items: [Any]) -> String? {
        items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(.list(type: .and).locale(locale ?? .current))
    }

    open override func string(for object: Any?) -> String? { (object as? [Any]).flatMap(string(from:)) }
}
