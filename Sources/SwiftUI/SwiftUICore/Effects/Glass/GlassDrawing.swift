extension Glass {
    /// The items of a body of glass with this outline. Its panes bend the light.
    @MainActor
    package func items(
        outline: Path, panes: [Lens.Pane]? = nil, merging: CGFloat = 0, in environment: EnvironmentValues
    ) -> DisplayList {
        guard let kind, !outline.isEmpty, outline.isFinite else { return [] }
        guard let recipes = environment.look.glass else { return frosted(outline, in: environment) }
        let (isDark, panes) = (environment.colorScheme == .dark, panes ?? [Lens.Pane(like: outline)])
        let side = panes.map { min($0.rect.width, $0.rect.height) }.min() ?? 0
        var lens = recipes.lens(kind, isDark: isDark, side: side)
        (lens.panes, lens.merging) = (panes, merging)
        if let color { lens = lens.tinted(color.rgba(in: environment), overBlack: recipes.tintOverBlack) }
        let ground = Color(system: .background).rgba(in: environment)
        let body: Paint = environment.accessibilityReduceTransparency ? .color(lens.color(over: ground)) : .glass(lens)
        let trim =
            shadow(of: outline, kind == .panel ? recipes.panelShadow : recipes.shadow)
            + rim(of: outline, recipes, isDark: isDark)
        return [.fill(outline, body, FillStyle()), .group(.cached, trim)]
    }

    /// Only around the glass, which would otherwise show it.
    private func shadow(of outline: Path, _ shadow: Shadow) -> DisplayList {
        guard kind != .clear else { return [] }
        var outside = Path(
            outline.boundingRect.insetBy(dx: -3 * shadow.radius, dy: -3 * shadow.radius).offsetBy(dx: 0, dy: shadow.y))
        outside.addPath(outline)
        let ink = DisplayItem.fill(
            outline.offsetBy(dx: 0, dy: shadow.y), .color(RGBA(hex: 0, alpha: shadow.opacity)), FillStyle())
        return [
            .group(
                .clip(outside, FillStyle(eoFill: true)), [.group(.blur(radius: shadow.radius, isOpaque: false), [ink])])
        ]
    }

    /// One point wide, inside the edge, and lit from the top left and from the bottom right.
    private func rim(of outline: Path, _ recipes: GlassRecipes, isDark: Bool) -> DisplayList {
        let (box, share) = (outline.boundingRect, isDark || color != nil ? recipes.darkRimShare : 1)
        let plain = RGBA.white.opacity(recipes.rimOpacity * share * share)
        let lit = RGBA.white.opacity((recipes.rimOpacity + (1 - recipes.rimOpacity) * recipes.highlightOpacity) * share)
        let stops = [(lit, 0), (plain, 0.35), (plain, 0.65), (lit, 1)].map(Paint.Stop.init)
        // Across the diagonal of a unit square, whatever the proportions.
        let across = CGPoint(x: box.height, y: box.width)
        let length = 2 * box.width * box.height / max(1e-9, across.x * across.x + across.y * across.y)
        let end = CGPoint(x: box.minX + across.x * length, y: box.minY + across.y * length)
        let light = DisplayItem.stroke(
            outline, .gradient(stops, .linear(start: box.origin, end: end)), StrokeStyle(lineWidth: 2, lineJoin: .round)
        )
        let edge = DisplayItem.stroke(
            outline, .color(RGBA(hex: 0, alpha: recipes.edgeOpacity)), StrokeStyle(lineWidth: 0.5, lineJoin: .round))
        return [.group(.clip(outline, FillStyle()), [light]), edge]
    }

    /// Before iOS 26 there is no glass, and the nearest material stands in.
    @MainActor
    private func frosted(_ outline: Path, in environment: EnvironmentValues) -> DisplayList {
        Fidelity.approximate("glassEffect")
        let material = kind == .clear ? environment.look.materials.ultraThin : environment.look.materials.thin
        let paints =
            [material.paint(isDark: environment.colorScheme == .dark)]
            + [color].compactMap { $0.map { .color($0.opacity(0.8).rgba(in: environment)) } }
        return paints.map { .fill(outline, $0, FillStyle()) }
    }
}
