import CCairo
import CText
import Drawing
import Synchronization

/// One face of a font file, for HarfBuzz to shape and Cairo to draw. Both allow use from any thread.
///
/// A face stays open for the life of the process, because Cairo's own caches go on pointing at it.
final class FontFile: Equatable, @unchecked Sendable {
    private struct Location: Hashable {
        let path: String
        let index: Int
    }

    private static let files = Mutex<[Location: FontFile?]>([:])

    let path: String
    let index: Int
    let cairoFace: OpaquePointer
    /// Measures in the face's own units.
    let font: OpaquePointer
    let unitsPerEm: CGFloat
    let hasColor: Bool

    /// Nil for a file that is missing or is no font.
    static func open(_ path: String, index: Int = 0) -> FontFile? {
        files.withLock { files in
            let location = Location(path: path, index: index)
            if let known = files[location] { return known }
            let file = FontFile(path: path, index: index)
            files[location] = .some(file)
            return file
        }
    }

    private init?(path: String, index: Int) {
        // A FreeType library of its own, since one may not be shared between threads.
        var (library, outlines): (FT_Library?, FT_Face?) = (nil, nil)
        guard FT_Init_FreeType(&library) == 0 else { return nil }
        guard FT_New_Face(library, path, index, &outlines) == 0 else {
            FT_Done_FreeType(library)
            return nil
        }
        (self.path, self.index) = (path, index)
        cairoFace = cairo_ft_font_face_create_for_ft_face(outlines, 0)
        let blob = hb_blob_create_from_file(path)
        let face = hb_face_create(blob, UInt32(index & 0xFFFF))
        font = hb_font_create(face)
        // As in FreeType, the upper half of the index counts the named instances of a variable font.
        if index > 0xFFFF { hb_font_set_var_named_instance(font, UInt32(index >> 16 - 1)) }
        hb_font_make_immutable(font)
        unitsPerEm = CGFloat(hb_face_get_upem(face))
        hasColor = hb_ot_color_has_png(face) != 0 || hb_ot_color_has_layers(face) != 0
        hb_face_destroy(face)
        hb_blob_destroy(blob)
    }

    static func == (left: FontFile, right: FontFile) -> Bool {
        left === right
    }

    func covers(_ scalar: Unicode.Scalar) -> Bool {
        var glyph: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
    }

    /// A glyph's advance without kerning, in ems.
    func advance(of glyph: UInt32) -> CGFloat {
        CGFloat(hb_font_get_glyph_h_advance(font, glyph)) / unitsPerEm
    }

    func metrics(size: CGFloat) -> FontMetrics {
        func measure(_ tag: hb_ot_metrics_tag_t) -> CGFloat {
            var value: hb_position_t = 0
            hb_ot_metrics_get_position_with_fallback(font, tag, &value)
            return CGFloat(value) * size / unitsPerEm
        }
        return FontMetrics(
            ascent: measure(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
            descent: -measure(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
            leading: measure(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP), capHeight: measure(HB_OT_METRICS_TAG_CAP_HEIGHT),
            xHeight: measure(HB_OT_METRICS_TAG_X_HEIGHT))
    }
}
