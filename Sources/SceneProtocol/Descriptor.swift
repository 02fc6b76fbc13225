import CLinux
import Foundation

/// Owns a file descriptor. None of them is inherited by a child unless it is handed over.
package final class Descriptor: Sendable {
    /// Where a scene process finds what its supervisor gave it.
    package enum Inherited: Int32, CaseIterable {
        case messages = 3
        case pixels = 4
        case traces = 5
        case warden = 6
    }

    package let number: Int32

    /// Takes the result of the system call that made the descriptor.
    private init(made number: Int32) throws(SceneFailure) {
        guard number >= 0 else { throw .system("cannot start the scene process") }
        // Out of the way of the numbers that a child's descriptors are moved to.
        self.number = fcntl(number, F_DUPFD_CLOEXEC, 10)
        close(number)
        guard self.number >= 0 else { throw .system("cannot start the scene process") }
    }

    package init(inherited: Inherited) {
        number = inherited.rawValue
        _ = fcntl(number, F_SETFD, FD_CLOEXEC)
    }

    deinit { close(number) }

    package static func socketPair() throws(SceneFailure) -> (Descriptor, Descriptor) {
        var pair: [Int32] = [-1, -1]
        socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &pair)
        return (try Descriptor(made: pair[0]), try Descriptor(made: pair[1]))
    }

    package static func localSocket() throws(SceneFailure) -> Descriptor {
        try Descriptor(made: socket(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0))
    }

    /// The next connection to a listening socket.
    package func accept() throws(SceneFailure) -> Descriptor { try Descriptor(made: Glibc.accept(number, nil, nil)) }

    package static func pipe() throws(SceneFailure) -> (reading: Descriptor, writing: Descriptor) {
        var pair: [Int32] = [-1, -1]
        pipe2(&pair, O_CLOEXEC)
        return (try Descriptor(made: pair[0]), try Descriptor(made: pair[1]))
    }

    /// Memory with no name: nobody else can open it, and it goes when its last holder does.
    package static func anonymousMemory() throws(SceneFailure) -> Descriptor {
        // MFD_CLOEXEC | MFD_ALLOW_SEALING, F_ADD_SEALS and F_SEAL_SHRINK, which Swift's Glibc module leaves out.
        let (flags, addSeals, sealShrink): (UInt32, Int32, Int32) = (3, 1033, 2)
        let memory = try Descriptor(made: memfd_create("swift-preview-frames", flags))
        guard fcntl(memory.number, addSeals, sealShrink) == 0 else { throw .system("cannot seal shared memory") }
        return memory
    }

    /// What is there to read: nil at the end of the stream, and empty if `waits` is false and nothing has come.
    package func read(waits: Bool) -> Data? {
        var request = pollfd(fd: number, events: Int16(POLLIN), revents: 0)
        guard waits || poll(&request, 1, 0) > 0 else { return Data() }
        return withUnsafeTemporaryAllocation(byteCount: 1 << 16, alignment: 1) { buffer in
            let count = Glibc.read(number, buffer.baseAddress, buffer.count)
            if count < 0 && errno == EINTR { return Data() }
            return count > 0 ? Data(buffer[..<count]) : nil
        }
    }

    /// Discards what arrives until the other end closes, or is silent for too long.
    package func waitForEnd(within limit: Duration) {
        var request = pollfd(fd: number, events: Int16(POLLIN), revents: 0)
        while poll(&request, 1, Int32(limit / .milliseconds(1))) > 0, read(waits: true) != nil {}
    }

    /// Sends everything, or gives up when the other end of the socket has gone.
    package func send(_ data: Data) { _ = send(data, flags: Int32(MSG_NOSIGNAL)) }

    /// Sends what the socket has room for, and returns how many bytes that was.
    package func sendWithoutWaiting(_ data: Data) -> Int { send(data, flags: Int32(MSG_NOSIGNAL | MSG_DONTWAIT)) }

    private func send(_ data: Data, flags: Int32) -> Int {
        data.withUnsafeBytes { bytes in
            var done = 0
            while let start = bytes.baseAddress, done < bytes.count {
                let count = Glibc.send(number, start + done, bytes.count - done, flags)
                if count < 0 && errno != EINTR { break }
                done += max(count, 0)
            }
            return done
        }
    }
}
