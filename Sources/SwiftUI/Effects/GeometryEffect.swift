/// Changes how a view is drawn and touched, and leaves its layout alone.
public nonisolated protocol GeometryEffect: Animatable, ViewModifier where Body == Never {
    func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
    @MainActor public func body(content: Content) -> Never { fatalError("\(Self.self) has no body to ask for") }

    @MainActor public func _makeNode() -> _ViewNode { WrapperNode() }

    @MainActor public func _update<Modified: View>(_ node: _ViewNode, content: Modified) {
        node.type = Self.self
        unsafeDowncast(node, to: WrapperNode.self).wrap(content, layer: nil, configuration: { configure($0) })
    }

    /// A geometry effect never moves a layout here, so there is nothing to ignore.
    public func ignoredByLayout() -> Self { self }

    @MainActor fileprivate func configure(_ element: Element) {
        let effect = element.storage(Animated<Self>.init)
        effect.set(self, in: element.node)
        let isMirrored = element.layout.isRightToLeft
        func projection(in frame: CGRect) -> ProjectionTransform {
            let placement = CGAffineTransform(
                a: isMirrored ? -1 : 1, b: 0, c: 0, d: 1, tx: isMirrored ? frame.maxX : frame.minX, ty: frame.minY)
            let projection = effect.value.effectValue(size: frame.size)
            return projection.isIdentity ? projection : projection.placed(by: placement)
        }
        element.transform = { projection(in: $0).affine ?? .identity }
        element.painting = { element, list in
            let projection = projection(in: element.pixelFrame)
            guard projection.affine == nil else { return element.paintChildren(into: &list) }
            element.paintChildren(with: .projection(projection.numbers), into: &list)
        }
    }
}

/// A built-in effect, as a function of some numbers.
private struct NumericEffect: GeometryEffect {
    var animatableData: Numbers
    let transform: (Numbers, CGSize) -> ProjectionTransform

    func effectValue(size: CGSize) -> ProjectionTransform { transform(animatableData, size) }
}

extension View {
    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        transformed(named: "scaleEffect", by: Numbers(anchor.x, anchor.y, x, y)) { now, size in
            ProjectionTransform(CGAffineTransform(scaleX: now[2], y: now[3]).about(now.anchor(in: size)))
        }
    }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        let tilts = abs(sin(2 * angle.radians)) > 1e-9
        return transformed(named: "rotationEffect", by: Numbers(anchor.x, anchor.y, angle.radians), tilts: tilts) {
            now, size in
            ProjectionTransform(CGAffineTransform(rotationAngle: now[2]).about(now.anchor(in: size)))
        }
    }

    /// The eye is as far from the view as its longer side is long, divided by `perspective`.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        let numbers = Numbers(anchor.x, anchor.y, angle.radians, axis.x, axis.y, axis.z, anchorZ, perspective)
        return transformed(named: "rotation3DEffect", by: numbers, tilts: abs(sin(angle.radians)) > 1e-9) { now, size in
            var view = CATransform3DIdentity
            view.m34 = -CGFloat(now[7]) / max(size.width, size.height, 1)
            let turned = CATransform3DRotate(CATransform3DTranslate(view, 0, 0, now[6]), now[2], now[3], now[4], now[5])
            let anchor = now.anchor(in: size)
            return ProjectionTransform(CATransform3DTranslate(turned, 0, 0, -now[6]))
                .placed(by: CGAffineTransform(translationX: anchor.x, y: anchor.y))
        }
    }

    public func transformEffect(_ transform: CGAffineTransform) -> some View {
        transformed(named: "transformEffect", by: Numbers(), tilts: transform.b != 0 || transform.c != 0) { _, _ in
            ProjectionTransform(transform)
        }
    }

    public func projectionEffect(_ transform: ProjectionTransform) -> some View {
        transformed(named: "projectionEffect", by: Numbers(), tilts: !transform.isAffine) { _, _ in transform }
    }

    public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
        wrapped(named: "flipsForRightToLeftLayoutDirection") { element in
            guard enabled, element.layout.isRightToLeft else {
                element.transform = nil
                return
            }
            element.transform = { CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * $0.midX, ty: 0) }
        }
    }

    func transformed(
        named name: String?, by numbers: Numbers, tilts: Bool = false,
        _ transform: @escaping (Numbers, CGSize) -> ProjectionTransform
    ) -> ModifiedContent<Self, WrappingModifier> {
        wrapped(named: name) { element in
            element.setRule(PassthroughRule(dropsSafeArea: tilts))
            NumericEffect(animatableData: numbers, transform: transform).configure(element)
        }
    }
}

extension Numbers {
    /// The first two numbers, as a unit point.
    fileprivate func anchor(in size: CGSize) -> CGPoint { CGPoint(x: size.width * self[0], y: size.height * self[1]) }
}
