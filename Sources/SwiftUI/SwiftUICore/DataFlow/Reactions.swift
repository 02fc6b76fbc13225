extension View {
    public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping (V, V) -> Void)
        -> some View
    {
        onPresence { node, _ in
            let old = node.exchange(value)
            guard old.map({ $0 != value }) ?? initial else { return }
            node.afterLayout { action(old ?? value, value) }
        }
    }

    public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping () -> Void) -> some View
    {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// This older form calls the closure from before the change, so that a capture list sees the old value.
    public func onChange<V: Equatable>(of value: V, perform action: @escaping (V) -> Void) -> some View {
        onPresence { node, _ in
            guard let (old, oldAction) = node.exchange((value, action)), old != value else { return }
            node.afterLayout { oldAction(value) }
        }
    }

    public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
    where P.Failure == Never {
        onPresence { node, _ in node.storage(Receiver<P>.init).listen(to: publisher, in: node, action: action) }
    }

    /// `name` has no effect: it only shows in a debugger.
    public func task(
        name: String? = nil, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View {
        task(id: true, priority: priority, action)
    }

    /// `name` has no effect: it only shows in a debugger.
    public func task<ID: Equatable>(
        id: ID, name: String? = nil, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View {
        onPresence { node, isShown in
            if let (oldID, wasShown) = node.exchange((id, isShown)), oldID == id, wasShown == isShown { return }
            node.afterLayout {
                node.onUnmount?()
                node.onUnmount = nil
                guard isShown else { return }
                let task = node.acting { Task(priority: priority, operation: action) }
                node.onUnmount = task.cancel
                guard let finish = node.host.stateKeeper?.preparingView(inTask: true) else { return }
                Task {
                    await task.value
                    finish()
                }
            }
        }
    }
}

extension ViewNode {
    private final class Memory<Value> {
        var value: Value?
    }

    /// Keeps `value` in the node's storage, and returns the one from its last update.
    package func exchange<Value>(_ value: Value) -> Value? {
        let memory = storage(Memory<Value>.init)
        defer { memory.value = .some(value) }
        return memory.value
    }

    /// Runs `action` when the tree is next laid out, unless the node has gone by then.
    package func afterLayout(_ action: @escaping () -> Void) {
        host.afterLayout { if self.isMounted { action() } }
    }
}

@MainActor
private final class Receiver<Source: Publisher> where Source.Failure == Never {
    private var publisher: Source?
    private var action: (Source.Output) -> Void = { _ in }
    private var subscription: AnyCancellable?

    func listen(to new: Source, in node: ViewNode, action: @escaping (Source.Output) -> Void) {
        self.action = action
        // A chain of operators is a new value in every body. Starting it again would lose what it has seen.
        let isChain = Source.self == AnyPublisher<Source.Output, Never>.self
        if let publisher, isChain || ValueComparison.areSame(publisher, new) { return }
        publisher = new
        node.onUnmount = { [self] in subscription = nil }
        node.afterLayout { [self] in subscription = Self.subscribe(to: new) { [weak self] in self?.action($0) } }
    }

    private nonisolated static func subscribe(
        to publisher: Source, deliver: @escaping @MainActor (Source.Output) -> Void
    ) -> AnyCancellable {
        publisher.sink { value in
            nonisolated(unsafe) let value = value
            MainThread.run { deliver(value) }
        }
    }
}
