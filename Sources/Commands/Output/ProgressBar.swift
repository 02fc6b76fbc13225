/// The line that shows how far a long job is.
enum ProgressBar {
    private static let width = 24

    static func text(done: Int, total: Int, label: String) -> String {
        let filled = String(repeating: "#", count: width * min(done, total) / max(total, 1))
        return "[\(filled.padded(to: width))] \(done)/\(total) \(label.prefix(40))"
    }
}
