import CLinux
import Foundation
import Support

/// Which system symbols iOS has, and the frames that were recorded for some.
final class SymbolCatalog {
    /// In ems.
    struct Frame {
        let size: CGSize
        /// How far it reaches below the baseline.
        let descent: CGFloat

        /// From the baseline up to its middle.
        var rise: CGFloat { size.height / 2 - descent }

        /// How far its middle lies below that of the frame which it extends to hold a badge or a slash.
        func drop(from plain: Frame) -> CGFloat {
            let gain = size.height - plain.size.height
            return gain / 2 - max(0, min(gain, gain - descent + plain.descent))
        }

        /// A recorded height was rounded up at both ends, by half a point in all on average. That part does not grow.
        func height(at em: CGFloat) -> CGFloat {
            size.height * em - 0.5 * max(0, em / SymbolCatalog.recordedSize - 1)
        }
    }

    private static let recordedSize: CGFloat = 22
    private static let opposites: [Substring: Substring] = ["forward": "right", "backward": "left"]

    /// Searched as bytes, since a scene needs a few of thousands of names.
    private lazy var names: Data =
        (try? Data(contentsOf: Installation.asset("symbol-names.txt"), options: .alwaysMapped)) ?? Data()
    private lazy var frames: [Substring: Frame] = AssetTable.rows(of: "symbol-frames.tsv").reduce(into: [:]) {
        frames, fields in
        let numbers = fields.prefix(3).compactMap(Double.init).map { CGFloat($0) / Self.recordedSize }
        guard numbers.count == 3, fields.count == 4 else { return }
        for name in fields[3].split(separator: " ") {
            frames[name] = Frame(size: CGSize(width: numbers[0], height: numbers[1]), descent: numbers[2])
        }
    }

    /// The major version of iOS that first had the symbol. Nil where none has.
    func firstVersion(of name: String) -> Int? {
        guard !name.isEmpty, !name.contains(where: \.isWhitespace) else { return nil }
        let word = " \(name) "
        return names.withUnsafeBytes { bytes in
            guard let start = bytes.firstIndex(of: UInt8(ascii: "[")),
                let list = bytes.baseAddress?.advanced(by: start),
                let found = memmem(list, bytes.count - start, word, word.utf8.count),
                let heading = memrchr(list, Int32(UInt8(ascii: "[")), UnsafeRawPointer(found) - list)
            else { return nil }
            return Int(String(decoding: UnsafeRawBufferPointer(start: heading + 1, count: 2), as: UTF8.self))
        }
    }

    /// The name that was probably meant: the same without its last word, or one that is spelt much like it.
    func nearest(to name: String) -> String? {
        let shorter = name.split(separator: ".").dropLast().joined(separator: ".")
        if name.hasSuffix(".fill"), firstVersion(of: shorter) != nil { return shorter }
        let alike = names.drop { $0 != UInt8(ascii: "[") }.split { $0 <= UInt8(ascii: " ") }
            .filter { $0.first == name.lowercased().utf8.first && abs($0.count - name.utf8.count) <= 5 }
        return Nearest.name(to: name, in: alike.map { String(decoding: $0, as: UTF8.self) })
            ?? (firstVersion(of: shorter) == nil ? nil : shorter)
    }

    /// That of the symbol beneath a badge or a slash, or else the symbol's own.
    func unmarkedFrame(of name: String) -> Frame? {
        frame(
            of: name.split(separator: ".").prefix { !["badge", "trianglebadge", "slash"].contains($0) }
                .joined(separator: "."))
    }

    /// A filled symbol has the frame of its outline, a slashed one nearly so, and an enclosed one that of its enclosure.
    func frame(of name: String) -> Frame? {
        if let own = frames[name[...]] { return own }
        var words = name.split(separator: ".").filter { $0 != "fill" }
        words = words.enumerated().map { $0 > 0 ? Self.opposites[$1] ?? $1 : $1 }
        if let own = frames[words.joined(separator: ".")[...]] { return own }
        if words.last == "slash", let base = frame(of: words.dropLast().joined(separator: ".")) {
            // The slash itself needs about this much.
            let height = max(base.size.height, 26 / Self.recordedSize)
            return Frame(
                size: CGSize(width: max(base.size.width, 24.7 / Self.recordedSize), height: height),
                descent: base.descent + (height - base.size.height) / 2)
        }
        guard let last = words.last, ["circle", "square", "rectangle", "triangle"].contains(last),
            !words.contains("on"), !words.contains("and")
        else { return nil }
        return frames[last]
    }
}
