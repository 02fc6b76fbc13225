import Foundation
import TestSupport
import Testing

@testable import Commands
@testable import SceneHost

/// Feeds mutated input to the parsers, which must refuse it or accept it, and never trap.
///
/// `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or a different run.
struct FuzzTests {
    private static let environment = ProcessInfo.processInfo.environment
    private static let rounds = environment["FUZZ_ROUNDS"].flatMap { Int($0) } ?? 400
    private static let oddities = [
        "", "-", "--", "=", ",", " ", "\n", "\0", "nan", "inf", "-1", "1e999", "9223372036854775807", "0x1p9", "×", "İ",
        "é", "e\u{301}", "👩‍👩‍👧", "%s", "\"", ":", "[[[[", "null",
    ]

    private var random = SeededGenerator(seed: environment["FUZZ_SEED"].flatMap { UInt64($0) } ?? 1)

    private mutating func mutated(_ original: some Sequence<UInt8>) -> [UInt8] {
        var bytes = Array(original)
        for _ in 0...Int.random(in: 0...2, using: &random) {
            let start = Int.random(in: 0...bytes.count, using: &random)
            let end = min(bytes.count, start + Int.random(in: 0...4, using: &random))
            let oddity = Self.oddities.randomElement(using: &random) ?? ""
            let isText = Int.random(in: 0..<4, using: &random) > 0
            bytes.replaceSubrange(
                start..<end, with: isText ? Array(oddity.utf8) : [.random(in: 0...255, using: &random)])
        }
        return bytes
    }

    private mutating func mutated(text: String) -> String { String(decoding: mutated(text.utf8), as: UTF8.self) }

    @Test mutating func arguments() {
        let options = [
            ["--size", "400x800"], ["--scale", "2x"], ["--insets", "1,2,3,4"], ["--keyboard-height=300"], ["--dark"],
            ["--locale", "zh-Hans_CN"], ["--type-size", "xLarge"], ["--preview", "2"], ["--timeout", "3"], ["-o", "a"],
            ["--device", "ipad-mini"], ["--do", "tap 1,2"], ["--do", "scroll a 3"], ["--do", "drag 1,2 3,4"],
            ["--do", "wait 1"], ["--do", "key shift+tab"], ["--do", "type a"],
        ]
        for _ in 0..<Self.rounds {
            var words = ["render", "a.swift"] + options.shuffled(using: &random).prefix(3).joined()
            let index = Int.random(in: words.indices, using: &random)
            words[index] = mutated(text: words[index])
            do {
                let settings = try Settings(Invocation(parsing: words))
                let (size, scale) = (settings.configuration.size, settings.configuration.scale)
                #expect((size.width * size.height * scale).isNormal && settings.timeout.isNormal, "\(words)")
                _ = settings.preview?.index(in: ["a", "b"])
            } catch {
                #expect(error is UsageError || error is Step.Malformed, "\(words)")
            }
        }
    }

    @MainActor
    @Test mutating func messages() throws {
        let header = FrameHeader(
            screen: 0, offset: 0, width: 4, height: 4, damage: [0, 1, 2, 3], pixelsPerPoint: 1, isKeyboardUp: false,
            startedAt: 1)
        let messages: [SceneMessage] = [
            .frame(header), .answer(.loaded(isWorn: true)), .refusal(SceneFailure("x", line: 3)),
        ]
        let (frame, memory) = (try ScreenFrame(width: 4, height: 4), try Descriptor.anonymousMemory())
        #expect(ftruncate(memory.number, 64) == 0 && ftruncate(memory.number, 0) != 0)
        for round in 0..<Self.rounds {
            let json = mutated(try JSONEncoder().encode(messages[round % messages.count]))
            let whole = [UInt32(json.count), 0].withUnsafeBytes { Array($0) } + json
            var stream = MessageStream<SceneMessage>()
            stream.append(Data(round % 4 == 3 ? mutated(whole) : whole))
            guard case .frame(let received)? = try? stream.next()?.message else { continue }
            frame.update(from: memory, as: received)
            #expect(frame.damage.isEmpty || frame.damage.intersection(frame.buffer.bounds) == frame.damage)
        }
    }

    @Test mutating func messagesMayArriveInAnyPieces() throws {
        let attachments = (0..<20).map { Data(repeating: UInt8($0), count: $0 * 7) }
        var bytes = try attachments.reduce(Data()) {
            $0 + (try MessageStream.encode(SceneMessage.state, attachment: $1))
        }
        var (stream, received) = (MessageStream<SceneMessage>(), [Data]())
        while !bytes.isEmpty {
            let count = Int.random(in: 1...90, using: &random)
            stream.append(bytes.prefix(count))
            bytes = bytes.dropFirst(count)
            while let next = try stream.next() { received.append(next.attachment) }
        }
        #expect(received == attachments)
    }

    @Test mutating func errorOutputLosesNothing() {
        for _ in 0..<Self.rounds {
            let text = Data(mutated("hello\nPreviewScene/A.swift:3: Fatal error: no\nrest".utf8))
            var output = ErrorOutput()
            let cut = Int.random(in: 0...text.count, using: &random)
            #expect(output.receive(text.prefix(cut)) + output.receive(text.dropFirst(cut)) + output.release() == text)
        }
    }
}
