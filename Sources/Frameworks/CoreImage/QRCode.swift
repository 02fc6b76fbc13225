import SwiftUI

/// Encoded by libqrencode, which is found by name, since no module that scenes import names a C library.
enum QRCode {
    private static let library: DynamicLibrary = DynamicLibrary("libqrencode.so.4")

    /// With a pixel to a module, and a margin of one. Nil where the message is too long.
    static func image(of message: Data, correction: String) -> CIImage? {
        guard
            let encode: @convention(c) (Int32, UnsafePointer<UInt8>, Int32, Int32) -> UnsafeRawPointer? =
                library.function("QRcode_encodeData"),
            let release: @convention(c) (UnsafeRawPointer) -> Void = library.function("QRcode_free")
        else {
            Fidelity.report(.missing, "QR codes (install libqrencode4)", lasts: true)
            return nil
        }
        // The library refuses an empty message, of which iOS makes a code.
        let bytes = message.isEmpty ? [0] : Array(message)
        guard let code = encode(Int32(clamping: bytes.count), bytes, 0, ["L": 0, "Q": 2, "H": 3][correction] ?? 1)
        else { return nil }
        defer { release(code) }
        // A `QRcode` is its version, its width, and a byte for each module.
        let (side, modules) = (
            Int(code.load(fromByteOffset: 4, as: Int32.self)),
            code.load(fromByteOffset: 8, as: UnsafePointer<UInt8>.self)
        )
        var dark = Path()
        for index in 0..<side * side where modules[index] & 1 == 1 {
            dark.addRect(CGRect(x: index % side + 1, y: side - index / side, width: 1, height: 1))
        }
        let extent = CGRect(x: 0, y: 0, width: side + 2, height: side + 2)
        return CIImage(extent: extent) { _ in
            [.fill(Path(extent), .color(.white), FillStyle()), .fill(dark, .color(.black), FillStyle())]
        }
    }
}
