import Drawing
import Foundation

/// Reads Material Design Icons, which come as a font and a style sheet that names its glyphs.
enum MaterialIcon {
    private static let sheet: Data? = FileManager.default.contents(
        atPath: "/usr/share/fonts-materialdesignicons-webfont/css/materialdesignicons.css")

    static var file: FontFile? {
        FontFile.open("/usr/share/fonts/truetype/materialdesignicons-webfont/materialdesignicons-webfont.ttf")
    }

    /// Nil where there is no such icon.
    static func code(of name: some StringProtocol) -> UInt32? {
        guard let sheet, let rule = sheet.range(of: Data(".mdi-\(name):before".utf8)) else { return nil }
        let digits = sheet[rule.upperBound...].drop { $0 != UInt8(ascii: "\\") }.dropFirst().prefix {
            $0 != UInt8(ascii: "\"")
        }
        return UInt32(String(decoding: digits, as: UTF8.self), radix: 16)
    }
}
