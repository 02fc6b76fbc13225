import Combine

/// Hands the state of one screen's tree to the tree of the next build.
@MainActor
package final class StateStore: StateKeeper {
    /// All that one screen's tree holds, by the keys of `LiveState`.
    package struct Archive: Codable, Sendable {
        struct Entry: Codable, Sendable {
            /// For telling the user. Nil for the state of a built-in view.
            var label: String?
            var value: CarriedValue
        }

        var entries: [String: Entry] = [:]

        package init() {}

        /// Whether anything differs from how a new tree would start.
        package var hasChanges: Bool { entries.values.contains(where: \.value.wasChanged) }

        /// Whether a type of the scene's must be found by name, which is safe only in a process with one build in it.
        package var namesSceneTypes: Bool {
            entries.values.contains {
                $0.value.current.contains { part in
                    guard case .erased(let mangled, _) = part else { return false }
                    return mangled.contains(ReflectedType.sceneModule)
                }
            }
        }
    }

    private struct Origin {
        weak var object: AnyObject?
        let value: PortableValue
    }

    private var waiting: [String: Archive.Entry]
    private var lost: Set<String> = []
    /// What each object was like when it was made, since an object changes in place.
    private var origins: [ObjectIdentifier: Origin] = [:]

    package init(restoring archive: Archive) { waiting = archive.entries }

    package func restore<Value>(_ key: String, initialValue: Value) -> Value? {
        if Value.self is AnyClass {
            let object = initialValue as AnyObject
            if origins[ObjectIdentifier(object)]?.object == nil {
                origins[ObjectIdentifier(object)] = Origin(object: object, value: ValueArchiver.archive(initialValue))
            }
        }
        guard let entry = waiting.removeValue(forKey: key) else { return nil }
        var value = initialValue
        let outcome = entry.value.restore(into: &value)
        if outcome == .lost, let label = entry.label { lost.insert(label) }
        return outcome == .initial ? nil : value
    }

    /// The properties whose values could not be carried, or that the new tree has not asked for.
    package var lostLabels: [String] {
        lost.union(waiting.values.filter(\.value.wasChanged).compactMap(\.label)).sorted()
    }

    /// From now on a view that appears is a new one, and starts afresh.
    package func finishRestoring() { (waiting, lost) = ([:], []) }

    package func archive(_ states: [LiveState]) -> Archive {
        func portable(_ value: some Any) -> PortableValue { ValueArchiver.archive(value) }
        var archive = Archive()
        for state in states {
            let origin =
                type(of: state.initialValue) is AnyClass
                ? origins[ObjectIdentifier(state.initialValue as AnyObject)] : nil
            let value = CarriedValue(
                initial: origin?.value ?? _openExistential(state.initialValue, do: portable),
                current: _openExistential(state.value, do: portable))
            archive.entries[state.key] = Archive.Entry(label: state.isBuiltIn ? nil : state.label, value: value)
        }
        return archive
    }
}

extension Published: CarriedWrapper {
    package var carriedValue: Value {
        get { storedValue }
        set { storedValue = newValue }
    }
}
