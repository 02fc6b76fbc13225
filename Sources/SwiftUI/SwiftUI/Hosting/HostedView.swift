/// One UIKit view: its layer, what it draws itself, the SwiftUI view that shows its content, and its subviews.
struct HostedView: View {
    let view: UIView
    /// Another for each change in the tree, since the view itself stays the same object.
    let revision: Int
    let source: SourceLocation?

    var body: some View {
        let view = view
        content.background {
            // It has the view painted again for each frame.
            if view.layer.isMoving(at: UIKitHost.current.now()) { TimelineView(.animation) { Color.clear.id($0.date) } }
        }
        .wrapped(named: "\(type(of: view))") { [source] element in
            element.node.source = source
            element.touchArea = .shape { point, frame in
                let own = CGPoint(
                    x: point.x - frame.minX + view.bounds.minX, y: point.y - frame.minY + view.bounds.minY)
                return view.hitTest(own, with: nil) != nil
            }
            let touches = element.storage(RawTouches.init)
            (touches.view, element.responder) = (view, touches)
            element.painting = { element, list in list += view.items(of: element) }
            element.transform = {
                view.transform.isIdentity
                    ? .identity
                    : CGAffineTransform(translationX: -$0.midX, y: -$0.midY).concatenating(view.transform)
                        .concatenating(CGAffineTransform(translationX: $0.midX, y: $0.midY))
            }
        }
        .modifier(Recognizers(view: view, revision: revision))
        .modifier(ContextMenus(view: view, revision: revision))
        .opacity(view.isHidden ? 0 : view.alpha)
        .allowsHitTesting(view.isUserInteractionEnabled && !view.isHidden && view.alpha >= 0.01)
        .changingEnvironment(named: nil) { environment in
            if view.overrideUserInterfaceStyle != .unspecified {
                environment.colorScheme = view.overrideUserInterfaceStyle == .dark ? .dark : .light
            }
            if let tint = view.ownTint { environment.tint = AnyShapeStyle(Color(tint)) }
        }
        .described(as: view)
    }

    @ViewBuilder private var content: some View {
        let subviews = view.subviews.filter { !$0.isHidden }.sorted { $0.layer.zPosition < $1.layer.zPosition }
        let arranged = Arranged(FramesRule(view: view, subviews: subviews)) {
            ZStack { Face(view: view, revision: revision) }
            ForEach(subviews, id: \.identity) { AnyView(HostedView(view: $0, revision: revision, source: source)) }
        }
        if let scroller = view as? UIScrollView, !(view is UITextView || view.isList), view.standInName == nil {
            arranged.frame(scroller.contentSize).modifier(Scrolling(view: scroller, revision: revision))
        } else {
            arranged
        }
    }
}

extension View {
    fileprivate func described(as view: UIView) -> some View {
        described { nodes, element in
            if view.isAccessibilityElement, nodes.count != 1 {
                nodes = [AccessibleNode(view is UIControl ? .button : .group, merging: nodes, of: element)]
            }
            // A plain view's label counts only if it is an element itself.
            guard nodes.count == 1, view.isAccessibilityElement || view.subviews.isEmpty || view is UIControl else {
                return
            }
            nodes[0].name(view.accessibilityLabel ?? "")
            nodes[0].value = view.accessibilityValue ?? nodes[0].value
            nodes[0].hint = view.accessibilityHint ?? nodes[0].hint
            let roles: [(UIAccessibilityTraits, AccessibleNode.Role)] = [
                (.button, .button), (.link, .link), (.header, .heading), (.image, .image),
            ]
            nodes[0].role = roles.first { view.accessibilityTraits.contains($0.0) }?.1 ?? nodes[0].role
            if view.accessibilityTraits.contains(.selected) { nodes[0].traits.insert(.isSelected) }
            if view.accessibilityTraits.contains(.notEnabled) { nodes[0].isEnabled = false }
        }
        .accessibilityHidden(view.accessibilityElementsHidden)
        .accessibilityIdentifier(view.accessibilityIdentifier ?? "", isEnabled: view.accessibilityIdentifier != nil)
    }
}

extension UIView {
    fileprivate var identity: ObjectIdentifier { ObjectIdentifier(self) }

    fileprivate var isList: Bool { self is UITableView || (self as? UICollectionView)?.listConfiguration != nil }

    /// What its face keeps clear of, if that is a screen's content.
    fileprivate var faceInsets: EdgeInsets? {
        let regions =
            (self as? HostingView)?.regions
            ?? (isList || controller?.showsChildrenApart == true ? .all : [])
        guard regions.contains(.container), case let own = safeAreaInsets else { return nil }
        return EdgeInsets(top: own.top, leading: own.left, bottom: own.bottom, trailing: own.right)
    }

    fileprivate func items(of element: Element) -> DisplayList {
        var inner: DisplayList = []
        element.paintChildren(into: &inner)
        let rect = element.pixelFrame
        let own = UIGraphicsImageRendererContext.recording { draw(CGRect(origin: .zero, size: rect.size)) }
        let drawn: DisplayList =
            own.isEmpty
            ? []
            : [
                .group(
                    .clip(Path(rect), FillStyle()),
                    [.group(.transform(CGAffineTransform(translationX: rect.minX, y: rect.minY)), own)])
            ]
        let place = layer.position
        return layer.presenting(at: UIKitHost.current.now()) {
            let items = layer.items(
                in: rect, background: backgroundColor.map { Color($0).rgba(in: element.environment) }, content: drawn,
                subviews: inner)
            let shift = CGAffineTransform(translationX: layer.position.x - place.x, y: layer.position.y - place.y)
            return shift.isIdentity ? items : [.group(.transform(shift), items)]
        }
    }
}

/// Gives its first child all its room, and the others the frames of their views.
@MainActor
private struct FramesRule: @preconcurrency LayoutRule {
    let view: UIView
    let subviews: [UIView]

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeChildren(of node: LayoutNode) {
        let safeArea = view.faceInsets.map { SafeArea(box: node.frame, bands: [SafeArea.Band(.container, $0)]) }
        let room = (safeArea?.inner ?? node.frame).offsetBy(dx: -node.frame.minX, dy: -node.frame.minY)
        let face = node.children[0].size(for: ProposedViewSize(room.size))
        node.place(
            node.children[0],
            Placement(
                CGPoint(x: room.midX - face.width / 2, y: room.midY - face.height / 2), ProposedViewSize(room.size)),
            safeArea: safeArea)
        for (child, view) in zip(node.children.dropFirst(), subviews) {
            node.place(child, Placement(view.frame.origin, ProposedViewSize(view.frame.size)), safeArea: nil)
        }
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? { nil }
}

private struct Scrolling: ViewModifier {
    let view: UIScrollView
    let revision: Int
    @Transient private var position: ScrollPosition = ScrollPosition()
    @Transient private var shownOffset: CGPoint = .zero

    func body(content: Content) -> some View {
        let (view, inset) = (view, view.adjustedContentInset)
        let axes =
            view.contentSize.width <= view.frame.width + 0.5
            ? Axis.Set.vertical
            : view.contentSize.height > view.frame.height + 0.5 ? [.horizontal, .vertical] : .horizontal
        let scroller = ScrollView(
            axes,
            showsIndicators: axes == .horizontal
                ? view.showsHorizontalScrollIndicator : view.showsVerticalScrollIndicator
        ) {
            content.padding(
                EdgeInsets(top: inset.top, leading: inset.left, bottom: inset.bottom, trailing: inset.right)
            )
            .frame(minWidth: view.frame.width, minHeight: view.frame.height, alignment: .topLeading)
        }
        Group { if view.isPagingEnabled { scroller.scrollTargetBehavior(.paging) } else { scroller } }
            .refreshing(with: view.refreshControl)
            .scrollDisabled(!view.isScrollEnabled)
            .scrollBounceBehavior(view.bounces ? .automatic : .basedOnSize)
            .scrollDismissesKeyboard(view.keyboardDismissMode == .none ? .never : .immediately)
            .scrollPosition($position)
            .onScrollGeometryChange(for: CGPoint.self, of: \.contentOffset) { old, new in
                guard old != new else { return }
                let offset = CGPoint(x: new.x - inset.left, y: new.y - inset.top)
                (shownOffset, view.contentOffset) = (offset, offset)
                view.delegate?.scrollViewDidScroll(view)
            }
            .onScrollPhaseChange { old, new in
                (view.isDragging, view.isDecelerating) = (new == .interacting, new == .decelerating)
                if new == .interacting { view.delegate?.scrollViewWillBeginDragging(view) }
                if old == .interacting { view.delegate?.scrollViewDidEndDragging(view, willDecelerate: new != .idle) }
                if new == .idle, old != .interacting { view.delegate?.scrollViewDidEndDecelerating(view) }
            }
            .onChange(of: inset.top, initial: true) { _, top in
                if view.contentOffset.y <= 0 { (shownOffset.y, view.contentOffset.y) = (-top, -top) }
            }
            .onChange(of: view.contentOffset, initial: true) { _, wanted in
                if wanted != shownOffset { position.scrollTo(x: wanted.x + inset.left, y: wanted.y + inset.top) }
            }
    }
}
