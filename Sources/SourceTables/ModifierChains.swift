/// The modifiers of each statement in a file, innermost first.
///
/// Every reload sends them and only the inspector reads them, so they travel as one text that is cheap to pass on.
package struct ModifierChains: Codable, Equatable, Sendable {
    package typealias Call = (name: String, line: Int)

    /// A line for each statement: its own line, then each call's line and name, all separated by tabs.
    private var text = ""

    package init() {}

    package func moved(by newLine: (Int) -> Int) -> ModifierChains {
        var moved = ModifierChains()
        let chains = byLine.sorted { $0.key < $1.key }.map { (newLine($0), $1.map { ($0.name, newLine($0.line)) }) }
        moved.add(Dictionary(chains) { first, _ in first }, from: 0)
        return moved
    }

    /// By the line on which the statement starts.
    package var byLine: [Int: [Call]] {
        var chains: [Int: [Call]] = [:]
        for row in text.utf8.split(separator: UInt8(ascii: "\n")) {
            let fields = row.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false).map(Substring.init)
            chains[Int(fields[0]) ?? 0] = stride(from: 2, to: fields.count, by: 2).map {
                (String(fields[$0]), Int(fields[$0 - 1]) ?? 0)
            }
        }
        return chains
    }

    /// - Parameter origin: The file's line that line 0 of the chains stands for.
    package mutating func add(_ chains: [Int: [Call]], from origin: Int) {
        for (line, calls) in chains.sorted(by: { $0.key < $1.key }) {
            text += String(origin + line)
            for call in calls { text += "\t" + String(origin + call.line) + "\t" + call.name }
            text += "\n"
        }
    }
}
