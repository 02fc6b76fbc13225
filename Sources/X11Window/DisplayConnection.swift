import CX11
import Foundation

/// A connection to an X server. Its events arrive on the main queue, which sleeps while there are none.
@MainActor
package final class DisplayConnection {
    /// Called when the server goes away. Xlib cannot carry on after that, so it must end the process.
    package static var onLoss: () -> Never = { exit(2) }

    /// Xlib's error handler is global and takes no context.
    private static var errorCount = 0

    let display: OpaquePointer
    let root: Window
    let visual: XVisualInfo
    var onEvent: (inout XEvent) -> Void = { _ in }

    private let source: any DispatchSourceRead
    private var atoms: [String: Atom] = [:]
    private var isDrainScheduled = false

    package init(name: String? = ProcessInfo.processInfo.environment["DISPLAY"]) throws(DisplayError) {
        guard let name, !name.isEmpty else { throw .notSet }
        guard let display = XOpenDisplay(name) else { throw .unreachable(name) }
        let screen = XDefaultScreen(display)
        var visual = XVisualInfo()
        guard XMatchVisualInfo(display, screen, 24, TrueColor, &visual) != 0, visual.red_mask == 0xFF0000 else {
            let depth = Int(XDefaultDepth(display, screen))
            XCloseDisplay(display)
            throw .unsupportedDepth(depth)
        }
        self.display = display
        self.visual = visual
        root = XRootWindow(display, screen)
        source = DispatchSource.makeReadSource(fileDescriptor: XConnectionNumber(display), queue: .main)
        source.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.drain() } }
        source.activate()
        Self.installErrorHandlers()
    }

    isolated deinit {
        source.cancel()
        XCloseDisplay(display)
    }

    /// The part of the screen that panels and docks leave free, in pixels.
    package var usableSize: (width: Int, height: Int) {
        let screen = XDefaultScreen(display)
        let whole = (width: Int(XDisplayWidth(display, screen)), height: Int(XDisplayHeight(display, screen)))
        guard let area = property(atom("_NET_WORKAREA"), of: root)?.numbers, area.count >= 4, area[2] > 0, area[3] > 0
        else { return whole }
        return (min(area[2], whole.width), min(area[3], whole.height))
    }

    /// Pixels per point as the desktop asks for them.
    package var desktopScale: Double {
        Self.scale(fromResources: XResourceManagerString(display).map { String(cString: $0) } ?? "")
    }

    /// Follows `Xft.dpi` in quarter steps. A monitor's reported millimetres are too often wrong to use.
    package nonisolated static func scale(fromResources resources: String) -> Double {
        for line in resources.split(separator: "\n") {
            let fields = line.split(separator: ":", maxSplits: 1).map { $0.trimmingCharacters(in: .whitespaces) }
            guard fields.count == 2, fields[0] == "Xft.dpi", let dpi = Double(fields[1]), dpi.isFinite else { continue }
            return min(max((dpi / 96 * 4).rounded() / 4, 1), 4)
        }
        return 1
    }

    /// Whether the server is reached through a local socket. A remote one could attach a stranger's memory.
    var isLocal: Bool {
        var address = sockaddr()
        var length = socklen_t(MemoryLayout<sockaddr>.size)
        return getsockname(XConnectionNumber(display), &address, &length) == 0 && address.sa_family == AF_UNIX
    }

    var hasWindowManager: Bool {
        XGetSelectionOwner(display, atom("WM_S\(XDefaultScreen(display))")) != 0
            || property(atom("_NET_SUPPORTING_WM_CHECK"), of: root) != nil
    }

    func atom(_ name: String) -> Atom {
        if let atom = atoms[name] { return atom }
        let atom = XInternAtom(display, name, 0)
        atoms[name] = atom
        return atom
    }

    /// Makes the requests, waits for the server, and tells whether it accepted them all.
    func attempt(_ requests: () -> Void) -> Bool {
        XSync(display, 0)
        let errorsBefore = Self.errorCount
        requests()
        XSync(display, 0)
        flush()
        return Self.errorCount == errorsBefore
    }

    /// Sends what is buffered. Any Xlib call may also have read events, of which the socket then tells nothing.
    func flush() {
        XFlush(display)
        guard !isDrainScheduled, XQLength(display) > 0 else { return }
        isDrainScheduled = true
        DispatchQueue.main.async { [weak self] in
            self?.isDrainScheduled = false
            self?.drain()
        }
    }

    private func drain() {
        var event = XEvent()
        while XPending(display) > 0 {
            XNextEvent(display, &event)
            if event.type == MappingNotify { XRefreshKeyboardMapping(&event.xmapping) }
            onEvent(&event)
        }
    }

    private static func installErrorHandlers() {
        signal(SIGPIPE, SIG_IGN)
        // The default handler exits, even for so small a thing as a clipboard reader that has gone.
        XSetErrorHandler { _, _ in
            MainActor.assumeIsolated { DisplayConnection.errorCount += 1 }
            return 0
        }
        XSetIOErrorHandler { _ in MainActor.assumeIsolated { () -> Int32 in DisplayConnection.onLoss() } }
    }
}
