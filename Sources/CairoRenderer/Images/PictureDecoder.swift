import CCairo
import Drawing
import Pixels

/// Reads PNG, JPEG, GIF, WebP, SVG and PDF. Only PNG needs no further library.
enum PictureDecoder {
    private typealias Bytes = UnsafeRawPointer?
    private typealias Object = OpaquePointer
    private typealias Reason = UnsafeMutableRawPointer?

    private static let pixbuf = DynamicLibrary("libgdk_pixbuf-2.0.so.0")
    private static let rsvg = DynamicLibrary("librsvg-2.so.2")
    private static let poppler = DynamicLibrary("libpoppler-glib.so.8")

    static var readsJPEG: Bool { pixbuf.isLoaded }
    static var readsSVG: Bool { rsvg.isLoaded }
    static var readsPDF: Bool { poppler.isLoaded }

    /// The picture, with a point for each pixel.
    /// - Parameter reread: Gives the data again, where that is cheaper than keeping it.
    static func decode(_ data: Data, reread: (() -> Data?)? = nil) throws(RenderError) -> Picture {
        if data.starts(with: "%PDF".utf8) { return try pdf(data) }
        let header = JPEGHeader(data)
        if header == nil, data.prefix(256).first(where: { $0 > 0x20 && $0 < 0xBB }) == UInt8(ascii: "<") {
            return try svg(data)
        }
        if header?.isUnfinished == true { throw .unreadable("the JPEG file is cut short") }
        if let (width, height) = header?.size, max(width, height) > PixelBuffer.sideLimit {
            throw .size(width: Double(width), height: Double(height))
        }
        let first = try pixels(data, level: header?.size.map(Reductions.firstKeptLevel) ?? 0)
        var (width, height) = header?.size ?? (first.width, first.height)
        let wasTurned = (width - height).signum() == -(first.width - first.height).signum()
        if wasTurned { swap(&width, &height) }
        let source = reread ?? { data }
        let levels = Reductions(width: width, height: height, first: first) { level in
            source().flatMap { try? pixels($0, level: level) }
        }
        var picture = Picture(
            size: CGSize(width: width, height: height), byteCount: levels.byteCount, bitmap: levels.bitmap)
        picture.isKeptWhole = Reductions.firstKeptLevel(width: width, height: height) == 0
        if header?.isCMYK == true { picture.approximation = "the CMYK colours" }
        return picture
    }

    /// Only a JPEG file can be decoded smaller, and by three halvings at most.
    private static func pixels(_ data: Data, level: Int) throws(RenderError) -> PixelBuffer {
        if let chunks = PNGChunks(data) {
            let buffer = try PixelBuffer(png: data)
            chunks.colorProfile.flatMap(ColorProfile.init)?.convert(buffer)
            return buffer
        }
        let divisor = 1 << min(level, 3)
        let size = JPEGHeader(data)?.size.map {
            (($0.width + divisor - 1) / divisor, ($0.height + divisor - 1) / divisor)
        }
        return try raster(data, size: level > 0 ? size : nil)
    }

    private static func raster(_ data: Data, size: (width: Int, height: Int)?) throws(RenderError) -> PixelBuffer {
        guard let make: @convention(c) () -> Object = pixbuf.function("gdk_pixbuf_loader_new"),
            let write: @convention(c) (Object, Bytes, Int, Reason) -> Int32 = pixbuf.function(
                "gdk_pixbuf_loader_write"),
            let resize: @convention(c) (Object, Int32, Int32) -> Void = pixbuf.function("gdk_pixbuf_loader_set_size"),
            let close: @convention(c) (Object, Reason) -> Int32 = pixbuf.function("gdk_pixbuf_loader_close"),
            let result: @convention(c) (Object) -> Object? = pixbuf.function("gdk_pixbuf_loader_get_pixbuf"),
            let upright: @convention(c) (Object) -> Object? = pixbuf.function("gdk_pixbuf_apply_embedded_orientation"),
            let option: @convention(c) (Object, UnsafePointer<CChar>) -> UnsafePointer<CChar>? = pixbuf.function(
                "gdk_pixbuf_get_option"),
            let pixels: @convention(c) (Object) -> UnsafeMutableRawPointer = pixbuf.function("gdk_pixbuf_get_pixels")
        else { throw missing("this kind of picture", "libgdk-pixbuf-2.0-0") }
        let loader = SharedObject(make(), from: pixbuf)
        if let size { resize(loader.handle, Int32(size.width), Int32(size.height)) }
        // A failed write closes the loader by itself.
        guard data.withUnsafeBytes({ write(loader.handle, $0.baseAddress, $0.count, nil) }) != 0,
            close(loader.handle, nil) != 0,
            let image = result(loader.handle).flatMap(upright).map({ SharedObject($0, from: pixbuf) })
        else {
            let isWebP = data.dropFirst(8).starts(with: "WEBP".utf8)
            throw .unreadable(
                isWebP
                    ? "damaged, or the package webp-pixbuf-loader is missing"
                    : "damaged, or not a PNG, JPEG, GIF, WebP, SVG or PDF picture")
        }
        func number(_ name: String) -> Int {
            Int(
                pixbuf.function("gdk_pixbuf_get_" + name, as: (@convention(c) (Object) -> Int32).self)?(image.handle)
                    ?? 0)
        }
        let buffer = try PixelBuffer(width: number("width"), height: number("height"))
        let source = Plane(
            bytes: pixels(image.handle), width: buffer.width, height: buffer.height, stride: number("rowstride"),
            channels: number("n_channels"))
        withExtendedLifetime((loader, image)) { buffer.surface.edit { $0.load(fromRGB: source) } }
        let profile = result(loader.handle).flatMap { option($0, "icc-profile") }.flatMap {
            Data(base64Encoded: String(cString: $0))
        }
        profile.flatMap(ColorProfile.init)?.convert(buffer)
        return buffer
    }

    /// Read from memory, a document has no address, so it cannot refer to other files.
    private static func svg(_ data: Data) throws(RenderError) -> Picture {
        guard let make: @convention(c) (Bytes, Int, Reason) -> Object? = rsvg.function("rsvg_handle_new_from_data"),
            let measure: @convention(c) (Object, UnsafeMutablePointer<Int32>) -> Void = rsvg.function(
                "rsvg_handle_get_dimensions"),
            let render: @convention(c) (Object, OpaquePointer) -> Int32 = rsvg.function("rsvg_handle_render_cairo")
        else { throw missing("SVG", "librsvg2-2") }
        guard
            let document = data.withUnsafeBytes({ make($0.baseAddress, $0.count, nil) }).map({
                SharedObject($0, from: rsvg)
            })
        else { throw .unreadable("the SVG file is damaged") }
        // RsvgDimensionData: two integers, then two doubles.
        var dimensions = [Int32](repeating: 0, count: 6)
        measure(document.handle, &dimensions)
        return try vector(CGSize(width: Int(dimensions[0]), height: Int(dimensions[1]))) {
            _ = render(document.handle, $0.handle)
        }
    }

    /// The regular weight in a custom symbol's template, between its margin guides.
    static func customSymbol(_ data: Data) throws(RenderError) -> Picture {
        guard let make: @convention(c) (Bytes, Int, Reason) -> Object? = rsvg.function("rsvg_handle_new_from_data"),
            let measure:
                @convention(c) (
                    Object, UnsafePointer<CChar>?, UnsafeRawPointer, UnsafeMutableRawPointer, UnsafeMutableRawPointer,
                    Reason
                ) -> Int32 = rsvg.function("rsvg_handle_get_geometry_for_layer"),
            let render: @convention(c) (Object, OpaquePointer, UnsafePointer<CChar>, UnsafeRawPointer, Reason) -> Int32
            = rsvg.function("rsvg_handle_render_layer")
        else { throw missing("SVG", "librsvg2-2") }
        guard
            let document = data.withUnsafeBytes({ make($0.baseAddress, $0.count, nil) }).map({
                SharedObject($0, from: rsvg)
            })
        else { throw .unreadable("the SVG file is damaged") }
        let page: [Double] = [0, 0, 3300, 2200]
        func box(_ id: String) -> CGRect? {
            var (ink, logical) = ([Double](repeating: 0, count: 4), [Double](repeating: 0, count: 4))
            return measure(document.handle, "#" + id, page, &ink, &logical, nil) == 0
                ? nil : CGRect(x: logical[0], y: logical[1], width: logical[2], height: logical[3])
        }
        // A variable template has only the small scale.
        let (letter, growth): (String, CGFloat) = box("Regular-M") == nil ? ("S", 1.276) : ("M", 1)
        guard let ink = box("Regular-" + letter), let baseline = box("Baseline-" + letter)?.midY,
            let capline = box("Capline-" + letter)?.midY, baseline > capline
        else { throw .unreadable("the symbol has no Regular-M or Regular-S drawing between its guides") }
        func margin(_ side: String) -> CGFloat? {
            (box("\(side)-margin-Regular-\(letter)") ?? box("\(side)-margin"))?.midX
        }
        let (left, right) = (margin("left") ?? ink.minX - 9, margin("right") ?? ink.maxX + 9)
        let frame = CGRect(x: left, y: ink.minY - 6, width: right - left, height: ink.height + 12)
        let scale = growth * 70.46 / (baseline - capline)
        var picture = try vector(CGSize(width: frame.width * scale, height: frame.height * scale)) { context in
            context.concatenate(CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: -frame.minX, y: -frame.minY))
            _ = render(document.handle, context.handle, "#Regular-" + letter, page, nil)
        }
        picture.symbolBaseline = ((baseline + capline) / 2 - frame.minY) * scale + 70.46 / 2
        return picture
    }

    private static func pdf(_ data: Data) throws(RenderError) -> Picture {
        typealias Length = UnsafeMutablePointer<Double>
        guard let copy: @convention(c) (Bytes, Int) -> Object = poppler.function("g_bytes_new"),
            let release: @convention(c) (Object) -> Void = poppler.function("g_bytes_unref"),
            let make: @convention(c) (Object, Bytes, Reason) -> Object? = poppler.function(
                "poppler_document_new_from_bytes"),
            let turn: @convention(c) (Object, Int32) -> Object? = poppler.function("poppler_document_get_page"),
            let measure: @convention(c) (Object, Length, Length) -> Void = poppler.function("poppler_page_get_size"),
            let render: @convention(c) (Object, OpaquePointer) -> Void = poppler.function("poppler_page_render")
        else { throw missing("PDF", "libpoppler-glib8") }
        let bytes = data.withUnsafeBytes { copy($0.baseAddress, $0.count) }
        defer { release(bytes) }
        guard let document = make(bytes, nil, nil).map({ SharedObject($0, from: poppler) }),
            let page = withExtendedLifetime(document, { turn(document.handle, 0) }).map({
                SharedObject($0, from: poppler)
            })
        else { throw .unreadable("the PDF file is damaged") }
        var (width, height) = (0.0, 0.0)
        measure(page.handle, &width, &height)
        return try vector(CGSize(width: width, height: height)) { render(page.handle, $0.handle) }
    }

    /// A picture that is drawn anew for each size.
    private static func vector(_ size: CGSize, draw: @escaping (Context) -> Void) throws(RenderError) -> Picture {
        guard size.width > 0, size.height > 0 else { throw .unreadable("the picture has no size") }
        var drawn = RecentValues<SIMD2<Int>, Bitmap?>(capacity: 3)
        return Picture(size: size, byteCount: 1 << 20) { wanted in
            let (width, height) = (
                Int(wanted.width.rounded().clamped(to: 1...4096)), Int(wanted.height.rounded().clamped(to: 1...4096))
            )
            return drawn.value(for: SIMD2(width, height)) {
                guard let buffer = try? PixelBuffer(width: width, height: height) else { return nil }
                let context = Context(buffer.surface)
                context.concatenate(
                    CGAffineTransform(scaleX: CGFloat(width) / size.width, y: CGFloat(height) / size.height))
                draw(context)
                return buffer.bitmap()
            }
        }
    }

    private static func missing(_ what: String, _ package: String) -> RenderError {
        .unreadable("reading \(what) needs the package \(package)")
    }
}

/// Owns a reference to a GLib object.
private final class SharedObject {
    let handle: OpaquePointer
    private let release: (@convention(c) (OpaquePointer) -> Void)?

    init(_ handle: OpaquePointer, from library: DynamicLibrary) {
        self.handle = handle
        release = library.function("g_object_unref")
    }

    deinit {
        release?(handle)
    }
}

extension Picture {
    /// Any format that a scene's images may have.
    package init(decoding data: Data) throws(RenderError) { self = try PictureDecoder.decode(data) }
}
