import CText
import Drawing

/// Owns a HarfBuzz buffer, and shapes one run of text at a time in it.
final class GlyphBuffer {
    /// Lengths are in ems.
    struct Glyph {
        let index: UInt32
        /// The first scalar that it stands for.
        let cluster: Int
        let advance: CGFloat
        let offset: CGPoint
    }

    private let handle: OpaquePointer = hb_buffer_create()

    deinit {
        hb_buffer_destroy(handle)
    }

    /// The glyphs for `range`, from left to right. The scalars around it decide how letters join.
    ///
    /// - Parameter features: OpenType tags, each with a leading minus to switch it off.
    func shape(_ scalars: [UInt32], range: Range<Int>, in file: FontFile, isRightToLeft: Bool, features: [String])
        -> [Glyph]
    {
        hb_buffer_clear_contents(handle)
        hb_buffer_add_codepoints(handle, scalars, Int32(scalars.count), UInt32(range.lowerBound), Int32(range.count))
        hb_buffer_set_direction(handle, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
        // Left unset, the language would come from the machine's locale.
        hb_buffer_set_language(handle, hb_language_from_string("en", -1))
        hb_buffer_guess_segment_properties(handle)
        let settings = features.map { name in
            var feature = hb_feature_t()
            hb_feature_from_string(name, -1, &feature)
            return feature
        }
        hb_shape(file.font, handle, settings, UInt32(settings.count))
        let count = Int(hb_buffer_get_length(handle))
        let glyphs = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(handle, nil), count: count)
        let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(handle, nil), count: count)
        let em = file.unitsPerEm
        return zip(glyphs, positions).map { glyph, position in
            Glyph(
                index: glyph.codepoint, cluster: Int(glyph.cluster), advance: CGFloat(position.x_advance) / em,
                offset: CGPoint(x: CGFloat(position.x_offset) / em, y: -CGFloat(position.y_offset) / em))
        }
    }

    /// A scalar's script, or nil for one that takes its neighbours', such as a space.
    static func script(of scalar: Unicode.Scalar) -> hb_script_t? {
        let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value)
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? nil : script
    }

    static func isRightToLeft(_ scalar: Unicode.Scalar) -> Bool {
        guard scalar.value >= 0x590 else { return false }
        return [0x200F, 0x202B, 0x202E, 0x2067].contains(scalar.value)
            || script(of: scalar).map(hb_script_get_horizontal_direction) == HB_DIRECTION_RTL
    }
}
