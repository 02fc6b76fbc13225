import Foundation
import Platform

/// Pixels that a scene can read and write: premultiplied 0xAARRGGBB, row by row from the top.
///
/// Pictures are PNG files here. Cairo converts them, and is found by name, since no module that scenes import names a C library.
package struct PixelGrid {
    private typealias Surface = UnsafeMutableRawPointer?
    private typealias Stream = @convention(c) (UnsafeMutableRawPointer, UnsafeMutablePointer<UInt8>, UInt32) -> Int32

    private static let cairo: DynamicLibrary = DynamicLibrary("libcairo.so.2")

    package let width: Int
    package let height: Int
    package var pixels: [UInt32]

    package init(width: Int, height: Int, pixels: [UInt32]) {
        (self.width, self.height, self.pixels) = (width, height, pixels)
    }

    /// With one pixel to a point.
    package init?(drawing items: DisplayList, width: Int, height: Int) {
        guard var rest = UIImage(drawing: items, size: CGSize(width: width, height: height), scale: 1)?.pngData(),
            let read: @convention(c) (Stream, UnsafeMutableRawPointer) -> Surface = Self.cairo.function(
                "cairo_image_surface_create_from_png_stream"),
            let bytes: @convention(c) (Surface) -> UnsafePointer<UInt32>? = Self.cairo.function(
                "cairo_image_surface_get_data")
        else { return nil }
        let surface = withUnsafeMutablePointer(to: &rest) {
            read(
                { source, buffer, count in
                    let rest = source.assumingMemoryBound(to: Data.self)
                    guard rest.pointee.count >= count else { return 10 }
                    rest.pointee.copyBytes(to: buffer, count: Int(count))
                    rest.pointee = rest.pointee.dropFirst(Int(count))
                    return 0
                }, $0)
        }
        defer { Self.destroy(surface) }
        guard let start = bytes(surface) else { return nil }
        self.init(width: width, height: height, pixels: Array(UnsafeBufferPointer(start: start, count: width * height)))
    }

    package var image: CGImage? {
        guard
            let wrap: @convention(c) (UnsafeRawPointer?, Int32, Int32, Int32, Int32) -> Surface = Self.cairo.function(
                "cairo_image_surface_create_for_data"),
            let write: @convention(c) (Surface, Stream, UnsafeMutableRawPointer) -> Int32 = Self.cairo.function(
                "cairo_surface_write_to_png_stream")
        else { return nil }
        var file = Data()
        pixels.withUnsafeBytes { pixels in
            let surface = wrap(pixels.baseAddress, 0, Int32(width), Int32(height), Int32(4 * width))
            defer { Self.destroy(surface) }
            _ = withUnsafeMutablePointer(to: &file) {
                write(
                    surface,
                    { file, buffer, count in
                        file.assumingMemoryBound(to: Data.self).pointee.append(buffer, count: Int(count))
                        return 0
                    }, $0)
            }
        }
        return file.isEmpty ? nil : CGImage(UIImage(source: .data(file), size: CGSize(width: width, height: height)))
    }

    private static func destroy(_ surface: Surface) {
        cairo.function("cairo_surface_destroy", as: (@convention(c) (Surface) -> Void).self)?(surface)
    }
}

/// Pixels in a scene's own memory, with a byte for each channel.
package struct PixelMemory {
    let start: UnsafeMutableRawPointer
    let bytesPerRow: Int
    /// Where each of a pixel's bytes lies in 0xAARRGGBB. One byte alone is grey.
    let shifts: [UInt32]

    package init(_ start: UnsafeMutableRawPointer, bytesPerRow: Int, shifts: [UInt32]) {
        (self.start, self.bytesPerRow, self.shifts) = (start, bytesPerRow, shifts)
    }

    package func write(_ bitmap: PixelGrid) {
        for (index, pixel) in bitmap.pixels.enumerated() {
            let place = start + index / bitmap.width * bytesPerRow + index % bitmap.width * shifts.count
            let value =
                shifts.count > 1
                ? pixel : ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 151 + (pixel & 255) * 28) >> 8
            for (offset, shift) in shifts.enumerated() {
                place.storeBytes(of: UInt8(truncatingIfNeeded: value >> shift), toByteOffset: offset, as: UInt8.self)
            }
        }
    }

    func read(width: Int, height: Int, isOpaque: Bool) -> PixelGrid {
        let pixels = (0..<width * height).map { index -> UInt32 in
            let place = start + index / width * bytesPerRow + index % width * shifts.count
            let value = shifts.enumerated().reduce(UInt32(0)) {
                $0 | UInt32(place.load(fromByteOffset: $1.offset, as: UInt8.self)) << $1.element
            }
            return value * (shifts.count > 1 ? 1 : 0x01_0101) | (isOpaque ? 0xFF00_0000 : 0)
        }
        return PixelGrid(width: width, height: height, pixels: pixels)
    }
}
