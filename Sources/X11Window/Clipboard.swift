import CX11
import Foundation

/// The CLIPBOARD selection, with the incremental transfers that large pictures need (ICCCM, section 2).
@MainActor
package final class Clipboard {
    private struct Destination: Hashable {
        var window: Window
        var property: Atom
    }

    private struct Paste {
        var completion: (String) -> Void
        /// What has arrived so far of an incremental transfer.
        var received: Data?
    }

    /// Fits the smallest request size that servers use.
    private static let chunkSize = 200_000

    private let connection: DisplayConnection
    private let window: Window
    private var picture: Data?
    private var unsent: [Destination: Data] = [:]
    private var paste: Paste?
    private var selection: Atom { connection.atom("CLIPBOARD") }
    private var inbox: Atom { connection.atom("SWIFT_PREVIEW_PASTE") }

    /// The server's time of the user's last action, by which it orders rival claims.
    var time = Time(CurrentTime)

    init(connection: DisplayConnection, window: Window) {
        self.connection = connection
        self.window = window
    }

    /// Offers a picture until another program takes the clipboard or this one ends.
    package func copy(png: Data) {
        picture = png
        XSetSelectionOwner(connection.display, selection, window, time)
        connection.flush()
    }

    /// Asks for the clipboard's text. `completion` is not called if it holds none.
    package func pasteText(completion: @escaping (String) -> Void) {
        paste = Paste(completion: completion)
        XConvertSelection(connection.display, selection, connection.atom("UTF8_STRING"), inbox, window, time)
        connection.flush()
    }

    func handle(_ event: XEvent) {
        switch event.type {
        case SelectionClear: picture = nil
        case SelectionRequest: answer(event.xselectionrequest)
        case SelectionNotify where event.xselection.property == 0: paste = nil
        case SelectionNotify: receive()
        case PropertyNotify where event.xproperty.state == PropertyDelete:
            sendChunk(to: Destination(window: event.xproperty.window, property: event.xproperty.atom))
        case PropertyNotify where event.xproperty.atom == inbox && paste?.received != nil: receive()
        default: break
        }
    }

    private func answer(_ request: XSelectionRequestEvent) {
        // Old programs name no property, and mean the target's.
        let destination = Destination(
            window: request.requestor, property: request.property == 0 ? request.target : request.property)
        let isAccepted = write(request.target, to: destination)
        var reply = XEvent()
        reply.xselection = XSelectionEvent(
            type: SelectionNotify, serial: 0, send_event: 1, display: connection.display, requestor: request.requestor,
            selection: request.selection, target: request.target, property: isAccepted ? destination.property : 0,
            time: request.time)
        XSendEvent(connection.display, request.requestor, 0, 0, &reply)
    }

    private func write(_ target: Atom, to destination: Destination) -> Bool {
        guard let picture else { return false }
        let (list, png) = (connection.atom("TARGETS"), connection.atom("image/png"))
        let (property, window) = (destination.property, destination.window)
        switch target {
        case list:
            connection.setProperty(property, of: window, type: "ATOM", numbers: [Int(list), Int(png)])
        case png where picture.count <= Self.chunkSize:
            connection.setProperty(property, of: window, type: "image/png", bytes: picture)
        case png:
            unsent[destination] = picture
            XSelectInput(connection.display, window, PropertyChangeMask)
            connection.setProperty(property, of: window, type: "INCR", numbers: [picture.count])
        default:
            return false
        }
        return true
    }

    /// An empty chunk ends the transfer.
    private func sendChunk(to destination: Destination) {
        guard let rest = unsent[destination] else { return }
        connection.setProperty(
            destination.property, of: destination.window, type: "image/png", bytes: rest.prefix(Self.chunkSize))
        unsent[destination] = rest.isEmpty ? nil : rest.dropFirst(Self.chunkSize)
    }

    private func receive() {
        guard let pending = paste, let value = connection.property(inbox, of: window, deleting: true) else { return }
        if value.type == connection.atom("INCR") {
            paste?.received = Data()
        } else if pending.received != nil, !value.bytes.isEmpty {
            paste?.received?.append(value.bytes)
        } else {
            paste = nil
            pending.completion(String(decoding: pending.received ?? value.bytes, as: UTF8.self))
        }
    }
}
