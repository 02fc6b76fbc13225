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
            let value = fuzzer.damaged(try MessageEncoder.bytes(of: messages[round % messages.count]))
            let whole = [UInt32(value.count), 0].withUnsafeBytes { Array($0) } + value
            var stream = MessageStream<SceneMessage>()
            stream.append(Data(round % 4 == 3 ? fuzzer.damaged(whole) : whole))
            guard case .frame(let received)? = try? stream.next()?.message else { continue }
            frame.update(from: memory, as: received)
            #expect(frame.damage.isEmpty || frame.damage.intersection(frame.buffer.bounds) == frame.damage)
        }
    }

    private indirect enum Sample: Codable, Equatable {
        case empty
        case numbers(Int, UInt8, Float, [Double], flag: Bool)
        case texts([String?], byName: [String: Sample?], byNumber: [Int: String], absent: String?)
        case around(Sample)
    }

    private func roundTrip(_ sample: Sample) throws -> Sample {
        try MessageEncoder.bytes(of: sample).withUnsafeBytes { try MessageDecoder.value(Sample.self, from: $0) }
    }

    @Test func everyKindOfValueComesBackOrIsRefused() throws {
        let numbers = Sample.numbers(.min, 255, 0.1, [-.infinity, 1e-300], flag: true)
        let sample = Sample.texts(
            ["", nil, "é\0👍"], byName: ["": .empty, "none": nil, "some": .around(numbers)], byNumber: [-1: "", 7: "x"],
            absent: nil)
        #expect(try roundTrip(sample) == sample)
        var fuzzer = Fuzzer(rounds: 400)
        for _ in 0..<fuzzer.rounds {
            let bytes = fuzzer.damaged(try MessageEncoder.bytes(of: sample))
            _ = bytes.withUnsafeBytes { try? MessageDecoder.value(Sample.self, from: $0) }
        }
        #expect(throws: MessageDecoder.Damaged.self) {
            try roundTrip((0..<130).reduce(.empty) { inner, _ in .around(inner) })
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
