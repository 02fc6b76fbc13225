extension View {
    /// Mirrors and blurs the view into the safe area's insets that it touches.
    public func backgroundExtensionEffect(isEnabled: Bool = true) -> some View {
        wrapped(named: "backgroundExtensionEffect") { element in
            element.painting = isEnabled ? Element.paintExtended : nil
        }
    }
}

extension Element {
    /// An estimate.
    private static let extensionBlurRadius: CGFloat = 12

    fileprivate static func paintExtended(_ element: Element, into list: inout DisplayList) {
        var own: DisplayList = []
        let frame = element.pixelFrame
        element.paintChildren(with: .clip(Path(frame), FillStyle()), into: &own)
        var area = element.bleedFrame
        // At the start of a scroll view, the insets are the scroll view's.
        if let visible = element.scrollController?.element, abs(frame.minY - visible.frame.minY) < 200 {
            area = area.union(
                CGRect(x: frame.minX, y: min(frame.minY, visible.bleedFrame.minY), width: frame.width, height: 1))
        }
        guard area != frame else {
            list += own
            return
        }
        let across: [(scale: CGFloat, shift: CGFloat)] = [(1, 0), (-1, 2 * frame.minX), (-1, 2 * frame.maxX)]
        let down: [(scale: CGFloat, shift: CGFloat)] = [(1, 0), (-1, 2 * frame.minY), (-1, 2 * frame.maxY)]
        let mirrors = across.flatMap { x in
            down.map { CGAffineTransform(a: x.scale, b: 0, c: 0, d: $0.scale, tx: x.shift, ty: $0.shift) }
        }
        let copies = mirrors.map { DisplayItem.group(.transform($0), own) }
        list.append(
            .group(
                .clip(Path(area), FillStyle()), [.group(.blur(radius: extensionBlurRadius, isOpaque: false), copies)]))
        list += own
    }
}
