import Foundation
import TestSupport
import Testing

@testable import PreviewSession
@testable import SceneProtocol

/// What comes from the scene process, whose memory a scene can damage.
struct MessageFuzzTests {
    @MainActor
    @Test func messages() throws {
        let header = FrameHeader(
            screen: 0, offset: 0, width: 4, height: 4, damage: [0, 1, 2, 3], pixelsPerPoint: 1, isKeyboardUp: false)
        let messages: [SceneMessage] = [
            .frame(header), .answer(.loaded(isWorn: true)), .refusal(SceneFailure("x", line: 3)),
        ]
        let (frame, memory) = (try ScreenFrame(width: 4, height: 4), try Descriptor.anonymousMemory())
        #expect(ftruncate(memory.number, 64) == 0 && ftruncate(memory.number, 0) != 0)
        var fuzzer = Fuzzer(rounds: 400)
        for round in 0..<fuzzer.rounds {
            let json = fuzzer.damaged(try JSONEncoder().encode(messages[round % messages.count]))
            let whole = [UInt32(json.count), 0].withUnsafeBytes { Array($0) } + json
            var stream = MessageStream<SceneMessage>()
            stream.append(Data(round % 4 == 3 ? fuzzer.damaged(whole) : whole))
            guard case .frame(let received)? = try? stream.next()?.message else { continue }
            frame.update(from: memory, as: received)
            #expect(frame.damage.isEmpty || frame.damage.intersection(frame.buffer.bounds) == frame.damage)
        }
    }

    @Test func messagesMayArriveInAnyPieces() throws {
        let attachments = (0..<20).map { Data(repeating: UInt8($0), count: $0 * 7) }
        var bytes = try attachments.reduce(Data()) {
            $0 + (try MessageStream.encode(SceneMessage.state, attachment: $1))
        }
        var (stream, received) = (MessageStream<SceneMessage>(), [Data]())
        var random = SeededGenerator(seed: 1)
        while !bytes.isEmpty {
            let count = Int.random(in: 1...90, using: &random)
            stream.append(bytes.prefix(count))
            bytes = bytes.dropFirst(count)
            while let next = try stream.next() { received.append(next.attachment) }
        }
        #expect(received == attachments)
    }

    @Test func errorOutputLosesNothing() {
        var fuzzer = Fuzzer(rounds: 400)
        for _ in 0..<fuzzer.rounds {
            let text = Data(fuzzer.damaged("hello\nPreviewScene/A.swift:3: Fatal error: no\nrest".utf8))
            var output = ErrorOutput()
            let cut = Int.random(in: 0...text.count, using: &fuzzer.random)
            #expect(output.receive(text.prefix(cut)) + output.receive(text.dropFirst(cut)) + output.release() == text)
        }
    }
}
