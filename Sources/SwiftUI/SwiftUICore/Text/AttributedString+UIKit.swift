import Foundation
import UIKit

extension AttributeScopes {
    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

    /// `Text` draws them where SwiftUI's own are not set.
    public struct UIKitAttributes: AttributeScope {
        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = UIFont
            public static let name: String = "NSFont"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static let name: String = "NSColor"
        }
    }
}

extension AttributeDynamicLookup {
    @_disfavoredOverload
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension NSAttributedString {
    /// As on iOS, SwiftUI's attributes mean nothing to UIKit.
    public convenience init(_ string: AttributedString) {
        let whole = NSMutableAttributedString(string: "")
        for run in string.runs {
            var attributes: [Key: Any] = [:]
            (attributes[.font], attributes[.foregroundColor], attributes[.link]) = (
                run.uiKit.font, run.uiKit.foregroundColor, run.link
            )
            if run.inlinePresentationIntent != nil {
                Fidelity.ignore("Markdown's emphasis in an NSAttributedString", lasts: true)
            }
            whole.append(NSAttributedString(string: String(string[run.range].characters), attributes: attributes))
        }
        self.init(attributedString: whole)
    }
}

extension AttributedString {
    public init(_ string: NSAttributedString) {
        var whole = AttributedString()
        string.enumerateAttributes(in: NSRange(location: 0, length: string.length)) { attributes, range, _ in
            func number(_ key: NSAttributedString.Key) -> CGFloat? { CGFloat(number: attributes[key]) }
            func shade(_ key: NSAttributedString.Key) -> Color? {
                (attributes[key] as? UIColor).map(Color.init(uiColor:))
            }
            var run = AttributedString(string.attributedSubstring(from: range).string)
            run.link = attributes[.link] as? URL ?? (attributes[.link] as? String).flatMap(URL.init(string:))
            (run.uiKit.font, run.uiKit.foregroundColor) = (
                attributes[.font] as? UIFont, attributes[.foregroundColor] as? UIColor
            )
            (run.backgroundColor, run.kern, run.baselineOffset) = (
                shade(.backgroundColor), number(.kern), number(.baselineOffset)
            )
            if number(.underlineStyle) ?? 0 != 0 { run.underlineStyle = Text.LineStyle(color: shade(.underlineColor)) }
            if number(.strikethroughStyle) ?? 0 != 0 {
                run.strikethroughStyle = Text.LineStyle(color: shade(.strikethroughColor))
            }
            if number(.strokeWidth) ?? 0 != 0 { Fidelity.ignore("the stroke of an attributed string", lasts: true) }
            whole += run
        }
        self = whole
    }

    /// `scope` has no effect: all that `Text` draws is kept.
    public init<Scope: AttributeScope>(
        _ string: NSAttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>
    ) throws {
        self.init(string)
    }
}
