import Drawing
import Support

/// Shapes text with HarfBuzz and finds symbols and pictures. Nothing is loaded before it is needed.
package final class CairoTypesetter: Typesetter {
    private let fonts: FontLibrary = FontLibrary()
    private let buffer: GlyphBuffer = GlyphBuffer()
    private lazy var symbols: SymbolLibrary = SymbolLibrary()
    private var versions: RecentValues<String, Int?> = RecentValues(capacity: 2000)
    private var suggestions: RecentValues<String, String?> = RecentValues(capacity: 200)
    private var shapes: RecentValues<StyledText, ShapedText> = RecentValues(capacity: 50_000)

    private let cache: ResourceCache = ResourceCache()
    package private(set) var project: ProjectResources?

    private static let markdown: Void = { Markdown.parser = MarkdownDocument.runs }()

    package init() { Self.markdown }

    package var resources: (any ResourceProvider)? { project }

    /// Looks for pictures, colours, fonts and strings beneath `folder`. Call it on every load, to see files that changed.
    package func useResources(
        in folder: String, near scene: String = "", developmentRegion: String? = nil, bundles: [ResourceBundle] = []
    ) {
        let project = ProjectResources(
            folder: folder, scene: scene, statedRegion: developmentRegion, bundles: bundles, cache: cache)
        self.project = project
        if fonts.useBundledFonts({ project.fontIndex }) { shapes.removeAll() }
    }

    /// The fonts, icons and libraries that are not installed, each with the Debian package that has it.
    package static func missingResources() -> [(name: String, package: String, isRequired: Bool)] {
        let cjk = FontIndex.installed.face(covering: "中", weight: 400, isItalic: false)
        let resources: [(isPresent: Bool, name: String, package: String, isRequired: Bool)] = [
            (FontLibrary.interFile(weight: 400) != nil, "Inter", "fonts-inter", true),
            (BootstrapIcon.parts(named: "star") != nil, "Bootstrap Icons", "bootstrap-icons", true),
            (Pango.isInstalled, "Pango", "libpango-1.0-0", true),
            (MaterialIcon.file != nil, "Material Design Icons", "fonts-materialdesignicons-webfont", false),
            (
                FontIndex.installed.face(named: "C059", weight: nil, isItalic: false) != nil,
                "the URW fonts, for serif text and named fonts", "fonts-urw-base35", false
            ),
            (FontLibrary.dejaVuFile("Sans Mono") != nil, "DejaVu", "fonts-dejavu-core", true),
            (FontLibrary.emojiFile != nil, "Noto Color Emoji", "fonts-noto-color-emoji", false),
            (PictureDecoder.readsJPEG, "GdkPixbuf, for JPEG and GIF assets", "libgdk-pixbuf-2.0-0", false),
            (PictureDecoder.readsSVG, "librsvg, for SVG assets", "librsvg2-2", false),
            (PictureDecoder.readsPDF, "Poppler, for PDF assets", "libpoppler-glib8", false),
            (cjk != nil, "a font for Chinese, Japanese and Korean", "fonts-noto-cjk", false),
        ]
        return resources.filter { !$0.isPresent }.map { ($0.name, $0.package, $0.isRequired) }
    }

    package func metrics(of font: FontSpec) -> FontMetrics {
        fonts.metrics(of: font)
    }

    package func shape(_ text: StyledText) -> ShapedText {
        shapes.value(
            for: text, cost: { $0.cells.count + 10 }, make: { Shaper.shape(text, fonts: fonts, buffer: buffer) })
    }

    package func symbol(named name: String, font: FontSpec, scale: CGFloat) -> Symbol {
        symbols.symbol(named: name, size: font.size, weight: font.weight ?? 400, scale: scale)
    }

    package func firstVersion(ofSymbol name: String) -> Int? {
        versions.value(for: name) { symbols.catalog.firstVersion(of: name) }
    }

    package func nearestSymbol(to name: String) -> String? {
        suggestions.value(for: name) { symbols.catalog.nearest(to: name) }
    }
}
