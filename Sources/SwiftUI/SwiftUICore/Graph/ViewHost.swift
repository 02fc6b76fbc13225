/// The screen that a host lays its view out on.
package struct Viewport: Equatable, Sendable {
    package var size: CGSize
    /// By leading and trailing.
    package var insets: EdgeInsets
    /// From the bottom of the screen.
    package var keyboardHeight: CGFloat

    package init(size: CGSize, insets: EdgeInsets = EdgeInsets(), keyboardHeight: CGFloat = 0) {
        self.size = size
        self.insets = insets
        self.keyboardHeight = keyboardHeight
    }
}

/// Runs one tree of views: it updates what changed, lays it out, paints it and delivers input to it.
@MainActor
package final class ViewHost {
    private struct Reference {
        weak var host: ViewHost?
    }

    package static let viewLimit: Int = 200_000
    package static let depthLimit: Int = 1_000
    /// Layout can change state, and state the layout. A scene that never agrees with itself is cut off here.
    private static let passLimit: Int = 24

    private static var references: [Reference] = []

    /// The hosts of the process, oldest first.
    static var all: [ViewHost] { references.compactMap(\.host) }

    package let clock: SceneClock = SceneClock()
    package let layoutContext: LayoutContext = LayoutContext()
    package private(set) var root: ViewNode = ElementNode()
    /// Why the tree is incomplete: a limit was passed.
    package private(set) var failure: String?
    /// How often a body was evaluated.
    package internal(set) var bodyCount: Int = 0
    package var bodyLog: BodyLog?
    /// The control that takes typing. While there is one, the keyboard is up.
    package var firstResponder: (any KeyResponder)? {
        didSet {
            guard firstResponder !== oldValue else { return }
            oldValue?.didResign()
            setNeedsDisplay()
        }
    }
    package var viewport: Viewport {
        didSet { if viewport != oldValue { rootElement?.layout.invalidatePlacement() } }
    }
    /// Offered to the view in place of the safe rectangle.
    package var rootProposal: CGSize? {
        didSet { if rootProposal != oldValue { rootElement?.layout.invalidatePlacement() } }
    }
    package var environment: EnvironmentValues {
        didSet { if !environment.isEquivalent(to: oldValue) { needsRootUpdate = true } }
    }
    /// Called on the main queue when the picture is out of date.
    package var onInvalidate: (() -> Void)? {
        get { inbox.onChange }
        set { inbox.onChange = newValue }
    }
    /// Gives the values of an earlier tree to the state that is created while it is set.
    package var stateKeeper: (any StateKeeper)?
    /// The tree is being made again after a reload, so nothing in it is new to the user.
    package var isRestoring: Bool = false

    let inbox = ChangeInbox()
    let animator = Animator()
    let viewReports = ViewReports()
    /// Counts the updates of nodes, and what else must be told apart by its order.
    var updateCount = 0
    /// Nil for a tree that is drawn as a part of some screen.
    private let runtime: ScreenRuntime?
    lazy var touches = TouchRouter()
    /// The lazy `ForEach`es whose windows have moved since the last pass.
    var slidingRows: [ForEachNode] = []
    /// Until some view has one, no container need look for it among its children.
    var usesZIndex = false
    private(set) var isInTrialLayout = false
    private var view: any View = EmptyView()
    private var needsRootUpdate = true
    /// The glass in the last display list that follows its backdrop.
    package internal(set) var paintedGlass: [GlassAdaptation] = []
    private(set) var paintCount = 0
    private var needsDisplay = true
    private var pendingActions: [() -> Void] = []
    private var layoutObservers: [(node: ViewNode, action: () -> Void)] = []
    private var createdCount = 0
    /// Views are being updated or painted, so no pass can start.
    private var isBusy = false

    package init(viewport: Viewport, environment: EnvironmentValues, runtime: ScreenRuntime? = nil) {
        self.runtime = runtime
        self.viewport = viewport
        self.environment = environment
        root.mount(in: self, under: nil)
        Self.references = Self.references.filter { $0.host != nil } + [Reference(host: self)]
        runtime?[ReportLog.self].offerReports { [viewReports] report, lasts in
            MainThread.isCurrent ? MainActor.assumeIsolated { viewReports.claim(report, lasts: lasts) } : report
        }
    }

    isolated deinit {
        root.unmount()
    }

    /// The element that covers the safe rectangle and centres the view in it.
    package var rootElement: Element? { root.elements.first }

    /// Where the tree is not what iOS would draw, and what iOS would warn of.
    package var reports: [Report] { viewReports.all.union(runtime?[ReportLog.self].reports ?? []).sorted() }

    /// Runs `body` for this tree's screen.
    package func enter<Result>(_ body: () -> Result) -> Result {
        guard let runtime else { return body() }
        return runtime.enter(body)
    }

    /// Whether `displayList()` would give something new.
    package var isOutOfDate: Bool { needsDisplay || needsUpdate }

    var needsUpdate: Bool {
        needsRootUpdate || !inbox.isEmpty || animator.needsFrame || !pendingActions.isEmpty || !slidingRows.isEmpty
            || rootElement?.layout.needsPlacement == true
    }

    /// Shows `view`, keeping the state of the present one where the types agree. Several views form a `VStack`.
    package func setView(_ view: any View) {
        self.view = view
        needsRootUpdate = true
    }

    /// Discards the tree with all of its state. The old views' `onDisappear` actions do not run.
    package func reset() {
        firstResponder = nil
        touches = TouchRouter()
        root.unmount()
        clock.removeAll()
        animator.reset()
        runtime?[UIKitHost.self].proxies = [:]
        runtime?[ReportLog.self].removeAll()
        (pendingActions, layoutObservers, failure, needsRootUpdate) = ([], [], nil, true)
        root = ElementNode()
        root.mount(in: self, under: nil)
        if stateKeeper != nil { root.identityScope = IdentityScope() }
    }

    package func setNeedsDisplay() {
        needsDisplay = true
        inbox.wake()
    }

    /// Runs `action` once, when the tree is next laid out. It may change state.
    package func afterLayout(_ action: @escaping () -> Void) {
        guard !isBusy, let animation = OpenTransactions.current?.animation else { return pendingActions.append(action) }
        pendingActions.append { withAnimation(animation, action) }
    }

    /// Runs `action` after every layout for as long as `node` is mounted. It may change state.
    package func observeLayout(for node: ViewNode, _ action: @escaping () -> Void) {
        layoutObservers.append((node, action))
    }

    /// Brings the tree and its layout up to date.
    package func update() {
        if needsUpdate { enter(settle) }
    }

    private func settle() {
        for _ in 0..<Self.passLimit {
            guard needsUpdate else { return }
            runPass()
            layoutObservers.removeAll { !$0.node.isMounted }
            for observer in layoutObservers { observer.action() }
            let actions = pendingActions
            pendingActions = []
            for action in actions { action() }
        }
        guard needsUpdate else { return }
        Fidelity.warn("The scene changes its state on every update, so it was drawn before it came to rest.")
        runPass()
        _ = inbox.drain()
        (pendingActions, slidingRows) = ([], [])
    }

    /// Applies the changes made so far, so that later ones can have another transaction. Actions wait for `update()`.
    func applyChanges(in transaction: Transaction?) {
        guard !isBusy, !needsRootUpdate, !inbox.isEmpty || animator.pending != nil else { return }
        animator.pending = animator.pending ?? transaction
        enter(runPass)
        pendingActions.append {}
    }

    package func displayList() -> DisplayList {
        update()
        bodyLog?.close()
        needsDisplay = false
        var list: DisplayList = []
        (isBusy, paintedGlass, paintCount) = (true, [], paintCount + 1)
        enter { rootElement?.paint(into: &list) }
        isBusy = false
        return list
    }

    private func runPass() {
        (needsDisplay, isBusy) = (true, true)
        updateNodes()
        layOut()
        animator.endPass { if rootElement?.layout.needsPlacement == true { layOut() } }
        isBusy = false
    }

    private func updateNodes() {
        createdCount = 0
        var changed = inbox.drain()
        changed += animator.beginPass(root: root, hasChanges: needsRootUpdate || !changed.isEmpty)
        for node in changed { node.isDirty = true }
        if needsRootUpdate {
            needsRootUpdate = false
            layoutContext.scale = environment.displayScale
            root.setRootEnvironment(environment)
            root.update(with: Screen(view))
        }
        for node in changed.sorted(by: { $0.depth < $1.depth }) where node.isDirty && node.isMounted {
            node.updateInPlace()
        }
        while let rows = slidingRows.popLast() { if rows.isMounted { rows.slide() } }
    }

    private func layOut() {
        layOut(keyboardHeight: viewport.keyboardHeight)
    }

    /// Runs `body` on the layout for another keyboard height. No view is made or changed for it.
    package func withTrialLayout(keyboardHeight: CGFloat, _ body: () -> Void) {
        isInTrialLayout = true
        layOut(keyboardHeight: keyboardHeight)
        body()
        layOut()
        isInTrialLayout = false
    }

    private func layOut(keyboardHeight: CGFloat) {
        let area = SafeArea(
            screen: CGRect(origin: .zero, size: viewport.size),
            container: viewport.insets.mirrored(if: environment.layoutDirection == .rightToLeft),
            keyboard: keyboardHeight)
        let (safe, size) = (area.inner, rootProposal ?? area.inner.size)
        let frame = safe.insetBy(dx: (safe.width - size.width) / 2, dy: (safe.height - size.height) / 2)
        rootElement?.layout.layOut(in: frame, safeArea: area)
    }

    // MARK: Limits

    func admits(_ node: ViewNode) -> Bool {
        guard node.isNew else { return true }
        if node is ElementNode { createdCount += 1 }
        if failure == nil, node.nesting.max() > Self.depthLimit {
            failure = "The views are nested more than 1,000 deep, which is the limit. Does a view contain itself?"
        }
        return admits(viewCount: createdCount)
    }

    func admits(viewCount: Int) -> Bool {
        if failure == nil, viewCount > Self.viewLimit {
            failure = "The scene has more than 200,000 views, which is the limit. A List or a lazy stack can hold more."
        }
        return failure == nil
    }
}
