/// One laid-out thing on the screen: a leaf, a container, or a modifier around one view.
@MainActor
package final class Element {
    package typealias Painting = @MainActor (Element, inout DisplayList) -> Void

    package let layout: LayoutNode
    package let isWrapper: Bool
    /// The node that made the element. Weak, since an element may be drawn for a while after its view is gone.
    private weak var maker: ViewNode?
    package private(set) unowned(unsafe) var host: ViewHost
    package private(set) var environment: EnvironmentValues
    package private(set) var children: [Element] = []

    /// Nil paints the children. An element paints in screen points, at its own frame.
    package var painting: Painting?
    /// A transform of the screen, given the element's frame. It applies to painting and to touches.
    package var transform: ((CGRect) -> CGAffineTransform)?
    package var touchArea: TouchArea = .children
    package var responder: (any PointerResponder)?
    /// The second child lies behind the first, as a background does.
    package var isLayerBehind: Bool = false
    /// Children that lie in front of the others, as pinned headers do.
    package var raisedChildren: [Element] = []
    /// Read and set by its key, with `subscript(own:)`.
    var ownTrait: (key: ObjectIdentifier, value: Any)? {
        didSet { if ownTrait?.key == ObjectIdentifier(ZIndexTrait.self) { host.usesZIndex = true } }
    }
    /// What a text or a text field shows, for reports.
    package var text: String?
    /// A screen reader passes it by.
    package internal(set) var isUnseen: Bool = false
    /// Nil for an element that has never moved.
    var motion: ElementMotion?
    let birthPass: Int
    /// An object that lives as long as the element.
    private var storage: AnyObject?

    init(node: ViewNode, rule: any LayoutRule, isWrapper: Bool) {
        layout = LayoutNode(rule: rule, context: node.host.layoutContext)
        self.isWrapper = isWrapper
        birthPass = node.host.animator.pass
        (maker, host, environment) = (node, node.host, node.environment)
        layout.owner = self
    }

    isolated deinit {
        layout.owner = nil
    }

    package var node: ViewNode { maker ?? host.root }

    package var parent: Element? { layout.parent?.element }

    /// In screen points, before any transform.
    package var frame: CGRect { layout.frame }

    /// The frame to draw in. During an animation it is on its way to `frame`, and not on whole pixels.
    package var pixelFrame: CGRect {
        let rounded = frame.rounded(toScale: layout.context.scale)
        return host.animator.displacedCount > 0 ? displaced(rounded) : rounded
    }

    /// The view inside all of its modifiers.
    package var core: Element { isWrapper ? children[0].core : self }

    /// This element and those that it wraps, from the outermost modifier to the view itself.
    var chain: some Sequence<Element> { sequence(first: self) { $0.isWrapper ? $0.children[0] : nil } }

    /// Changes whenever the view or one of its modifiers is updated.
    package var revision: Int { isWrapper ? max(node.revision, children[0].revision) : node.revision }

    package func storage<Storage: AnyObject>(_ make: () -> Storage) -> Storage {
        if let storage { return unsafeDowncast(storage, to: Storage.self) }
        let made = make()
        storage = made
        return made
    }

    package func setRule(_ rule: any LayoutRule) {
        if let alignment = maker?.experiment?.alignment, var aligned = rule as? any AlignedRule {
            aligned.alignment = alignment
            layout.setRule(aligned)
        } else {
            layout.setRule(rule)
        }
    }

    package func setChildren(_ new: [Element]) {
        if !new.elementsEqual(children, by: ===) {
            if layout.isPlaced { host.animator.childrenWillChange(of: self) }
            children = new
        }
        layout.setChildren(new.map(\.layout))
    }

    func reconfigure(_ configuration: (@MainActor (Element) -> Void)?) {
        guard host.animator.isActive, children.isEmpty else { return apply(configuration) }
        ContentFade.watch(self) { apply(configuration) }
    }

    private func apply(_ configuration: (@MainActor (Element) -> Void)?) {
        if let maker, !environment.isIdentical(to: maker.environment) || maker.isNew || !layout.isPlaced {
            environment = maker.environment
            layout.isRightToLeft = environment.layoutDirection == .rightToLeft
        }
        configuration?(self)
    }

    /// Makes a wrapper change nothing.
    func reset() {
        (painting, transform, touchArea, responder, ownTrait) = (nil, nil, .children, nil, nil)
        isUnseen = false
        setRule(PassthroughRule())
    }

    /// This element and the placed ones inside it, parents first.
    package func forEachElement(_ visit: (Element) -> Void) {
        visit(self)
        for child in children where child.layout.isPlaced { child.forEachElement(visit) }
    }
}

extension LayoutNode {
    @MainActor package var element: Element? { owner.map { unsafeDowncast($0, to: Element.self) } }
}
