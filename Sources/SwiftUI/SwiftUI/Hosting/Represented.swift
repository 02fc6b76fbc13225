/// Makes a UIKit view or controller once, updates it with its representable, and shows it.
struct Represented<Made: UIResponder, Coordinator>: PrimitiveView {
    let makeCoordinator: @MainActor () -> Coordinator
    let make: @MainActor (Coordinator, EnvironmentValues) -> Made
    let update: @MainActor (Made, Coordinator, EnvironmentValues) -> Void
    let measure: @MainActor (Made, Coordinator, EnvironmentValues, ProposedViewSize) -> CGSize?
    let dismantle: @MainActor (Made, Coordinator) -> Void

    @MainActor
    private final class Life {
        let changes: Dependency = Dependency()
        let made: Made
        let coordinator: Coordinator
        var traits: UITraitCollection = .current

        init(_ owner: Represented, environment: EnvironmentValues) {
            coordinator = owner.makeCoordinator()
            made = owner.make(coordinator, environment)
        }
    }

    func _update(_ node: _ViewNode) {
        let environment = node.environment
        if node.isNew { UIKitHost.current.installFaces(in: node) }
        let life = node.acting { node.tracking { node.storage { Life(self, environment: environment) } } }
        let controller = life.made as? UIViewController
        guard let view = controller?.view ?? life.made as? UIView else { return }
        if controller?.parent == nil { controller?.dismissal = { environment.dismiss() } }
        _ = (environment.colorScheme, environment.dynamicTypeSize)
        node.acting { view.noteTraits(since: exchange(&life.traits, with: .current)) }
        node.acting { node.tracking { update(life.made, life.coordinator, environment) } }
        if view.host == nil {
            view.host = ViewHostLink(didChange: life.changes.noteChange)
            appear(view, of: controller, in: node)
        }
        node.onUnmount = { [dismantle] in
            controller?.forEachInTree { $0.viewWillDisappear(false) }
            controller?.forEachInTree { $0.viewDidDisappear(false) }
            dismantle(life.made, life.coordinator)
            view.host = nil
        }
        node.setContent(
            HostedRoot(
                view: view, changes: life.changes,
                source: sequence(first: node, next: \.parent).lazy.compactMap(\.source).first,
                isOfController: controller != nil
            ) { measure(life.made, life.coordinator, environment, $0) })
    }

    private func appear(_ view: UIView, of controller: UIViewController?, in node: ViewNode) {
        controller?.forEachInTree { $0.viewWillAppear(false) }
        for shown in view.subtree { shown.willMove(toWindow: shown.window) }
        view.didMoveToSuperview()
        for shown in view.subtree { shown.didMoveToWindow() }
        controller?.forEachInTree { $0.viewIsAppearing(false) }
        if controller?.prefersStatusBarHidden == true || controller?.preferredStatusBarStyle ?? .default != .default {
            Fidelity.ignore("a view controller's wishes for the status bar", lasts: true)
        }
        node.host.afterLayout { node.acting { controller?.forEachInTree { $0.viewDidAppear(false) } } }
    }
}

extension Represented where Coordinator == Void {
    /// For one that exists already.
    init(_ made: Made, measure: @escaping @MainActor (ProposedViewSize) -> CGSize? = { _ in nil }) {
        self.init(
            makeCoordinator: {}, make: { _, _ in made }, update: { _, _, _ in },
            measure: { _, _, _, offer in measure(offer) },
            dismantle: { _, _ in })
    }
}

extension UIViewController {
    fileprivate func forEachInTree(_ visit: (UIViewController) -> Void) {
        visit(self)
        for child in children where !showsChildrenApart { child.forEachInTree(visit) }
    }
}

extension UIKitHost {
    /// Lets UIKit's views measure themselves and animate through SwiftUI.
    @MainActor
    fileprivate func installFaces(in node: ViewNode) {
        let (host, environment) = (node.host, node.host.environment)
        measureFace = { [weak host] view, width in
            host.map {
                DetachedTree(Face(view: view, revision: 0), host: $0, environment: environment).size(
                    for: ProposedViewSize(width: width, height: nil))
            } ?? .zero
        }
        now = { [weak host] in host?.clock.now ?? 0 }
        animate = { [weak host] timing, changes, completion in
            withAnimation(Animation(timing), changes)
            if !timing.options.contains(.repeat) {
                _ = host?.clock.schedule(after: timing.delay + timing.duration, completion)
            }
        }
    }
}

extension Animation {
    fileprivate init(_ timing: UIView.Timing) {
        let curves: [(Double) -> Animation] = [
            Animation.easeInOut, Animation.easeIn, Animation.easeOut, Animation.linear,
        ]
        let once =
            timing.damping.map { .spring(response: timing.duration * 0.7, dampingFraction: $0) }
            ?? curves[Int(timing.options.rawValue >> 16 & 3)](timing.duration)
        self =
            (timing.options.contains(.repeat)
            ? once.repeatForever(autoreverses: timing.options.contains(.autoreverse)) : once).delay(timing.delay)
    }
}
