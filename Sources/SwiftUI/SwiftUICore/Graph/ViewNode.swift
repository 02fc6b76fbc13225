package typealias ViewNode = _ViewNode

/// What stays of a view between updates: its place in the tree, its state and the elements that it yields.
@MainActor
public class _ViewNode {

    package private(set) unowned(unsafe) var host: ViewHost!
    /// Cleared when the node is unmounted.
    package private(set) unowned(unsafe) var parent: ViewNode?
    package internal(set) var children: [ViewNode] = []
    package private(set) var environment: EnvironmentValues = EnvironmentValues()
    /// The elements that this subtree gives to the nearest container.
    package internal(set) var elements: [Element] = []
    package private(set) var depth: Int = 0
    /// The user's own bodies, containers and modifiers around the node. Each kind is counted by itself, since a
    /// body that is one stack is one level to its author.
    private(set) var nesting: SIMD3<Int32> = .zero
    /// True during the node's first update.
    package private(set) var isNew: Bool = true
    package private(set) var isMounted: Bool = true
    package var onUnmount: (() -> Void)?

    /// Where the user wrote the view. Nil inside a built-in view.
    package var source: SourceLocation?
    /// The inspector shows a node under its name, or else under that of its type. One with neither is left out.
    package var name: String?
    package var type: Any.Type?
    package var role: Role?
    package internal(set) var isModifier: Bool = false
    /// The node yields one thing or another, as an `if` does.
    var isBranch = false
    /// Tells the node apart from a sibling or a predecessor of the same type.
    package private(set) var key: AnyHashable?
    /// The key comes from `ForEach` or `id(_:)`.
    package private(set) var hasExplicitKey: Bool = false
    /// What the inspector is trying out on this node.
    package var experiment: Experiment?
    /// Hands out the keys under which state is restored, while there is some to restore.
    var identityScope: IdentityScope?

    package private(set) var view: any View = EmptyView()
    /// Set from a change of something that the node read until its next update.
    var isDirty = false
    var holdsReports = false
    /// Greater for a node that was updated later.
    package private(set) var revision: Int = 0
    private var contentEnvironment: EnvironmentValues?
    private var storage: AnyObject?
    private nonisolated(unsafe) var inbox: ChangeInbox?

    package init() {}

    package var isBypassed: Bool { experiment?.isOff == true }

    /// An object that lives as long as the node. A node has room for one.
    package func storage<Storage: AnyObject>(_ make: () -> Storage) -> Storage {
        if let storage { return unsafeDowncast(storage, to: Storage.self) }
        let made = make()
        storage = made
        return made
    }

    /// Asks for the node to be updated. It may be called from any thread.
    package nonisolated func invalidate() {
        inbox?.post(self)
    }

    /// Runs `body`, and invalidates the node when any state or observable property that it read changes.
    package func tracking<Result>(_ body: () -> Result) -> Result {
        Dependency.reading(for: self) {
            withObservationTracking(body) { [weak self] in self?.invalidate() }
        }
    }

    // MARK: Children

    /// Makes `view` the only child. Another type or another key replaces the child, and its state with it.
    package func setContent(
        _ view: any View, key: AnyHashable? = nil, isExplicit: Bool = false, environment: EnvironmentValues? = nil
    ) {
        if let environment, contentEnvironment?.isEquivalent(to: environment) != true {
            contentEnvironment = environment
        }
        let child = reconcile(children.first, with: view, key: key, isExplicit: isExplicit)
        if children.first !== child { children = [child] }
    }

    /// Matches `views` with the children by position.
    package func setContents(_ views: [any View]) {
        let old = children
        children = views.enumerated().map { index, view in reconcile(index < old.count ? old[index] : nil, with: view) }
        for surplus in old.dropFirst(views.count) { surplus.unmount() }
    }

    /// Updates `existing` with `view`, or unmounts it and returns a new node where they do not match.
    func reconcile(_ existing: ViewNode?, with view: any View, key: AnyHashable? = nil, isExplicit: Bool = false)
        -> ViewNode
    {
        let node: ViewNode
        if let existing, existing.key == key, Swift.type(of: existing.view) == Swift.type(of: view) {
            node = existing
        } else {
            existing?.unmount()
            node = view._makeNode()
            (node.key, node.hasExplicitKey) = (key, isExplicit)
            node.mount(in: host, under: self)
        }
        node.environment = contentEnvironment ?? environment
        node.source = showsInsides ? source : nil
        node.update(with: view)
        return node
    }

    /// Whether the children are the user's own, where the node itself is.
    var showsInsides: Bool { true }

    // MARK: Life

    func mount(in host: ViewHost, under parent: ViewNode?) {
        (self.host, self.parent, inbox) = (host, parent, host.inbox)
        depth = (parent?.depth ?? 0) + 1
        nesting = parent?.nesting ?? .zero
        if let parent, parent.source != nil {
            nesting &+= [parent is CompositeNode ? 1 : 0, parent is ElementNode ? 1 : 0, parent is WrapperNode ? 1 : 0]
        }
        identityScope = parent?.identityScope.map { scope in explicitScopeName.map(scope.enter) ?? scope }
    }

    func setRootEnvironment(_ new: EnvironmentValues) {
        if !environment.isEquivalent(to: new) { environment = new }
    }

    func update(with view: any View) {
        host.updateCount += 1
        (self.view, revision) = (view, host.updateCount)
        guard host.admits(self) else { return }
        // A body may be skipped, and then keeps its reports.
        if holdsReports, !(self is CompositeNode) { host.viewReports.forget(self) }
        let outer = Swift.exchange(&host.viewReports.updating, with: self)
        view._update(self)
        refreshElements()
        host.viewReports.updating = outer
        (isDirty, isNew) = (false, false)
    }

    /// Updates the node by itself, and tells those above it as far as the nearest container.
    func updateInPlace() {
        update(with: view)
        notifyAncestors()
    }

    func notifyAncestors() {
        let (reports, outer) = (host.viewReports, host.viewReports.updating)
        for node in sequence(first: self, next: \.parent).dropFirst() {
            reports.updating = node
            guard node.contentDidChange() else { break }
        }
        reports.updating = outer
    }

    /// Returns whether the parent must hear of it too.
    func contentDidChange() -> Bool {
        refreshElements()
        return true
    }

    func refreshElements() {
        elements = children.count == 1 ? children[0].elements : children.flatMap(\.elements)
    }

    /// Whether the number of elements could be another after an update.
    var hasVariableCount: Bool { isBranch || children.contains(where: \.hasVariableCount) }

    func unmount() {
        if elements.count == 1, !elements[0].isWrapper, let animation, elements[0].node === self {
            elements[0].madeMotion.farewell = animation
        }
        isMounted = false
        if holdsReports { host.viewReports.forget(self) }
        for child in children { child.unmount() }
        onUnmount?()
        (onUnmount, parent) = (nil, nil)
    }

    /// This node and all beneath it, parents first.
    package func forEachNode(_ visit: (ViewNode) -> Void) {
        visit(self)
        for child in children { child.forEachNode(visit) }
    }
}

/// A change that the inspector makes to one view, without touching the source.
package struct Experiment: Equatable {
    package var isOff: Bool = false
    package var alignment: Alignment?

    package init(isOff: Bool = false, alignment: Alignment? = nil) {
        self.isOff = isOff
        self.alignment = alignment
    }
}
