/// Turns the line numbers in compiled code into the user's.
///
/// Where a scene is compiled in pieces, each piece counts its lines within a band of its own, so that a line
/// inserted above it does not make it compile again.
package struct LineMap: Codable, Equatable, Sendable {
    package static let bandSize: Int = 100_000

    /// For each band, the user's line that its line 0 stands for.
    package var origins: [Int: Int] = [:]
    /// For the bands whose lines have moved since they were compiled, the user's line for each, from line 1 on.
    package var moves: [Int: [Int]] = [:]

    package init() {}

    /// The user's line for one that was seen in `#line`, a trap's message or debug information.
    package func sourceLine(_ compiled: Int) -> Int {
        let (band, line) = compiled.quotientAndRemainder(dividingBy: Self.bandSize)
        if let moved = moves[band], moved.indices.contains(line - 1) { return moved[line - 1] }
        return origins[band].map { $0 + line } ?? compiled
    }
}
