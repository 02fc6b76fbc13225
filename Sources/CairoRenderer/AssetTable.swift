import Foundation
import Support

/// A file in `assets` whose lines have fields between tabs, and whose comments start with `#`.
enum AssetTable {
    /// Splits bytes, which is many times faster than splitting characters.
    static func rows(of name: String) -> [[String]] {
        let data = FileManager.default.contents(atPath: Installation.asset(name).path) ?? Data()
        return Array(data).split(separator: UInt8(ascii: "\n")).filter { $0.first != UInt8(ascii: "#") }.map { line in
            line.split(separator: UInt8(ascii: "\t")).map { String(decoding: $0, as: UTF8.self) }
        }
    }
}
