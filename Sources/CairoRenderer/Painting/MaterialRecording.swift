import Drawing

/// The blurs of a picture drawn in pixels, kept for a vector document, which cannot read what it has drawn.
final class MaterialRecording {
    private var layers: [PixelRect: [Surface]] = [:]

    func record(_ layer: Surface, in rect: PixelRect) {
        layers[rect, default: []].append(layer)
    }

    func next(in rect: PixelRect) -> Surface? {
        layers[rect]?.isEmpty == false ? layers[rect]?.removeFirst() : nil
    }
}
