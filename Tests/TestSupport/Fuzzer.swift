import Foundation

/// Damages samples at random, for a parser that must refuse or accept the result, and never trap or hang.
///
/// `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or a different run. With `FUZZ_FOLDER`, each input is saved there before
/// it is tried, so that the one which ended the process can be found.
package struct Fuzzer {
    private static let environment = ProcessInfo.processInfo.environment
    private static let oddities: [String] = [
        "", "-", "--", "=", ",", ";", " ", "\n", "\r", "\0", "nan", "inf", "-1", "0", "1e999", "9223372036854775807",
        "0x1p9", "×", "İ", "é", "\u{301}", "👩‍👩‍👧", "\u{A0}", "\u{FEFF}", "%s", "%n", "%@", "%9$", "%*", "\"", "\"\"\"",
        "\\", "\\(", "#", ":", "(", ")", "{", "}", "<", "[[[[", "/*", "//", "..", "```", "null",
    ]

    package let rounds: Int
    package var random: SeededGenerator
    private let record: URL?

    /// - Parameter rounds: How many an ordinary run of the tests can afford.
    package init(rounds: Int, name: String = #function) {
        self.rounds = Self.environment["FUZZ_ROUNDS"].flatMap { Int($0) } ?? rounds
        random = SeededGenerator(seed: Self.environment["FUZZ_SEED"].flatMap { UInt64($0) } ?? 1)
        record = Self.environment["FUZZ_FOLDER"].map {
            URL(fileURLWithPath: $0).appendingPathComponent(name.filter(\.isLetter))
        }
    }

    /// The sample with one to three stretches replaced: by an oddity, a byte, or another stretch of itself.
    package mutating func damaged(_ sample: some Sequence<UInt8>) -> [UInt8] {
        var bytes = Array(sample)
        for _ in 0...Int.random(in: 0...2, using: &random) {
            let patch: [UInt8] =
                switch Int.random(in: 0..<6, using: &random) {
                case 0: [.random(in: 0...255, using: &random)]
                case 1, 2: Array(bytes[stretch(of: bytes, upTo: 24)])
                default: Array((Self.oddities.randomElement(using: &random) ?? "").utf8)
                }
            bytes.replaceSubrange(stretch(of: bytes, upTo: Bool.random(using: &random) ? 2 : 12), with: patch)
        }
        if let record { try? Data(bytes).write(to: record) }
        return bytes
    }

    package mutating func damaged(_ text: String) -> String {
        String(decoding: damaged(text.utf8), as: UTF8.self)
    }

    private mutating func stretch(of bytes: [UInt8], upTo length: Int) -> Range<Int> {
        let start = Int.random(in: 0...bytes.count, using: &random)
        return start..<min(bytes.count, start + Int.random(in: 0...length, using: &random))
    }
}
