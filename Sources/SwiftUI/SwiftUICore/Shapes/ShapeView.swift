/// A shape with its fills and strokes, back to front.
public struct _ShapeView<Content: Shape> {
    struct Coat {
        let style: AnyShapeStyle
        var fill: FillStyle = FillStyle()
        var stroke: StrokeStyle?
        /// For a border: gives the shape, inset by an amount.
        var inset: ((Content, CGFloat) -> any Shape)?
    }

    public let shape: Content
    var coats: [Coat] = []

    public nonisolated func fill<S: ShapeStyle>(_ content: S = ForegroundStyle(), style: FillStyle = FillStyle())
        -> Self
    {
        adding(Coat(style: AnyShapeStyle(content), fill: style))
    }

    public nonisolated func stroke<S: ShapeStyle>(_ content: S, style: StrokeStyle, antialiased: Bool = true) -> Self {
        adding(Coat(style: AnyShapeStyle(content), fill: FillStyle(antialiased: antialiased), stroke: style))
    }

    public nonisolated func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> Self
    {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }

    private func adding(_ coat: Coat) -> Self { Self(shape: shape, coats: coats + [coat]) }
}

extension _ShapeView where Content: InsettableShape {
    public func strokeBorder<S: ShapeStyle>(
        _ content: S = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
    ) -> Self {
        adding(
            Coat(style: AnyShapeStyle(content), fill: FillStyle(antialiased: antialiased), stroke: style) {
                $0.inset(by: $1)
            })
    }

    public func strokeBorder<S: ShapeStyle>(
        _ content: S = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> Self {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

extension _ShapeView: ElementView {
    public func _update(_ node: _ViewNode) {
        node.type = Content.self
        unsafeDowncast(node, to: ElementNode.self).configuration = { configure($0) }
    }

    package func configure(_ element: Element) {
        let drawing = element.storage(ShapeDrawing<Content>.init)
        drawing.update(self, in: element)
        element.setRule(ShapeRule(shape: shape))
        element.painting = drawing.paint
        element.touchArea = .shape { [unowned element] point, frame in
            drawing.contains(point, frame, element.environment)
        }
    }
}

private struct ShapeRule<Content: Shape>: LayoutRule {
    let shape: Content

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }

    var quickAnswer: QuickAnswer { takesAnyOffer ? .offer : .none }

    func traits(of node: LayoutNode) -> LayoutTraits { takesAnyOffer ? .free : [] }

    private var takesAnyOffer: Bool {
        let probe = CGSize(width: 1, height: 2)
        return Content._sizesAlike && shape.sizeThatFits(ProposedViewSize(probe)) == probe
    }

    func isSame(as other: any LayoutRule) -> Bool { Content._sizesAlike && type(of: other) == Self.self }
}

extension Shape {
    public func fill<S: ShapeStyle>(_ content: S = ForegroundStyle(), style: FillStyle = FillStyle()) -> _ShapeView<
        Self
    > {
        _ShapeView(shape: self).fill(content, style: style)
    }

    public func stroke<S: ShapeStyle>(_ content: S, style: StrokeStyle, antialiased: Bool = true) -> _ShapeView<Self> {
        _ShapeView(shape: self).stroke(content, style: style, antialiased: antialiased)
    }

    public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1, antialiased: Bool = true) -> _ShapeView<
        Self
    > {
        _ShapeView(shape: self).stroke(content, lineWidth: lineWidth, antialiased: antialiased)
    }
}

extension InsettableShape {
    public func strokeBorder<S: ShapeStyle>(
        _ content: S = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
    ) -> _ShapeView<Self> {
        _ShapeView(shape: self).strokeBorder(content, style: style, antialiased: antialiased)
    }

    public func strokeBorder<S: ShapeStyle>(
        _ content: S = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> _ShapeView<Self> {
        _ShapeView(shape: self).strokeBorder(content, lineWidth: lineWidth, antialiased: antialiased)
    }
}
