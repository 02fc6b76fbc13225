/// Sizes a text. It keeps its last few layouts, since a stack asks for the same ones again and painting for one of them.
package final class TextRule: LayoutRule {
    /// A layout, and its pieces once they have been drawn.
    final class Block {
        let layout: TextLayout
        private let alignment: CGFloat
        private(set) lazy var fragments: [TextFragment] = layout.fragments(
            width: layout.size.width, alignment: alignment)

        fileprivate init(_ layout: TextLayout, alignment: CGFloat) {
            self.layout = layout
            self.alignment = alignment
        }
    }

    private let text: ShapedText
    private let typesetter: any Typesetter
    private let options: TextLayoutOptions
    private let alignment: CGFloat
    private let ideal: Block
    /// One line that never shrinks.
    private let isOneLine: Bool
    /// Every row asks for this.
    private var narrowestSize: CGSize?
    private var recent: [(proposal: ProposedViewSize, block: Block)] = []

    init(_ styled: StyledText, in environment: EnvironmentValues, reusing previous: TextRule?) {
        let settings = environment.textSettings
        var options = TextLayoutOptions(
            scale: environment.displayScale, lineLimit: settings.lineLimit.flatMap { $0 > 0 ? $0 : nil })
        options.reservedLines = settings.reservedLines
        options.truncation =
            settings.truncationMode == .head ? .head : settings.truncationMode == .middle ? .middle : .tail
        options.lineSpacing = max(0, settings.lineSpacing.checked("A line spacing") ?? 0)
        options.lineHeight = settings.lineHeight?.points(forFontSize: styled.spans.map(\.font.size).max() ?? 0)
        options.paragraphs = settings.paragraphs
        options.minimumScaleFactor = settings.minimumScaleFactor
        options.allowsTightening = settings.allowsTightening
        options.avoidsOrphans = true
        (self.options, typesetter, alignment) = (options, environment.typesetter, environment.textAlignmentFraction)
        text = typesetter.shape(styled)
        if let previous, previous.text === text, previous.options == options, previous.alignment == alignment {
            (ideal, recent) = (previous.ideal, previous.recent)
        } else {
            ideal = Block(TextLayout(text, options, typesetter: typesetter), alignment: alignment)
        }
        isOneLine = ideal.layout.lines.count == 1 && options.minimumScaleFactor >= 1
        for notice in text.notices { Fidelity.approximate(notice) }
    }

    /// The layout that a placed node shows, which tells whether it is truncated.
    package func layout(of node: LayoutNode) -> TextLayout {
        block(for: node.proposal).layout
    }

    func block(for proposal: ProposedViewSize) -> Block {
        let size = ideal.layout.size
        let fitsHeight = proposal.height ?? .infinity >= size.height || ideal.layout.lines.count == 1
        if proposal.width ?? .infinity >= size.width, fitsHeight, options.minimumScaleFactor >= 1 { return ideal }
        if let known = recent.first(where: { $0.proposal == proposal }) { return known.block }
        var options = options
        options.offer(width: proposal.width, height: proposal.height)
        let block = Block(TextLayout(text, options, typesetter: typesetter), alignment: alignment)
        recent = recent.suffix(3) + [(proposal, block)]
        return block
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        guard proposal == ProposedViewSize(width: 0, height: .infinity) else { return block(for: proposal).layout.size }
        let size = narrowestSize ?? block(for: proposal).layout.size
        narrowestSize = size
        return size
    }

    package func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        switch key {
        case .firstBaseline: block(for: proposal).layout.firstBaseline
        case .lastBaseline: block(for: proposal).layout.lastBaseline
        default: nil
        }
    }

    package func spacing(of node: LayoutNode) -> ViewSpacing {
        let font = text.metrics.max { $0.lineHeight < $1.lineHeight } ?? text.metrics[0]
        return ViewSpacing(
            ascent: font.ascent, descent: font.descent, capHeight: font.capHeight, leading: font.leading,
            scale: options.scale)
    }

    package var quickAnswer: QuickAnswer { isOneLine ? .givenWidth(ideal.layout.size) : .none }

    package func traits(of node: LayoutNode) -> LayoutTraits {
        isOneLine ? .freeWidth : []
    }

    package func isSame(as other: any LayoutRule) -> Bool {
        (other as? TextRule)?.ideal === ideal
    }
}
