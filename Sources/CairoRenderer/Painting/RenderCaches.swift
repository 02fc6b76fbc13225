import Drawing

/// What a rasterizer keeps from frame to frame. It changes how fast a frame is drawn, never its pixels.
final class RenderCaches {
    let layers: LayerCache = LayerCache()
    let refractions = RefractionCache()
    let glyphs: GlyphCache = GlyphCache()
    private var panels: (earlier: [DisplayList], current: [DisplayList]) = ([], [])

    /// Whether the frame before drew the same panel.
    func isRepeated(panel: DisplayList) -> Bool {
        panels.current.append(panel)
        return panels.earlier.contains(panel)
    }

    func endFrame() {
        panels = (panels.current, [])
        layers.endFrame()
        glyphs.endFrame()
    }
}
