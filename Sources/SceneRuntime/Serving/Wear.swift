import Foundation
import SceneProtocol

/// Decides when a scene process has grown enough to be replaced. Libraries are never unloaded, so each one grows it.
struct Wear {
    private static let libraryLimit = 40
    private static let leastGrowthLimit = 16 << 20

    var libraries = 0
    private var firstSize: Int?
    private var growth = 0
    /// An app's library is large, and a new process for every other one would slow its reloads.
    private var growthLimit = leastGrowthLimit

    /// Call after each load, once its first frame is drawn.
    mutating func measure() {
        let pages = try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")
        guard let size = pages?.dropFirst().first.flatMap({ Int($0) }).map({ $0 * Int(getpagesize()) }) else { return }
        firstSize = firstSize ?? size
        growth = size - (firstSize ?? size)
        if libraries == 2 { growthLimit = min(max(Self.leastGrowthLimit, 8 * growth), 8 * Self.leastGrowthLimit) }
    }

    /// A new process gets ready while a library compiles. An edited literal would have to wait for it, so there it
    /// takes more wear.
    func callsForRetirement(beforeLibrary: Bool) -> Bool {
        beforeLibrary ? libraries >= Self.libraryLimit || growth > growthLimit : growth > 2 * growthLimit
    }
}
