/// Where a field's text and caret lie in its frame. As a layout rule it sizes the field and places its prompt.
struct TextGeometry {

    private struct Settings: Equatable {
        var text: StyledText
        var kind: EditableText.Kind
        var look: Look
        var hasBorder: Bool
        /// 0 for the left, 1 for the right.
        var alignment: CGFloat
        var lines: ClosedRange<Int>
        var lineSpacing: CGFloat
        var scale: CGFloat
        /// A text that is too long scrolls while it is edited, and is truncated otherwise.
        var isEditing: Bool
    }

    private let settings: Settings
    private let typesetter: any Typesetter

    @MainActor
    init(_ field: EditableText, environment: EnvironmentValues) {
        let isRightToLeft = environment.layoutDirection == .rightToLeft
        let shown =
            switch field.kind {
            case .secure: String(repeating: "•", count: field.text.count)
            case .line: String(field.text.map { $0.isNewline ? " " : $0 })
            case .lines, .editor: field.text
            }
        let least = max(1, environment.lineLimits.min)
        settings = Settings(
            text: StyledText(shown, font: environment.fontSpec, isRightToLeft: isRightToLeft), kind: field.kind,
            look: environment.look,
            hasBorder: field.hasBorder, alignment: environment.textAlignmentFraction,
            lines: least...max(least, environment.lineLimit ?? 10_000), lineSpacing: environment.lineSpacing,
            scale: environment.displayScale, isEditing: field.isFocused)
        typesetter = environment.typesetter
    }

    private var metrics: FontMetrics { typesetter.metrics(of: settings.text.spans[0].font) }

    private var inset: CGSize {
        if settings.kind == .editor { return settings.look.fields.editorInset }
        guard settings.hasBorder else {
            return CGSize(
                width: 0,
                height: max(settings.look.fields.extraHeight, settings.look.fields.leastHeight - metrics.lineHeight) / 2
            )
        }
        return CGSize(
            width: settings.look.fields.borderedInset,
            height: max(4, (settings.look.fields.borderedHeight - metrics.lineHeight) / 2))
    }

    private func layout(width: CGFloat?) -> TextLayout {
        let wraps = settings.kind.wraps
        var options = TextLayoutOptions(
            width: wraps || !settings.isEditing ? width : nil, scale: settings.scale, lineLimit: wraps ? nil : 1)
        options.lineSpacing = settings.lineSpacing
        return TextLayout(settings.text, options, typesetter: typesetter)
    }

    private func height(ofLines count: Int) -> CGFloat {
        metrics.lineHeight + CGFloat(count - 1) * (metrics.lineHeight + metrics.leading + settings.lineSpacing)
    }

    /// The text in a field of this frame, before scrolling. `box` is at least as large as the room for it.
    private func placed(in frame: CGRect) -> (layout: TextLayout, box: CGRect) {
        let width = max(0, frame.width - 2 * inset.width)
        let layout = layout(width: width)
        let top = (inset.height * settings.scale).rounded() / settings.scale
        let box = CGRect(
            x: frame.minX + inset.width, y: frame.minY + top, width: max(width, layout.size.width),
            height: layout.size.height)
        return (layout, box)
    }

    func glyphs(in frame: CGRect, paint: Paint) -> DisplayList {
        let (layout, box) = placed(in: frame)
        return layout.displayList(at: box.origin, width: box.width, alignment: settings.alignment, paint: paint)
    }

    func caret(at offset: Int, in frame: CGRect) -> CGRect {
        let (layout, box) = placed(in: frame)
        let line = layout.caret(at: offset, width: box.width, alignment: settings.alignment)
        return CGRect(
            x: box.minX + line.minX, y: box.minY + line.minY - settings.look.fields.extraHeight / 2,
            width: settings.look.fields.caretWidth,
            height: line.height + settings.look.fields.extraHeight)
    }

    func boxes(of range: Range<Int>, in frame: CGRect) -> [CGRect] {
        let (layout, box) = placed(in: frame)
        return layout.boxes(of: range, width: box.width, alignment: settings.alignment).map {
            $0.offsetBy(dx: box.minX, dy: box.minY).insetBy(dx: 0, dy: -settings.look.fields.extraHeight / 2)
        }
    }

    func offset(at point: CGPoint, in frame: CGRect) -> Int {
        let (layout, box) = placed(in: frame)
        return layout.offset(
            at: CGPoint(x: point.x - box.minX, y: point.y - box.minY), width: box.width, alignment: settings.alignment)
    }

    /// Where one of the keys that move by lines takes the caret.
    func offset(after key: EditingKey, from offset: Int, in frame: CGRect) -> Int {
        let lines = placed(in: frame).layout
        let index = lines.lineIndex(at: offset)
        let (range, isLast) = (lines.lines[index].range, index == lines.lines.count - 1)
        if key == .home || (key == .up && index == 0) { return range.lowerBound }
        if key == .end || (key == .down && isLast) { return range.upperBound - (isLast ? 0 : 1) }
        let caret = caret(at: offset, in: frame)
        let step = lines.lines[index + (key == .up ? -1 : 1)].baseline - lines.lines[index].baseline
        return self.offset(at: CGPoint(x: caret.minX, y: caret.midY + step), in: frame)
    }

    /// The part of the frame that shows text. A caret at the very end may stand just outside it.
    func window(in frame: CGRect) -> CGRect {
        CGRect(
            x: frame.minX + inset.width, y: frame.minY, width: max(0, frame.width - 2 * inset.width),
            height: frame.height)
    }

    func scrollLimit(in frame: CGRect) -> CGPoint {
        let (layout, box) = placed(in: frame)
        let excess = height(ofLines: layout.lines.count) + 2 * inset.height - frame.height
        return CGPoint(x: box.width - window(in: frame).width, y: excess > 0.01 ? excess : 0)
    }
}

extension TextGeometry: LayoutRule {
    func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let prompt = node.children.first?.size(for: .unspecified).width ?? 0
        let width = proposal.width ?? max(layout(width: nil).size.width, prompt) + 2 * inset.width
        var count = settings.kind.wraps ? layout(width: width - 2 * inset.width).lines.count : 1
        if settings.kind == .editor, let height = proposal.height { return CGSize(width: width, height: height) }
        if settings.kind == .lines {
            count = min(max(count, settings.lines.lowerBound), settings.lines.upperBound)
            let room = (proposal.height ?? .infinity) - 2 * inset.height
            while count > settings.lines.lowerBound, height(ofLines: count) > room { count -= 1 }
        }
        let height = height(ofLines: count) + 2 * inset.height
        return CGSize(width: width, height: (height * settings.scale - 0.001).rounded(.up) / settings.scale)
    }

    func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        let frame = CGRect(origin: .zero, size: size)
        let (origin, width) = (placed(in: frame).box.origin, window(in: frame).width)
        let offer = ProposedViewSize(width: width, height: nil)
        let share = settings.text.isRightToLeft ? 1 - settings.alignment : settings.alignment
        return node.children.map { prompt in
            let size = prompt.size(for: offer)
            return Placement(
                CGPoint(
                    x: origin.x + (width - size.width) * share, y: origin.y + (metrics.lineHeight - size.height) / 2),
                offer)
        }
    }

    func explicitGuide(_ key: AlignmentKey, of node: LayoutNode, for proposal: ProposedViewSize) -> CGFloat? {
        let isFirst = key == .firstBaseline
        guard isFirst || key == .lastBaseline else { return nil }
        let size = node.size(for: proposal)
        let (layout, box) = placed(in: CGRect(origin: .zero, size: size))
        return min(box.minY + (isFirst ? layout.firstBaseline : layout.lastBaseline), size.height)
    }

    func traits(of node: LayoutNode) -> LayoutTraits { settings.kind == .lines ? .freeWidth : .free }

    func isSame(as other: any LayoutRule) -> Bool { (other as? TextGeometry)?.settings == settings }
}
