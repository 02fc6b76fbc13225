/// Turns the line numbers in compiled code into the user's.
///
/// Where a scene is compiled in pieces, each piece counts its lines within a band of its own, so that a line
/// inserted above it does not make it compile again.
package struct LineMap: Codable, Equatable, Sendable {
    package static let bandSize: Int = 100_000

    /// For each band, the user's line that its line 0 stands for.
    package var origins: [Int: Int] = [:]

    /// The user's line for one that was seen in a trap's message or in debug information.
    package func sourceLine(_ compiled: Int) -> Int {
        origins[compiled / Self.bandSize].map { $0 + compiled % Self.bandSize } ?? compiled
    }
}
