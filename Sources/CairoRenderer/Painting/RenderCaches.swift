import Drawing

/// What a rasterizer keeps from frame to frame. It changes how fast a frame is drawn, never its pixels.
final class RenderCaches {
    let layers: LayerCache = LayerCache()
    let glyphs: GlyphCache = GlyphCache()

    func endFrame() {
        layers.endFrame()
        glyphs.endFrame()
    }
}
