import CCairo
import Drawing
import Pixels

/// Owns a reference to a Cairo surface.
final class Surface {
    enum Format {
        case color, opaque, coverage

        var cairo: cairo_format_t {
            switch self {
            case .color: CAIRO_FORMAT_ARGB32
            case .opaque: CAIRO_FORMAT_RGB24
            case .coverage: CAIRO_FORMAT_A8
            }
        }
    }

    let handle: OpaquePointer

    init(adopting handle: OpaquePointer) throws(RenderError) {
        self.handle = handle
        try RenderError.check(cairo_surface_status(handle))
    }

    /// A transparent image, or nil where there is no memory or nothing to hold.
    convenience init?(_ format: Format, sizedLike rect: PixelRect) {
        guard !rect.isEmpty else { return nil }
        try? self.init(
            adopting: cairo_image_surface_create(
                format.cairo, Int32(clamping: rect.width), Int32(clamping: rect.height)))
    }

    convenience init(borrowing bitmap: Bitmap) throws(RenderError) {
        try self.init(
            adopting: cairo_image_surface_create_for_data(
                UnsafeMutableRawPointer(mutating: bitmap.pixels).assumingMemoryBound(to: UInt8.self),
                (bitmap.isOpaque ? Format.opaque : .color).cairo, Int32(clamping: bitmap.width),
                Int32(clamping: bitmap.height), Int32(clamping: bitmap.stride)))
    }

    deinit {
        cairo_surface_destroy(handle)
    }

    /// An image's pixels, which live as long as the surface does.
    var plane: Plane {
        Plane(
            bytes: cairo_image_surface_get_data(handle), width: Int(cairo_image_surface_get_width(handle)),
            height: Int(cairo_image_surface_get_height(handle)), stride: Int(cairo_image_surface_get_stride(handle)),
            channels: cairo_image_surface_get_format(handle) == CAIRO_FORMAT_A8 ? 1 : 4)
    }

    /// Changes an image's pixels behind Cairo's back.
    func edit(_ change: (Plane) -> Void) {
        cairo_surface_flush(handle)
        change(plane)
        cairo_surface_mark_dirty(handle)
    }
}
