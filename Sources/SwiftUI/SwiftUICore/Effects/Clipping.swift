/// What a content shape is for. Only `interaction` has an effect on a touch screen without drag previews.
public struct ContentShapeKinds: OptionSet, Sendable {
    public let rawValue: Int

    public static let interaction: ContentShapeKinds = ContentShapeKinds(rawValue: 1)
    public static let dragPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 2)
    public static let contextMenuPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 4)
    public static let hoverEffect: ContentShapeKinds = ContentShapeKinds(rawValue: 8)
    public static let accessibility: ContentShapeKinds = ContentShapeKinds(rawValue: 16)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

/// As on iOS, what is clipped or masked away can still be touched.
extension View {
    public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle()) -> some View {
        clipping(to: shape, style: style, named: "clipShape")
    }

    /// `antialiased` has no effect: a frame lies on whole pixels.
    public func clipped(antialiased: Bool = false) -> some View {
        clipping(to: Rectangle(), style: FillStyle(), named: "clipped")
    }

    public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
        clipping(
            to: RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased),
            named: "cornerRadius")
    }

    public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
        wrapped(named: "mask", role: .clip, layer: mask()) { element in
            element.setRule(LayerRule(alignment: alignment))
            element.touchArea = .primary
            element.painting = { element, list in
                var (content, mask): (DisplayList, DisplayList) = ([], [])
                element.children[0].paint(into: &content)
                element.children[1].paint(into: &mask)
                if !content.isEmpty && !mask.isEmpty { list.append(.group(.mask(mask), content)) }
            }
        }
    }

    @_disfavoredOverload
    public func mask<Mask: View>(_ mask: Mask) -> some View {
        self.mask(alignment: .center) { mask }
    }

    public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View {
        contentShape(.interaction, shape, eoFill: eoFill)
    }

    public func contentShape<S: Shape>(_ kind: ContentShapeKinds, _ shape: S, eoFill: Bool = false) -> some View {
        wrapped(named: "contentShape") { element in
            guard kind.contains(.interaction) else {
                element.touchArea = .children
                return
            }
            element.touchArea = .shape { [environment = element.environment] point, frame in
                shape.screenPath(in: frame, environment: environment).contains(point, eoFill: eoFill)
            }
        }
    }

    private func clipping<S: Shape>(to shape: S, style: FillStyle, named name: String) -> ModifiedContent<
        Self, WrappingModifier
    > {
        painted(named: name, role: .clip, with: shape) { shape, items, element in
            [.group(.clip(shape.screenPath(in: element.pixelFrame, environment: element.environment), style), items)]
        }
    }
}
