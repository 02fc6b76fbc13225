import Drawing
import Support

/// The drawings of `assets/symbols.tsv`, whose head explains the notation.
struct SymbolTable {
    private var rows: [String: (drawing: String, size: String)] = [:]

    init() {
        for fields in AssetTable.rows(of: "symbols.tsv") where fields.count >= 2 {
            for name in fields[0].utf8.split(separator: UInt8(ascii: " ")) {
                rows[String(decoding: name, as: UTF8.self)] = (fields[1], fields.count > 2 ? fields[2] : "")
            }
        }
    }

    var names: [String] { rows.keys.sorted() }

    /// The figure that a row draws, at its size. Nil where there is no row, or its icon is not installed.
    func figure(named name: String, isFilled: Bool) -> Figure? {
        let number = Int(name).flatMap { (0...50).contains($0) ? name : nil }
        let letter = name.count == 1 && ("a"..."z").contains(name) ? name.uppercased() : nil
        guard let row = rows[name] ?? (number ?? letter).map({ ("text \($0)", "72") }) else { return nil }
        var figure = Figure(elements: [])
        for term in row.drawing.split(separator: ";") {
            guard let next = Self.figure(term.drop { $0 == " " }, isFilled: isFilled) else { return nil }
            figure = figure + next
        }
        if isFilled, row.drawing.hasPrefix("line ") { figure = figure.filled }
        let sides = row.size.split(separator: "x").compactMap { Double($0).map { CGFloat($0) / 100 } }
        return figure.fitted(to: sides.first ?? 1.05, height: sides.dropFirst().first)
    }

    private static func figure(_ term: Substring, isFilled: Bool) -> Figure? {
        let (word, rest) = (term.prefix { $0 != " " }, term.drop { $0 != " " }.dropFirst())
        switch word {
        case "line": return Figure(elements: [Figure.Element(path: SVGPath.parse(rest), kind: .line)])
        case "solid": return Figure(elements: [Figure.Element(path: SVGPath.parse(rest), isEvenOdd: true)])
        case "round": return Figure(elements: [Figure.Element(path: SVGPath.parse(rest), kind: .outlined(0))])
        case "text": return text(String(rest))
        case "mdi": return materialIcon(rest, isFilled: isFilled)
        case "cut": return figure(rest, isFilled: false)?.inverted
        case "gap": return figure(rest, isFilled: false)?.gap(0.055)
        case "nib":
            let share = rest.prefix { $0 != " " }
            return figure(rest.dropFirst(share.count + 1), isFilled: isFilled)?.changing {
                $0.weight = Double(share) ?? 1
            }
        case "flip":
            return figure(rest, isFilled: isFilled)?.applying(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 16, ty: 0))
        case "turn":
            return figure(rest, isFilled: isFilled)?.applying(CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: 16, ty: 0))
        default:
            if isFilled, let solid = icon("\(word)-fill") { return solid }
            return icon(String(word)).map { isFilled && !word.contains("-fill") && $0.isHollow ? $0.filled : $0 }
        }
    }

    private static func icon(_ name: String) -> Figure? {
        // Widening a solid icon would close the holes in it.
        let kind: Figure.Kind = name.contains("-fill") ? .solid : .outlined(1)
        return BootstrapIcon.parts(named: name).map { parts in
            Figure(elements: parts.map { Figure.Element(path: $0.path, kind: kind, isEvenOdd: $0.isEvenOdd) })
        }
    }

    /// The solid icon is the plain one of that set.
    private static func materialIcon(_ name: Substring, isFilled: Bool) -> Figure? {
        guard let code = (isFilled ? nil : MaterialIcon.code(of: name + "-outline")) ?? MaterialIcon.code(of: name),
            let path = MaterialIcon.file.flatMap({ outlines(of: [code], in: $0) })
        else { return nil }
        return Figure(elements: [Figure.Element(path: path)])
    }

    /// Letters in Inter Light, which the symbol's weight widens.
    private static func text(_ text: String) -> Figure? {
        FontLibrary.interFile(weight: 300).flatMap { outlines(of: text.unicodeScalars.map(\.value), in: $0) }
            .map { Figure(elements: [Figure.Element(path: $0, kind: .outlined(0.065 * glyphSize))]) }
    }

    /// Glyphs are taken large, as Cairo rounds to 1/256.
    private static let glyphSize: CGFloat = 256

    private static func outlines(of scalars: [UInt32], in file: FontFile) -> Path? {
        guard let surface = Surface(.coverage, sizedLike: PixelRect(x: 0, y: 0, width: 1, height: 1)) else {
            return nil
        }
        let size = glyphSize
        var x: CGFloat = 0
        let glyphs = GlyphBuffer().shape(scalars, range: scalars.indices, in: file, isRightToLeft: false, features: [])
            .map { glyph in
                defer { x += glyph.advance * size }
                return GlyphRun.Glyph(index: glyph.index, position: CGPoint(x: x, y: 0))
            }
        return Context(surface).outlines(
            of: glyphs, GlyphRun.Face(path: file.path, index: file.index, size: size), file)
    }
}
