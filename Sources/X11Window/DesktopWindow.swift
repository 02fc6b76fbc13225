import CX11
import Foundation

/// A top-level window that shows a frame buffer and reports what the user does.
@MainActor
package final class DesktopWindow {
    /// The longest side, in pixels.
    package static let maximumSide = 16_384

    /// Replaced by a blank one just before each `resized` event.
    package private(set) var frameBuffer: FrameBuffer
    package let clipboard: Clipboard
    package var onEvent: (WindowEvent) -> Void = { _ in }

    package var title = "" {
        didSet {
            guard title != oldValue else { return }
            for name in ["WM_NAME", "_NET_WM_NAME"] {
                connection.setProperty(connection.atom(name), of: id, type: "UTF8_STRING", bytes: Data(title.utf8))
            }
            connection.flush()
        }
    }

    private let connection: DisplayConnection
    private let id: Window
    private let context: GC
    private let allowsSharedMemory: Bool
    /// Opened at the first key, since reading the Compose table would hold up the first picture.
    private var inputMethod: InputMethod?
    private var display: OpaquePointer { connection.display }

    /// Makes a hidden window. `background` is 0xRRGGBB, and fills what a resize uncovers until it is drawn.
    package init(
        on connection: DisplayConnection, width: Int, height: Int, background: UInt32, allowsSharedMemory: Bool
    ) {
        self.connection = connection
        self.allowsSharedMemory = allowsSharedMemory
        let (width, height) = (Self.clamped(width), Self.clamped(height))
        var attributes = XSetWindowAttributes()
        attributes.background_pixel = UInt(background)
        attributes.bit_gravity = NorthWestGravity
        attributes.colormap = XCreateColormap(connection.display, connection.root, connection.visual.visual, AllocNone)
        attributes.event_mask =
            ExposureMask | StructureNotifyMask | KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask
            | PointerMotionMask | LeaveWindowMask | FocusChangeMask | PropertyChangeMask
        id = XCreateWindow(
            connection.display, connection.root, 0, 0, UInt32(width), UInt32(height), 0, 24, UInt32(InputOutput),
            connection.visual.visual, UInt(CWBackPixel | CWBorderPixel | CWBitGravity | CWColormap | CWEventMask),
            &attributes)
        context = XCreateGC(connection.display, id, 0, nil)
        frameBuffer = FrameBuffer(
            connection: connection, width: width, height: height, allowsSharing: allowsSharedMemory)
        clipboard = Clipboard(connection: connection, window: id)
        connection.onEvent = { [weak self] in self?.handle(&$0) }
        introduceToWindowManager()
    }

    isolated deinit {
        XFreeGC(display, context)
        XDestroyWindow(display, id)
    }

    package func show() {
        XMapWindow(display, id)
        connection.flush()
    }

    /// Shows an area of the frame buffer, given in pixels.
    package func present(_ area: CGRect) {
        frameBuffer.put(area, on: id, using: context)
    }

    /// Asks for a size. A `resized` event follows if the window manager agrees.
    package func resize(width: Int, height: Int) {
        XResizeWindow(display, id, UInt32(Self.clamped(width)), UInt32(Self.clamped(height)))
        connection.flush()
    }

    package func setMinimumSize(width: Int, height: Int) {
        var hints = XSizeHints()
        hints.flags = PMinSize
        (hints.min_width, hints.min_height) = (Int32(width), Int32(height))
        XSetWMNormalHints(display, id, &hints)
    }

    /// Sets a square icon from rows of 0xAARRGGBB pixels.
    package func setIcon(side: Int, pixels: [UInt32]) {
        let numbers = [side, side] + pixels.map { Int($0) }
        connection.setProperty(connection.atom("_NET_WM_ICON"), of: id, type: "CARDINAL", numbers: numbers)
        connection.flush()
    }

    private static func clamped(_ side: Int) -> Int {
        min(max(side, 1), maximumSide)
    }

    private func introduceToWindowManager() {
        var protocols = [connection.atom("WM_DELETE_WINDOW")]
        XSetWMProtocols(display, id, &protocols, 1)
        var hints = XWMHints()
        (hints.flags, hints.input) = (InputHint, 1)
        XSetWMHints(display, id, &hints)
        let names = Data("swift-preview\0swift-preview\0".utf8)
        connection.setProperty(connection.atom("WM_CLASS"), of: id, type: "STRING", bytes: names)
        XDefineCursor(display, id, XCreateFontCursor(display, UInt32(XC_left_ptr)))
    }

    private func handle(_ event: inout XEvent) {
        if event.type == KeyPress, inputMethod == nil { inputMethod = InputMethod(display: display, window: id) }
        guard XFilterEvent(&event, 0) == 0 else { return }
        switch event.type {
        case Expose:
            let area = event.xexpose
            present(CGRect(x: Int(area.x), y: Int(area.y), width: Int(area.width), height: Int(area.height)))
        case MapNotify where !connection.hasWindowManager:
            XSetInputFocus(display, id, Int32(RevertToPointerRoot), Time(CurrentTime))
        case ConfigureNotify:
            while XCheckTypedWindowEvent(display, id, ConfigureNotify, &event) != 0 {}
            adoptSize(width: Int(event.xconfigure.width), height: Int(event.xconfigure.height))
        case FocusIn, FocusOut:
            inputMethod?.setFocused(event.type == FocusIn)
        case KeyPress:
            clipboard.time = event.xkey.time
            if let keystroke = inputMethod?.keystroke(for: &event.xkey) { onEvent(.key(keystroke)) }
        case ButtonPress, ButtonRelease:
            clipboard.time = event.xbutton.time
            if let translated = Self.translate(event.xbutton) { onEvent(translated) }
        case MotionNotify where !isMotionNext:
            onEvent(.pointerMoved(CGPoint(x: Int(event.xmotion.x), y: Int(event.xmotion.y))))
        case LeaveNotify:
            onEvent(.pointerLeft)
        case ClientMessage where event.xclient.message_type == connection.atom("WM_PROTOCOLS"):
            if event.xclient.data.l.0 == connection.atom("WM_DELETE_WINDOW") { onEvent(.closeRequested) }
        case DestroyNotify:
            onEvent(.closeRequested)
        default:
            clipboard.handle(event)
        }
    }

    /// Of several moves in a row, only the last matters.
    private var isMotionNext: Bool {
        guard XQLength(display) > 0 else { return false }
        var next = XEvent()
        XPeekEvent(display, &next)
        return next.type == MotionNotify
    }

    private func adoptSize(width: Int, height: Int) {
        let (width, height) = (Self.clamped(width), Self.clamped(height))
        guard (width, height) != (frameBuffer.width, frameBuffer.height) else { return }
        frameBuffer = FrameBuffer(
            connection: connection, width: width, height: height, allowsSharing: allowsSharedMemory)
        onEvent(.resized(width: width, height: height))
    }

    private static func translate(_ event: XButtonEvent) -> WindowEvent? {
        let point = CGPoint(x: Int(event.x), y: Int(event.y))
        let modifiers = Keystroke.Modifiers(rawValue: event.state)
        switch (event.button, event.type == ButtonPress) {
        case (1, true): return .buttonPressed(point)
        case (1, false): return .buttonReleased(point)
        case (4, true): return .wheel(at: point, columns: 0, rows: -1, modifiers: modifiers)
        case (5, true): return .wheel(at: point, columns: 0, rows: 1, modifiers: modifiers)
        case (6, true): return .wheel(at: point, columns: -1, rows: 0, modifiers: modifiers)
        case (7, true): return .wheel(at: point, columns: 1, rows: 0, modifiers: modifiers)
        default: return nil
        }
    }
}
