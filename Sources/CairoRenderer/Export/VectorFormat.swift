import CCairo
import Drawing

/// A file format that keeps shapes and text as outlines.
package enum VectorFormat: Sendable {
    case svg, pdf

    /// A document of `size` points. What only pixels can show, such as a blur, is embedded at `scale`.
    package func data(of list: DisplayList, size: CGSize, scale: CGFloat) throws(RenderError) -> Data {
        let canvas = try PixelBuffer.bounds(of: size, scale: scale)
        let items = PlacedItem.place(list, CGAffineTransform(scaleX: scale, y: scale), within: canvas)
        let caches = RenderCaches()
        let materials = MaterialRecording()
        if items.contains(where: \.readsBackdrop) {
            let picture = try PixelBuffer(width: canvas.width, height: canvas.height)
            Painter(picture.surface, canvas: canvas, caches: caches, mode: .recording(materials)).draw(items)
        }
        let stream = ByteStream()
        let surface = try surface(of: size, writingTo: stream)
        cairo_surface_set_fallback_resolution(surface.handle, 72 * scale, 72 * scale)
        let painter = Painter(surface, canvas: canvas, caches: caches, mode: .vector(materials))
        painter.context.concatenate(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
        painter.draw(items)
        cairo_surface_finish(surface.handle)
        try RenderError.check(cairo_status(painter.context.handle))
        try RenderError.check(cairo_surface_status(surface.handle))
        return self == .svg ? Self.renumbered(stream.data) : stream.data
    }

    private func surface(of size: CGSize, writingTo stream: ByteStream) throws(RenderError) -> Surface {
        switch self {
        case .svg:
            let surface = try Surface(
                adopting: cairo_svg_surface_create_for_stream(ByteStream.write, stream.closure, size.width, size.height)
            )
            cairo_svg_surface_set_document_unit(surface.handle, CAIRO_SVG_UNIT_PX)
            return surface
        case .pdf:
            let surface = try Surface(
                adopting: cairo_pdf_surface_create_for_stream(ByteStream.write, stream.closure, size.width, size.height)
            )
            // Cairo would write the time of day, and no two files would be the same.
            cairo_pdf_surface_set_metadata(surface.handle, CAIRO_PDF_METADATA_CREATE_DATE, "2007-01-09T09:41:00Z")
            return surface
        }
    }

    /// Cairo numbers surfaces across the whole process, so the ids would depend on what was drawn earlier.
    private static func renumbered(_ svg: Data) -> Data {
        var text = String(decoding: svg, as: UTF8.self)
        for prefix in ["surface", "image"].flatMap({ [$0, $0 + "-"] }) + ["source-"] {
            var numbers: [Substring: Int] = [:]
            let pieces = text.components(separatedBy: prefix).enumerated().map { index, piece -> String in
                let old = piece.prefix(while: \.isNumber)
                guard index > 0, !old.isEmpty, piece.dropFirst(old.count).first == "\"" else { return piece }
                let new = numbers[old] ?? numbers.count
                numbers[old] = new
                return String(new) + piece.dropFirst(old.count)
            }
            text = pieces.joined(separator: prefix)
        }
        return Data(text.utf8)
    }
}
