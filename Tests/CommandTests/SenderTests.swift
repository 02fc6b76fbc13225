import Foundation
import PreviewSession
import Testing

@MainActor
struct SenderTests {
    @Test func whatTheSocketHasNoRoomForFollowsInOrder() throws {
        let (ours, theirs) = try Descriptor.socketPair()
        let sender = Sender(ours)
        let messages = [10, 2_000_000, 10, 300_000].enumerated().map { Data(repeating: UInt8($0), count: $1) }
        messages.forEach(sender.send)
        let whole = Data(messages.joined())
        var received = Data()
        while received.count < whole.count, let data = theirs.read(waits: true) { received += data }
        #expect(received == whole)
    }
}
