import UIKit

// Apps store a font in an archive, which Foundation makes only of an `NSObject`.

extension NSKeyedArchiver {
    /// `requiringSecureCoding` has no effect.
    public static func archivedData(withRootObject font: UIFont, requiringSecureCoding: Bool) throws -> Data {
        try JSONEncoder().encode(font.fontDescriptor)
    }
}

extension NSKeyedUnarchiver {
    public static func unarchivedObject(ofClass type: UIFont.Type, from data: Data) throws -> UIFont? {
        UIFont(descriptor: try JSONDecoder().decode(UIFontDescriptor.self, from: data), size: 0)
    }
}
