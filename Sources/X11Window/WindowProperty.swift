import CX11
import Foundation

/// The value of a property on an X window.
struct WindowProperty {
    var type: Atom
    /// The content of an 8-bit property.
    var bytes = Data()
    /// The content of a 32-bit property, which Xlib widens to C longs.
    var numbers: [Int] = []
}

extension DisplayConnection {
    func property(_ name: Atom, of window: Window, deleting: Bool = false) -> WindowProperty? {
        var type: Atom = 0
        var format: Int32 = 0
        var count: UInt = 0
        var remaining: UInt = 0
        var content: UnsafeMutablePointer<UInt8>?
        let status = XGetWindowProperty(
            display, window, name, 0, Int(Int32.max / 4), deleting ? 1 : 0, Atom(AnyPropertyType), &type, &format,
            &count, &remaining, &content)
        defer { flush() }
        guard status == Success, let content else { return nil }
        defer { XFree(content) }
        guard format == 32 else { return WindowProperty(type: type, bytes: Data(bytes: content, count: Int(count))) }
        let numbers = UnsafeBufferPointer(
            start: UnsafeRawPointer(content).assumingMemoryBound(to: Int.self), count: Int(count))
        return WindowProperty(type: type, numbers: Array(numbers))
    }

    func setProperty(_ name: Atom, of window: Window, type: String, bytes: Data) {
        XChangeProperty(display, window, name, atom(type), 8, PropModeReplace, Array(bytes), Int32(bytes.count))
    }

    func setProperty(_ name: Atom, of window: Window, type: String, numbers: [Int]) {
        numbers.withUnsafeBytes { content in
            _ = XChangeProperty(
                display, window, name, atom(type), 32, PropModeReplace,
                content.baseAddress?.assumingMemoryBound(to: UInt8.self), Int32(numbers.count))
        }
    }
}
