import CX11

/// Sends what a window manager sends for its close button, which xdotool cannot.
enum CloseButton {
    static func click(on window: Window, display name: String) {
        guard let display = XOpenDisplay(name) else { return }
        var event = XEvent()
        event.xclient.type = ClientMessage
        event.xclient.window = window
        event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", 0)
        event.xclient.format = 32
        event.xclient.data.l.0 = Int(XInternAtom(display, "WM_DELETE_WINDOW", 0))
        XSendEvent(display, window, 0, 0, &event)
        XCloseDisplay(display)
    }
}
