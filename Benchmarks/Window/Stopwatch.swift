import Foundation
import TestSupport

extension WindowRig {
    /// Saves the scene, opens it, and returns the middle of its patch.
    @MainActor
    func open(_ source: String, showing color: UInt32, zoom: Int = 1) async throws -> CGPoint {
        try save(source)
        try launch(["--zoom", "\(zoom)"])
        let patch = try await waitForColor(color)
        return CGPoint(x: patch.midX, y: patch.midY)
    }

    /// The milliseconds from the start of `action` until the X server's frame buffer has the colour at the point.
    @MainActor
    func time(until color: UInt32, at point: CGPoint, action: () throws -> Void) async throws -> Double {
        let start = ContinuousClock.now
        try action()
        try await waitUntil("the new picture\n\(errors)", every: .microseconds(500)) {
            display.color(at: point) == color
        }
        return start.millisecondsAgo
    }

    /// Waits until frames have stopped coming.
    @MainActor
    func settle() async throws {
        var count = -1
        try await waitUntil("the picture to rest", every: .milliseconds(400)) {
            defer { count = frameTimes.count }
            return count == frameTimes.count
        }
    }

    /// Leaves the gap that a quick typist leaves between saves, in which the previewer prepares for the next.
    @MainActor
    func pause() async throws {
        try await Task.sleep(for: .milliseconds(500))
    }
}
