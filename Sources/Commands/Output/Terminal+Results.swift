import Foundation
import Support

extension Terminal {
    /// Prints a result. Unlike a diagnostic, one that cannot be written is an error.
    func print(_ text: String) throws(WholeFile.Failure) {
        Terminal.errors.progress("")
        try write(Data((text + "\n").utf8))
    }

    func print(json value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try print(String(decoding: try encoder.encode(value), as: UTF8.self))
    }
}
