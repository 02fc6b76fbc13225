/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

/// Names a picture. Its pixels are read when it is drawn.
public final class UIImage: Hashable, Sendable, _ExpressibleByImageLiteral {
    package enum Source: Hashable, Sendable {
        case empty
        case named(String)
        case symbol(String)
        case data(Data)
        case file(String)
    }

    public enum RenderingMode: Int, Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    public typealias SymbolWeight = UIFont.Weight
    public typealias SymbolScale = SymbolConfiguration.Scale

    public struct SymbolConfiguration: Equatable, Sendable {
        public enum Scale: Sendable { case `default`, unspecified, small, medium, large }

        package let font: UIFont
        package let scale: Scale

        public init(pointSize: CGFloat = 17, weight: UIFont.Weight = .regular, scale: Scale = .default) {
            self.init(font: .systemFont(ofSize: pointSize, weight: weight), scale: scale)
        }
        public init(font: UIFont, scale: Scale = .default) { (self.font, self.scale) = (font, scale) }
        /// `paletteColors` has no effect but a report.
        public init(paletteColors: [UIColor]) {
            Fidelity.ignore("the colours of a UIImage.SymbolConfiguration", lasts: true)
            self.init()
        }

        public static let unspecified: Self = Self()
        public static func preferringMonochrome() -> Self { Self() }
        public static func preferringMulticolor() -> Self { Self(paletteColors: []) }

        /// What the other leaves as it is by default stays.
        public func applying(_ other: Self?) -> Self {
            guard let other else { return self }
            let (size, weight) = (other.font.pointSize, other.font.fontDescriptor.weight)
            return Self(
                pointSize: size == 17 ? font.pointSize : size,
                weight: weight == .regular ? font.fontDescriptor.weight : weight,
                scale: other.scale == .default ? scale : other.scale)
        }

        public init(hierarchicalColor: UIColor) { self.init(paletteColors: [hierarchicalColor]) }

        public init(textStyle: UIFont.TextStyle, scale: Scale = .default) {
            self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
        }

        var factor: CGFloat { font.pointSize / 17 * (scale == .large ? 1.29 : scale == .small ? 0.79 : 1) }
    }

    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    package let source: Source
    /// The colour that replaces the picture's own.
    package let tint: UIColor?
    public let symbolConfiguration: SymbolConfiguration?
    public let size: CGSize
    public let scale: CGFloat
    public let renderingMode: RenderingMode

    package init(
        source: Source, size: CGSize, scale: CGFloat = 1, renderingMode: RenderingMode = .automatic,
        tint: UIColor? = nil, configuration: SymbolConfiguration? = nil
    ) {
        (self.source, symbolConfiguration) = (source, configuration)
        self.size = size
        self.scale = scale
        self.renderingMode = renderingMode
        self.tint = tint
    }

    private convenience init?(loading source: Source, scale: CGFloat = 1) {
        guard scale > 0, let size = UIKitHost.current.measureImage(source) else { return nil }
        self.init(source: source, size: CGSize(width: size.width / scale, height: size.height / scale), scale: scale)
    }

    public convenience init() {
        self.init(source: .empty, size: .zero)
    }

    public convenience init?(named name: String, in bundle: Bundle? = nil, compatibleWith: UITraitCollection? = nil) {
        let name = bundle?.qualifying(name) ?? name
        if compatibleWith != nil { Fidelity.ignore("UIImage(named:in:compatibleWith:)", lasts: true) }
        self.init(loading: .named(name))
    }

    public typealias Configuration = SymbolConfiguration

    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        if configuration != nil { Fidelity.ignore("UIImage.SymbolConfiguration", lasts: true) }
        self.init(named: name, in: bundle)
    }

    /// `compatibleWith` has no effect: a symbol follows the screen.
    public convenience init?(systemName name: String, compatibleWith: UITraitCollection?) {
        self.init(systemName: name)
    }
    public convenience init?(systemName name: String) { self.init(loading: .symbol(name)) }

    public convenience init?(systemName name: String, withConfiguration configuration: SymbolConfiguration?) {
        guard let size = UIKitHost.current.measureImage(.symbol(name)), case let factor = configuration?.factor ?? 1
        else { return nil }
        self.init(
            source: .symbol(name), size: CGSize(width: size.width * factor, height: size.height * factor),
            configuration: configuration)
    }

    public convenience init?(data: Data, scale: CGFloat = 1) {
        guard !data.isEmpty else { return nil }
        self.init(loading: .data(data), scale: scale)
    }

    public convenience init?(contentsOfFile path: String) {
        self.init(loading: .file(path))
    }

    public convenience init(imageLiteralResourceName name: String) {
        self.init(source: .named(name), size: UIKitHost.current.measureImage(.named(name)) ?? .zero)
    }

    public enum ResizingMode: Sendable { case tile, stretch }

    public func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage {
        if insets != .zero || resizingMode == .tile { Fidelity.ignore("UIImage.resizableImage", lasts: true) }
        return self
    }

    public var configuration: Configuration? { symbolConfiguration }
    public func isEqual(_ object: Any?) -> Bool { self == object as? UIImage }

    public var imageRendererFormat: UIGraphicsImageRendererFormat {
        let format = UIGraphicsImageRendererFormat()
        format.scale = isSymbolImage ? format.scale : scale
        return format
    }

    public var imageOrientation: Orientation { .up }

    public var isSymbolImage: Bool {
        if case .symbol = source { true } else { false }
    }

    public func withRenderingMode(_ mode: RenderingMode) -> UIImage {
        UIImage(
            source: source, size: size, scale: scale, renderingMode: mode, tint: tint,
            configuration: symbolConfiguration)
    }

    public func withTintColor(_ color: UIColor, renderingMode mode: RenderingMode? = nil) -> UIImage {
        UIImage(
            source: source, size: size, scale: scale, renderingMode: mode ?? renderingMode, tint: color,
            configuration: symbolConfiguration)
    }

    /// The bytes that the picture was made from, in their own format. An asset or a symbol is drawn for them.
    public func withConfiguration(_ configuration: SymbolConfiguration) -> UIImage {
        guard case .symbol(let name) = source, let sized = UIImage(systemName: name, withConfiguration: configuration)
        else { return self }
        return UIImage(
            source: source, size: sized.size, renderingMode: renderingMode, tint: tint, configuration: configuration)
    }

    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        withConfiguration(configuration)
    }

    public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }

    public func withHorizontallyFlippedOrientation() -> UIImage {
        UIGraphicsImageRenderer(size: size, format: imageRendererFormat).image { context in
            context.cgContext.scaleBy(x: -1, y: 1)
            draw(in: CGRect(x: -size.width, y: 0, width: size.width, height: size.height))
        }
        .withRenderingMode(renderingMode)
    }

    public func imageFlippedForRightToLeftLayoutDirection() -> UIImage {
        UIKitHost.current.isRightToLeft ? withHorizontallyFlippedOrientation() : self
    }

    public func pngData() -> Data? {
        switch source {
        case .data(let data): data
        case .file(let path): FileManager.default.contents(atPath: path)
        case .named, .symbol: cgImage?.picture.pngData()
        case .empty: nil
        }
    }

    /// No picture is animated: a GIF gives its first frame.
    public var images: [UIImage]? { nil }
    public var duration: TimeInterval { 0 }

    public func jpegData(compressionQuality: CGFloat) -> Data? {
        // The data is a PNG, which looks the same until the losses would show.
        if compressionQuality < 0.5 { Fidelity.approximate("the losses of jpegData", lasts: true) }
        return pngData()
    }

    public static func == (left: UIImage, right: UIImage) -> Bool {
        left === right
            || (left.source == right.source && left.size == right.size && left.renderingMode == right.renderingMode
                && left.tint == right.tint)
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(source) }
}
