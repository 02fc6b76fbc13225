import Foundation

/// Standard output or standard error. Colour and progress appear only where it is a terminal.
package struct Terminal: Sendable {
    package enum Style: String, Sendable {
        case bold = "1"
        case faint = "2"
        case red = "1;31"
        case green = "32"
        case yellow = "33"
    }

    package static let output: Terminal = Terminal(STDOUT_FILENO)
    package static let errors: Terminal = Terminal(STDERR_FILENO)

    package let isInteractive: Bool
    private let hasColor: Bool
    private let descriptor: Int32

    private init(_ descriptor: Int32) {
        self.descriptor = descriptor
        isInteractive = isatty(descriptor) == 1 && getenv("TERM").map { String(cString: $0) } != "dumb"
        hasColor = isInteractive && (getenv("NO_COLOR")?.pointee ?? 0) == 0
    }

    package func styled(_ text: String, _ style: Style) -> String {
        hasColor ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
    }

    package func write(_ data: Data) throws(WholeFile.Failure) {
        guard WholeFile.write(data, toDescriptor: descriptor) else {
            throw WholeFile.Failure(
                path: descriptor == STDOUT_FILENO ? "standard output" : "standard error", code: errno)
        }
    }

    /// Prints a diagnostic over any progress line, with its severity in colour. There is nowhere to report a failure.
    package func line(_ text: String) {
        var text = text
        let severities: [(String, Style)] = [(" error:", .red), (" warning:", .yellow), (" note:", .faint)]
        let found = severities.compactMap { word, style in text.range(of: word).map { (range: $0, style: style) } }
        if let first = found.min(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            text.replaceSubrange(first.range, with: styled(String(text[first.range]), first.style))
        }
        progress("")
        try? write(Data((text + "\n").utf8))
    }

    /// Replaces the unfinished last line. An empty text clears it.
    package func progress(_ text: String) {
        if isInteractive { try? write(Data("\r\u{1B}[K\(text)".utf8)) }
    }
}
