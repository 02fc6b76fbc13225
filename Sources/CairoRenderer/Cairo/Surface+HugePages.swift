import CCairo
import Drawing
import Glibc

extension Surface {
    /// A transparent picture. A large one asks for huge pages: faulting it in by small ones takes longer than drawing it.
    static func picture(width: Int, height: Int) throws(RenderError) -> Surface {
        guard let memory = HugePages(byteCount: width * height * 4) else {
            return try Surface(adopting: cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(width), Int32(height)))
        }
        let surface = try Surface(
            borrowing: Bitmap(pixels: memory.start, width: width, height: height, stride: width * 4))
        // Cairo may hold the surface for longer than we do.
        let owner = Unmanaged.passRetained(memory).toOpaque()
        try RenderError.check(
            cairo_surface_set_user_data(
                surface.handle, owner.assumingMemoryBound(to: cairo_user_data_key_t.self), owner
            ) {
                if let owner = $0 { Unmanaged<HugePages>.fromOpaque(owner).release() }
            })
        return surface
    }
}

/// Zeroed memory that the kernel may back with huge pages.
private final class HugePages {
    private static let pageSize: Int = 2 << 20

    let start: UnsafeMutableRawPointer
    private let mapping: UnsafeMutableRawBufferPointer

    /// Nil for less than half of a huge page, or where there is no memory.
    init?(byteCount: Int) {
        let hugeCount = (byteCount + Self.pageSize / 2) / Self.pageSize * Self.pageSize
        let length = max(byteCount, hugeCount) + Self.pageSize
        guard hugeCount > 0, let mapped = mmap(nil, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
            mapped != MAP_FAILED
        else { return nil }
        mapping = UnsafeMutableRawBufferPointer(start: mapped, count: length)
        start = mapped + (-Int(bitPattern: mapped) & (Self.pageSize - 1))
        madvise(start, hugeCount, MADV_HUGEPAGE)
    }

    deinit { munmap(mapping.baseAddress, mapping.count) }
}
