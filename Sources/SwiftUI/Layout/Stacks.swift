public struct HStack<Content: View>: ElementView {
    package let content: Content
    private let rule: StackRule

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        rule = StackRule(axis: .horizontal, guide: alignment.key, spacing: spacing?.checked("A stack's spacing"))
        self.content = content()
    }

    package func configure(_ element: Element) {
        element.setRule(rule)
    }
}

public struct VStack<Content: View>: ElementView {
    package let content: Content
    private let rule: StackRule

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        rule = StackRule(axis: .vertical, guide: alignment.key, spacing: spacing?.checked("A stack's spacing"))
        self.content = content()
    }

    package func configure(_ element: Element) {
        element.setRule(rule)
    }
}

public struct ZStack<Content: View>: ElementView {
    package let content: Content
    private let alignment: Alignment

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    package func configure(_ element: Element) {
        element.setRule(ZStackRule(alignment: alignment))
    }
}

extension View {
    public func layoutPriority(_ value: Double) -> some View {
        wrapped(named: "layoutPriority", rule: PriorityRule(value))
    }

    public func zIndex(_ value: Double) -> some View {
        trait(ZIndexTrait.self, value, named: "zIndex")
    }

    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrapped(named: "alignmentGuide", rule: GuideRule(key: guide.key, compute: computeValue))
    }

    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrapped(named: "alignmentGuide", rule: GuideRule(key: guide.key, compute: computeValue))
    }
}
