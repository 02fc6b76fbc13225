/// Stretches, slices or tiles a picture over a rectangle.
struct PicturePainter {
    private static let tileLimit = 20_000

    let picture: Picture
    let image: Image
    /// Pixels per point of the screen.
    let scale: CGFloat
    let look: Look

    private var sampling: Bitmap.Sampling {
        switch image.interpolationQuality ?? .low {
        case .none: .nearest
        case .low: picture.isKeptWhole ? look.controls.pictureSampling : .averaging
        case .medium, .high: .averaging
        }
    }

    func items(in rect: CGRect) -> DisplayList {
        let (insets, size) = (image.capInsets, picture.size)
        guard rect.width > 0, rect.height > 0, rect.width.isFinite, rect.height.isFinite else { return [] }
        guard image.resizingMode == .tile || insets != EdgeInsets() else { return item(in: rect).map { [$0] } ?? [] }
        let columns = slices(of: size.width, caps: (insets.leading, insets.trailing), from: rect.minX, to: rect.maxX)
        let rows = slices(of: size.height, caps: (insets.top, insets.bottom), from: rect.minY, to: rect.maxY)
        guard columns.count * rows.count <= Self.tileLimit else {
            Fidelity.approximate("an image tiled more than 20,000 times")
            return item(in: rect).map { [$0] } ?? []
        }
        return rows.flatMap { row in
            columns.compactMap { column in
                let window = CGRect(
                    x: column.start, y: row.start, width: column.end - column.start, height: row.end - row.start)
                return item(in: CGRect(x: column.origin, y: row.origin, width: column.length, height: row.length))
                    .map { .group(.clip(Path(window), FillStyle(antialiased: false)), [$0]) }
            }
        }
    }

    private func item(in rect: CGRect) -> DisplayItem? {
        // Linear sampling skips pixels. Beyond four to one they are averaged first, which bounds the noise.
        let density = sampling == .linear ? 2 * scale : scale
        let wanted = sampling == .nearest ? picture.size : rect.size
        guard var bitmap = picture.bitmap(CGSize(width: wanted.width * density, height: wanted.height * density)) else {
            return nil
        }
        bitmap.sampling = sampling
        return .bitmap(bitmap, in: rect)
    }

    /// Along one axis: the stretch of screen that a slice shows, and where the whole picture lies behind it.
    private typealias Slice = (start: CGFloat, end: CGFloat, origin: CGFloat, length: CGFloat)

    private func slices(of length: CGFloat, caps: (CGFloat, CGFloat), from start: CGFloat, to end: CGFloat) -> [Slice] {
        let room = min(length - 1 / scale, end - start)
        let share = min(1, room / max(caps.0 + caps.1, 1e-6))
        let (first, last) = (max(0, caps.0 * share), max(0, caps.1 * share))
        let (middle, span) = (length - first - last, end - start - first - last)
        var slices: [Slice] = [(start, start + first, start, length), (end - last, end, end - length, length)]
        if image.resizingMode == .tile {
            for x in stride(from: start + first, to: end - last, by: middle).prefix(Self.tileLimit + 1) {
                slices.append((x, min(x + middle, end - last), x - first, length))
            }
        } else {
            slices.append((start + first, end - last, start + first - first * span / middle, length * span / middle))
        }
        return slices.filter { $0.end > $0.start }
    }
}
