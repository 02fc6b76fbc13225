/// A view that shows a system symbol or a picture.
/// `label` has no effect: only assistive technologies see it.
public struct Image: Equatable, Sendable {
    public typealias Orientation = UIImage.Orientation

    public enum Scale: Hashable, Sendable {
        case small, medium, large
    }

    public enum ResizingMode: Hashable, Sendable {
        case tile, stretch
    }

    public enum TemplateRenderingMode: Hashable, Sendable {
        case template, original
    }

    public enum Interpolation: Hashable, Sendable {
        case none, low, medium, high
    }

    let source: UIImage.Source
    /// Pixels per point of a picture from data or a file.
    private(set) var scale: CGFloat = 1
    private(set) var tint: UIColor?
    private(set) var symbolConfiguration: UIImage.SymbolConfiguration?
    private(set) var variableValue: Double?
    private(set) var resizingMode: ResizingMode?
    private(set) var capInsets = EdgeInsets()
    private(set) var renderingMode: TemplateRenderingMode?
    private(set) var symbolRenderingMode: SymbolRenderingMode?
    private(set) var interpolationQuality: Interpolation?
    private(set) var label: Text?
    private(set) var isDecorative = false

    public init(systemName: String) {
        source = .symbol(systemName)
    }

    public init(systemName: String, variableValue: Double?) {
        source = .symbol(systemName)
        self.variableValue = variableValue
    }

    public init(_ name: String, bundle: Bundle? = nil, label: Text? = nil) {
        let name = bundle?.qualifying(name) ?? name
        source = .named(name)
        self.label = label
    }

    public init(decorative name: String, bundle: Bundle? = nil) {
        let name = bundle?.qualifying(name) ?? name
        source = .named(name)
        isDecorative = true
    }

    public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
        self.init(decorative: cgImage, scale: scale, orientation: orientation)
        (self.label, isDecorative) = (label, false)
    }

    public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
        self.init(uiImage: UIImage(cgImage: cgImage, scale: scale, orientation: orientation))
        isDecorative = true
    }

    /// Drawn once, at the screen's scale.
    @MainActor @preconcurrency
    public init(
        size: CGSize, label: Text? = nil, opaque: Bool = false, renderer: @escaping (inout GraphicsContext) -> Void
    ) {
        let picture = ImageRenderer(content: Canvas { context, _ in renderer(&context) })
        (picture.proposedSize, picture.scale, picture.isOpaque) = (
            ProposedViewSize(size), UIKitHost.current.screenScale, opaque
        )
        self.init(uiImage: picture.uiImage ?? UIImage())
        self.label = label
    }

    public init(uiImage: UIImage) {
        (source, scale, tint, symbolConfiguration) = (
            uiImage.source, uiImage.scale, uiImage.tint, uiImage.symbolConfiguration
        )
        if uiImage.renderingMode != .automatic {
            renderingMode = uiImage.renderingMode == .alwaysTemplate ? .template : .original
        }
    }

    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        changing { ($0.capInsets, $0.resizingMode) = (capInsets, resizingMode) }
    }

    public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
        changing { $0.renderingMode = renderingMode }
    }

    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image {
        changing { $0.symbolRenderingMode = mode }
    }

    public func interpolation(_ interpolation: Interpolation) -> Image {
        changing { $0.interpolationQuality = interpolation }
    }

    /// Edges are always smoothed, which shows only on a rotated picture.
    public func antialiased(_ isAntialiased: Bool) -> Image {
        if !isAntialiased { Fidelity.ignore("antialiased: false for an image") }
        return self
    }

    private func changing(_ change: (inout Image) -> Void) -> Image {
        var image = self
        change(&image)
        return image
    }
}

extension Image: ElementView {
    package func configure(_ element: Element) {
        let resolved = ResolvedImage(self, font: element.environment.fontSpec, in: element.environment)
        element.setRule(ImageRule(size: resolved.size, baseline: resolved.baseline, isResizable: resizingMode != nil))
        element.touchArea = .frame
        element.painting = { element, list in
            resolved.paint(in: element.pixelFrame, environment: element.environment, into: &list)
        }
    }

    /// The image's own size and its drawing in a rectangle, for a canvas.
    @MainActor
    package func drawing(in environment: EnvironmentValues) -> (size: CGSize, items: (CGRect) -> DisplayList) {
        let resolved = ResolvedImage(self, font: environment.fontSpec, in: environment)
        return (
            resolved.size,
            { rect in
                var list: DisplayList = []
                resolved.paint(in: rect, environment: environment, into: &list)
                return list
            }
        )
    }
}

private struct ImageRule: LayoutRule, Equatable {
    let size: CGSize
    let baseline: CGFloat?
    let isResizable: Bool

    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        isResizable ? proposal.replacingUnspecifiedDimensions(by: size) : size
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        key == .firstBaseline || key == .lastBaseline ? baseline : nil
    }

    func traits(of node: LayoutNode) -> LayoutTraits { .free }
}
