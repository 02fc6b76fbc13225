public enum ScrollEdgeEffectStyle: Hashable, Sendable {
    case automatic, hard, soft
}

extension View {
    public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
        changingEnvironment(named: "scrollEdgeEffectStyle") { environment in
            environment.scrollSettings.hardEdges.subtract(edges)
            if style == .hard { environment.scrollSettings.hardEdges.formUnion(edges) }
        }
    }

    public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View {
        changingEnvironment(named: "scrollEdgeEffectHidden") { environment in
            environment.scrollSettings.plainEdges.subtract(edges)
            if hidden { environment.scrollSettings.plainEdges.formUnion(edges) }
        }
    }

    /// As `safeAreaInset`, and content that scrolls beneath the bar fades there.
    public func safeAreaBar(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let bar = ImplicitStack(content()).trait(BarMark.self, BarMark(edge: edge))
        return wrapped(named: "safeAreaBar", layer: bar) { element in
            element.setRule(
                SafeAreaInsetRule(
                    edge: edge == .top ? .top : .bottom, alignment: alignment.key,
                    spacing: spacing?.checked("A bar's spacing")))
        }
    }

    public func safeAreaBar(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
    }
}

/// On a bar of iOS 26, beneath which scrolling content fades.
package struct BarMark: TraitKey {
    package typealias Value = BarMark

    let edge: VerticalEdge

    package init(edge: VerticalEdge) { self.edge = edge }
}

extension Element {
    /// Blurs and washes out what this scroll view has just painted beneath the bars around it.
    /// - Parameter content: The whole of what scrolls, on the screen.
    package func paintScrollEdges(of content: CGRect, visible: CGRect, into list: inout DisplayList) {
        guard let metrics = environment.look.glassBars else { return }
        var (top, bottom) = (-CGFloat.infinity, CGFloat.infinity)
        for holder in sequence(first: self, next: \.parent) where holder.isWrapper && holder.children.count > 1 {
            guard let (bar, mark) = holder.children[1].barMark else { continue }
            if mark.edge == .top {
                top = max(top, bar.pixelFrame.maxY)
            } else {
                bottom = min(bottom, bar.pixelFrame.minY)
            }
        }
        let ground = list.ground(under: visible) ?? Color(system: .background).rgba(in: environment)
        let settings = environment.scrollSettings
        if top > visible.minY, content.minY < top - 0.5, !settings.plainEdges.contains(.top) {
            let band = CGRect(x: visible.minX, y: visible.minY, width: visible.width, height: top - visible.minY)
            list += edge(band, inward: 1, isHard: settings.hardEdges.contains(.top), ground: ground, metrics)
        }
        if bottom < visible.maxY, content.maxY > bottom + 0.5, !settings.plainEdges.contains(.bottom) {
            let band = CGRect(x: visible.minX, y: bottom, width: visible.width, height: visible.maxY - bottom)
            list += edge(band, inward: -1, isHard: settings.hardEdges.contains(.bottom), ground: ground, metrics)
        }
    }

    private var barMark: (bar: Element, mark: BarMark)? {
        if let mark = self[own: BarMark.self] { return (self, mark) }
        return isWrapper || children.count == 1 ? children[0].barMark : nil
    }

    /// - Parameter inward: 1 where the content is below the band.
    private func edge(_ band: CGRect, inward: CGFloat, isHard: Bool, ground: RGBA, _ metrics: GlassBarMetrics)
        -> DisplayList
    {
        let line = inward > 0 ? band.maxY : band.minY
        guard !isHard, !environment.accessibilityReduceTransparency else {
            let opacity = environment.accessibilityReduceTransparency ? 1 : metrics.hardEdgeOpacity
            let rule = CGRect(x: band.minX, y: line, width: band.width, height: inward * environment.pixelLength)
                .standardized
            return [
                .fill(
                    Path(band),
                    .material(blurRadius: 4 * metrics.edgeBlurRadius, saturation: 1, tint: ground.opacity(opacity)),
                    FillStyle()),
                .fill(Path(rule), .color(Color(system: .separator).rgba(in: environment)), FillStyle()),
            ]
        }
        let (start, end) = (metrics.edgeWash[0].distance, metrics.edgeWash[metrics.edgeWash.count - 1].distance)
        let ramp = Paint.Ramp.linear(
            start: CGPoint(x: 0, y: line + inward * start), end: CGPoint(x: 0, y: line + inward * end))
        let stops = metrics.edgeWash.map {
            Paint.Stop(color: ground.opacity($0.opacity), location: ($0.distance - start) / (end - start))
        }
        let area = Path(band.union(band.offsetBy(dx: 0, dy: inward * end)))
        let fading = [(RGBA.black, 0), (RGBA.black, 0.4), (RGBA.clear, 1)].map(Paint.Stop.init)
        let blur = DisplayItem.fill(
            area, .material(blurRadius: metrics.edgeBlurRadius, saturation: 1, tint: .clear), FillStyle())
        return [
            .group(.mask([.fill(area, .gradient(fading, ramp), FillStyle())]), [blur]),
            .fill(area, .gradient(stops, ramp), FillStyle()),
        ]
    }
}

extension DisplayList {
    /// The colour of the last plain panel behind all of a rectangle.
    fileprivate func ground(under rect: CGRect) -> RGBA? {
        for case .fill(let path, let paint, _) in reversed()
        where path.boundingRect.insetBy(dx: -1, dy: -1).contains(rect) {
            if paint.representativeColor.alpha >= 1 { return paint.representativeColor }
        }
        return nil
    }
}
