/// Names a value that views report to those around them.
public protocol PreferenceKey {
    associatedtype Value

    static var defaultValue: Value { get }

    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    public static var defaultValue: Value { nil }
}

/// Sets or changes a preference of its content. `change` is given the view's element, where it has one.
struct PreferenceWriter<Key: PreferenceKey>: PrimitiveModifier {
    var usesGeometry: Bool = false
    let change: @MainActor (inout Key.Value, Element?) -> Void

    func _makeNode() -> ViewNode { PreferenceNode() }

    func _update<Modified: View>(_ node: ViewNode, content: Modified) {
        unsafeDowncast(node, to: PreferenceNode.self).write(self)
        node.setContent(content)
    }
}

private final class PreferenceNode: ViewNode {

    private(set) var preference: ObjectIdentifier?
    private(set) var writer: Any?
    /// Different after each update of any writer.
    private(set) var version: Int = 0

    func write<Key>(_ writer: PreferenceWriter<Key>) {
        host.updateCount += 1
        (preference, self.writer, version) = (ObjectIdentifier(Key.self), writer, host.updateCount)
    }
}

/// Gathers a preference from beneath a node after each layout, and tells when it may have changed.
@MainActor
private final class PreferenceReader<Key: PreferenceKey> {
    /// Preferences need not be equatable, so what they were made from is compared in their place.
    private struct Origin: Equatable {
        let version: Int
        let frame: CGRect?
    }

    var onChange: (Key.Value) -> Void = { _ in }
    private var origins: [Origin]?

    func start(reading node: ViewNode) {
        node.host.observeLayout(for: node) { [unowned node] in self.check(node) }
    }

    private func check(_ node: ViewNode) {
        var found: [Origin] = []
        let value = gather(node, origins: &found)
        guard found != origins else { return }
        origins = found
        onChange(value ?? Key.defaultValue)
    }

    private func gather(_ node: ViewNode, origins: inout [Origin]) -> Key.Value? {
        var result: Key.Value?
        for child in node.children {
            guard let next = gather(child, origins: &origins) else { continue }
            if var value = result {
                Key.reduce(value: &value) { next }
                result = .some(value)
            } else {
                result = .some(next)
            }
        }
        guard type(of: node) == PreferenceNode.self else { return result }
        let source = unsafeDowncast(node, to: PreferenceNode.self)
        guard source.preference == ObjectIdentifier(Key.self), let writer = source.writer as? PreferenceWriter<Key>
        else { return result }
        // As any modifier does, it applies to each view of a group or a `ForEach`.
        let elements: [Element?] = node.elements.count > 1 && result == nil ? node.elements : [node.elements.first]
        var total: Key.Value?
        for element in elements {
            origins.append(
                Origin(version: source.version, frame: writer.usesGeometry ? element?.frame(in: .global) : nil))
            var value = result ?? Key.defaultValue
            writer.change(&value, element)
            if var sum = total {
                Key.reduce(value: &sum) { value }
                value = sum
            }
            total = .some(value)
        }
        return total
    }
}

/// Shows a view made from its content's preference, above or behind that content.
private struct PreferenceLayer<Key: PreferenceKey, Layer: View>: ViewModifier {
    struct Reading: View {
        let latest: Latest
        let make: (Key.Value) -> Layer

        var body: some View {
            latest.dependency.noteRead()
            return make(latest.value)
        }
    }

    @MainActor final class Latest {
        let dependency: Dependency = Dependency()
        var value: Key.Value = Key.defaultValue
        var isSet: Bool = false
    }

    let isBehind: Bool
    let alignment: Alignment
    let make: (Key.Value) -> Layer
    @CurrentNode private var node: ViewNode?

    func body(content: Content) -> some View {
        let latest = node?.storage { Latest() } ?? Latest()
        return
            content
            .readingPreference(Key.self) { value in
                latest.value = value
                // The layer follows its content a pass later, and must move as that content did.
                guard let node, let animation = node.host.animator.transaction(at: node).animation, latest.isSet else {
                    latest.isSet = true
                    return latest.dependency.noteChange()
                }
                withAnimation(animation, latest.dependency.noteChange)
            }
            .layered(Reading(latest: latest, make: make), behind: isBehind, alignment: alignment)
    }
}

extension View {
    public func preference<K: PreferenceKey>(key: K.Type = K.self, value: K.Value) -> some View {
        modifier(PreferenceWriter<K> { result, _ in result = value })
    }

    public func transformPreference<K: PreferenceKey>(
        _ key: K.Type = K.self, _ callback: @escaping (inout K.Value) -> Void
    ) -> some View {
        modifier(PreferenceWriter<K> { result, _ in callback(&result) })
    }

    public func onPreferenceChange<K: PreferenceKey>(
        _ key: K.Type = K.self, perform action: @escaping (K.Value) -> Void
    ) -> some View
    where K.Value: Equatable {
        modifier(PreferenceChange<K>(action: action))
    }

    public func overlayPreferenceValue<K: PreferenceKey, V: View>(
        _ key: K.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (K.Value) -> V
    ) -> some View {
        modifier(PreferenceLayer<K, V>(isBehind: false, alignment: alignment, make: transform))
    }

    public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
        _ key: K.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (K.Value) -> V
    ) -> some View {
        modifier(PreferenceLayer<K, V>(isBehind: true, alignment: alignment, make: transform))
    }

    fileprivate func readingPreference<K: PreferenceKey>(_ key: K.Type, onChange: @escaping (K.Value) -> Void)
        -> some View
    {
        onUpdate { node, _ in
            let reader = node.storage(PreferenceReader<K>.init)
            reader.onChange = onChange
            if node.isNew { reader.start(reading: node) }
        }
    }
}

private struct PreferenceChange<Key: PreferenceKey>: ViewModifier where Key.Value: Equatable {
    let action: (Key.Value) -> Void
    @CurrentNode private var node: ViewNode?

    func body(content: Content) -> some View {
        content.readingPreference(Key.self) { value in
            guard let node, node.exchange(value) != .some(value) else { return }
            node.afterLayout { action(value) }
        }
    }
}
