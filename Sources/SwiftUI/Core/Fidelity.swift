private import Synchronization

/// Collects what was accepted but not drawn as iOS would draw it, so that no picture is silently wrong.
package enum Fidelity {
    private static let state = Mutex<(approximations: Set<String>, warnings: Set<String>)>(([], []))

    /// The names of the API that was approximated, ignored or replaced by a placeholder.
    package static var approximations: [String] { state.withLock { $0.approximations.sorted() } }

    /// What iOS, too, would complain about at run time.
    package static var warnings: [String] { state.withLock { $0.warnings.sorted() } }

    package static func approximate(_ name: String) {
        state.withLock { _ = $0.approximations.insert(name) }
    }

    package static func warn(_ message: String) {
        state.withLock { _ = $0.warnings.insert(message) }
    }

    package static func reset() {
        state.withLock { $0 = ([], []) }
    }
}

extension View {
    /// Reports `name` when the view is shown.
    package func approximating(_ name: String) -> ModifiedContent<Self, ActionModifier> {
        onUpdate(named: name) { _, _ in Fidelity.approximate(name) }
    }
}
