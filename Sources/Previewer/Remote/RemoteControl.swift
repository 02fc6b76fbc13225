import Foundation
import PreviewSession

/// The window's end of its socket.
@MainActor
final class RemoteControl {
    @MainActor
    private final class Client {
        let sender: Sender
        var reader: Reader?
        var stream = MessageStream<RemoteRequest>()
        var follows = false

        init(socket: Descriptor) { sender = Sender(socket) }

        func send(_ news: RemoteNews) { sender.send((try? MessageStream.encode(news)) ?? Data()) }
    }

    var onShow: (URL, _ line: Int?, _ answer: @escaping (_ refusal: String?) -> Void) -> Void = { _, _, _ in }
    var onFollow: () -> Void = {}

    private let address: WindowAddress
    private let source: any DispatchSourceRead
    private let inode: ino_t?
    private var clients: [Client] = []

    init(root: URL) throws(SceneFailure) {
        address = try WindowAddress(root: root)
        let listener = try address.listen()
        inode = Self.inode(of: address.path)
        source = DispatchSource.makeReadSource(fileDescriptor: listener.number, queue: .main)
        source.setEventHandler { [weak self] in
            MainActor.assumeIsolated { if let socket = try? listener.accept() { self?.adopt(socket) } }
        }
        source.activate()
    }

    /// An editor is listening.
    var isFollowed: Bool { clients.contains(where: \.follows) }

    func tell(_ news: RemoteNews) {
        for client in clients where client.follows { client.send(news) }
    }

    func close() {
        if Self.inode(of: address.path) == inode { unlink(address.path) }
    }

    private static func inode(of path: String) -> ino_t? {
        var status = stat()
        return stat(path, &status) == 0 ? status.st_ino : nil
    }

    private func adopt(_ socket: Descriptor) {
        let client = Client(socket: socket)
        clients.append(client)
        client.reader = Reader(socket) { [unowned self, unowned client] data in
            guard let data else { return clients.removeAll { $0 === client } }
            client.stream.append(data)
            while let (request, _) = try? client.stream.next() {
                switch request {
                case .show(let file, let line):
                    onShow(URL(filePath: file), line) { [weak client] in client?.send(.shown(refusal: $0)) }
                case .follow:
                    client.follows = true
                    onFollow()
                }
            }
        }
    }
}
