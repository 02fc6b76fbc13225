import Foundation
import TestSupport
import Testing

/// Pixels go through MIT-SHM where that works, and arrive all the same where it does not.
@Suite(.serialized)
struct SharedMemoryTests {
    /// Waits for the whole picture, and tells how it came.
    private func isShared(on rig: WindowRig, under wrapper: [String] = []) async throws -> Bool {
        try rig.save(Marker.scene(Marker.first))
        let previewer = try rig.launch(under: wrapper)
        try await rig.waitForColor(Marker.first) { $0.size == CGSize(width: 393, height: 759) }
        #expect(rig.errors.isEmpty)
        return ProcessStatus(id: previewer.id).hasSharedSegment
    }

    @Test func aLocalDisplaySharesMemory() async throws {
        #expect(try await isShared(on: .make()))
    }

    /// The relay does what `ssh -X` does. Xvfb itself could not be kept to the loopback address.
    @Test func aRemoteDisplayDoesNot() async throws {
        let rig = try await WindowRig.make()
        let socket = "/tmp/.X11-unix/X" + rig.display.name.dropFirst()
        let relay = try rig.display.start(["socat", "-d", "-d", "TCP4-LISTEN:0,bind=127.0.0.1", "UNIX:" + socket])
        let port = try await waitFor("the relay's port: \(relay.errors)") {
            relay.errors.firstMatch(of: /listening on .*:(\d+)\n/).flatMap { Int($0.1) }
        }
        rig.environment["DISPLAY"] = "127.0.0.1:\(port - 6000)"
        #expect(try await !isShared(on: rig))
        withExtendedLifetime(relay) {}
    }

    /// The first segment of every namespace has the number 0. Without one of its own, the server refuses to attach.
    @Test(.enabled { try await Namespaces.areAvailable() }, arguments: [false, true])
    func norDoesOneOutsideTheContainer(hasSegmentOfSameNumber: Bool) async throws {
        let decoy = ["sh", "-c", #"ipcmk --shmem 32M >&2 && exec "$@""#, "sh"]
        let rig = try await WindowRig.make(
            displayWrapper: Namespaces.ownSharedMemory + (hasSegmentOfSameNumber ? decoy : []))
        #expect(try await !isShared(on: rig, under: Namespaces.ownSharedMemory))
    }
}
