import Foundation

/// A condition that never came true.
package struct WaitTimeout: Error, CustomStringConvertible {
    package var description: String
}

/// Returns the first value that `probe` gives. The limit is generous because it only matters when a test fails.
@discardableResult
package func waitFor<Value>(
    _ what: @autoclosure () -> String, limit: Duration = .seconds(120), every interval: Duration = .milliseconds(20),
    isolation: isolated (any Actor)? = #isolation, probe: () async throws -> Value?
) async throws -> Value {
    let deadline = ContinuousClock.now + limit
    while true {
        if let value = try await probe() { return value }
        guard ContinuousClock.now < deadline else { throw WaitTimeout(description: "timed out waiting for \(what())") }
        try await Task.sleep(for: interval, tolerance: .zero)
    }
}

package func waitUntil(
    _ what: @autoclosure () -> String, limit: Duration = .seconds(120), every interval: Duration = .milliseconds(20),
    isolation: isolated (any Actor)? = #isolation, condition: () async throws -> Bool
) async throws {
    try await waitFor(what(), limit: limit, every: interval) { try await condition() ? true : nil }
}
