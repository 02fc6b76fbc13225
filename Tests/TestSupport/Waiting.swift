import Foundation

/// A condition that never came true.
package struct WaitTimeout: Error, CustomStringConvertible {
    package var description: String
}

/// Returns the first value that `probe` gives. The limit is generous because it only matters when a test fails.
///
/// No round counts for much more than a second of it, since other tests can hold the main actor for far longer.
@discardableResult
package func waitFor<Value>(
    _ what: @autoclosure () -> String, limit: Duration = .seconds(120), every interval: Duration = .milliseconds(20),
    isolation: isolated (any Actor)? = #isolation, probe: () async throws -> Value?
) async throws -> Value {
    var left = limit
    while true {
        let start = ContinuousClock.now
        if let value = try await probe() { return value }
        guard left > .zero else { throw WaitTimeout(description: "timed out waiting for \(what())") }
        try await Task.sleep(for: interval, tolerance: .zero)
        left -= min(.now - start, interval + .seconds(1))
    }
}

package func waitUntil(
    _ what: @autoclosure () -> String, limit: Duration = .seconds(120), every interval: Duration = .milliseconds(20),
    isolation: isolated (any Actor)? = #isolation, condition: () async throws -> Bool
) async throws {
    try await waitFor(what(), limit: limit, every: interval) { try await condition() ? true : nil }
}
