import Drawing

/// Shapes text with HarfBuzz and finds symbols and pictures. Nothing is loaded before it is needed.
package final class CairoTypesetter: Typesetter {
    private let fonts: FontLibrary = FontLibrary()
    private let buffer: GlyphBuffer = GlyphBuffer()
    private lazy var symbols: SymbolLibrary = SymbolLibrary()
    private var shapes: RecentValues<StyledText, ShapedText> = RecentValues(capacity: 50_000)

    package init() {}

    /// The fonts, icons and libraries that are not installed, each with the Debian package that has it.
    package static func missingResources() -> [(name: String, package: String, isRequired: Bool)] {
        let cjk = FontIndex.installed.face(covering: "中", weight: 400, isItalic: false)
        let resources: [(isPresent: Bool, name: String, package: String, isRequired: Bool)] = [
            (FontLibrary.interFile(weight: 400) != nil, "Inter", "fonts-inter", true),
            (
                FileManager.default.fileExists(atPath: BootstrapIcon.folder), "Bootstrap Icons",
                "bootstrap-icons", true
            ),
            (Pango.isInstalled, "Pango", "libpango-1.0-0", true),
            (FontLibrary.dejaVuFile("Sans Mono") != nil, "DejaVu", "fonts-dejavu-core", true),
            (FontLibrary.emojiFile != nil, "Noto Color Emoji", "fonts-noto-color-emoji", false),
            (cjk != nil, "a font for Chinese, Japanese and Korean", "fonts-noto-cjk", false),
        ]
        return resources.filter { !$0.isPresent }.map { ($0.name, $0.package, $0.isRequired) }
    }

    package func metrics(of font: FontSpec) -> FontMetrics {
        fonts.metrics(of: font)
    }

    package func shape(_ text: StyledText) -> ShapedText {
        shapes.value(for: text, cost: text.spans.reduce(10) { $0 + $1.text.utf8.count }) {
            Shaper.shape(text, fonts: fonts, buffer: buffer)
        }
    }

    package func symbol(named name: String, font: FontSpec, scale: CGFloat) -> Symbol {
        symbols.symbol(named: name, size: font.size, weight: font.weight ?? 400, scale: scale)
    }
}
