extension ResolvedText {
    func paint(
        _ block: TextRule.Block, at origin: CGPoint, in environment: EnvironmentValues,
        only fragments: [TextFragment]? = nil, into list: inout DisplayList
    ) {
        let frame = CGRect(origin: origin, size: block.layout.size)
        let isRedacted = environment.textSettings.isRedacted
        let environments = looks.map { $0.attributes.applyingForeground(to: environment) }
        let inks = environments.map { ForegroundStyle().ink(in: frame, environment: $0) }
        for fragment in fragments ?? block.fragments {
            let (look, ink) = (looks[fragment.span], inks[fragment.span])
            let (paint, metrics) = (ink.paint, block.layout.text.metrics[fragment.span])
            let box = fragment.frame.offsetBy(dx: origin.x, dy: origin.y)
            let baseline = origin.y + fragment.baseline
            if isRedacted {
                let bar =
                    look.image == nil
                    ? CGRect(
                        x: box.minX, y: baseline - metrics.capHeight * 1.02, width: box.width,
                        height: metrics.capHeight * 1.02) : box
                let shape = Path(roundedRect: bar, cornerRadius: bar.height / 6)
                list.append(.fill(shape, paint.opacity(RedactionReasons.opacity), FillStyle()))
                continue
            }
            if let background = look.attributes.background {
                list.append(.fill(Path(box), .color(background.rgba(in: environment)), FillStyle()))
            }
            if let run = fragment.run { ink.draw(into: &list, bounds: frame) { [.glyphs(run, at: origin, $0)] } }
            look.image?.paint(in: box, environment: environments[fragment.span], into: &list)
            func addLine(_ style: Text.LineStyle??, at y: CGFloat) {
                guard case let style?? = style else { return }
                let scale = environment.displayScale
                let width = (metrics.lineHeight * 0.05 * scale).rounded(.up) / scale
                let middle = ((y - width / 2) * scale).rounded() / scale + width / 2
                let line = Path { $0.addLines([CGPoint(x: box.minX, y: middle), CGPoint(x: box.maxX, y: middle)]) }
                let pen = StrokeStyle(lineWidth: width, dash: style.pattern.dashes.map { $0 * width })
                list.append(.stroke(line, style.color.map { .color($0.rgba(in: environment)) } ?? paint, pen))
            }
            addLine(look.attributes.underline, at: baseline + metrics.descent / 2)
            addLine(look.attributes.strikethrough, at: baseline - metrics.xHeight / 2)
        }
    }
}
