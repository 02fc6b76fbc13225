/// A message about a place in the user's own source.
package struct Diagnostic: Codable, Hashable, Sendable, CustomStringConvertible {
    package enum Severity: String, Codable, Sendable {
        case error, warning, note
    }

    /// An absolute path.
    package var file: String
    /// Counted from 1.
    package var line: Int
    /// Counted from 1, in UTF-8 bytes, as the compiler counts.
    package var column: Int
    package var severity: Severity
    package var message: String

    package init(file: String, line: Int = 1, column: Int = 1, severity: Severity = .error, message: String) {
        self.file = file
        self.line = line
        self.column = column
        self.severity = severity
        self.message = message
    }

    package var description: String { "\(file):\(line):\(column): \(severity.rawValue): \(message)" }
}
