import Drawing

/// Builds a symbol from its name: a row of the table, with the fills, enclosures, slashes and badges that follow it.
struct SymbolComposer {
    /// The size of what each enclosure holds, and where its middle is.
    private static let enclosures: [Substring: (side: CGFloat, center: CGPoint)] = [
        "circle": (0.52, .zero), "square": (0.5, .zero), "app": (0.5, .zero), "rectangle": (0.5, .zero),
        "octagon": (0.52, .zero), "seal": (0.48, .zero), "diamond": (0.44, .zero),
        "shield": (0.46, CGPoint(x: 0, y: -0.02)),
        "triangle": (0.5, CGPoint(x: 0, y: 0.045)), "bubble": (0.42, CGPoint(x: 0, y: -0.09)),
        "message": (0.44, CGPoint(x: 0, y: -0.04)), "icloud": (0.38, CGPoint(x: 0, y: 0.06)),
        "viewfinder": (0.52, .zero),
    ]

    private static let badgedAbove: Set<Substring> = ["cart", "folder"]

    let table: SymbolTable = SymbolTable()

    /// Nil for a name that is not known.
    func figure(named name: String) -> Figure? {
        let words = name.split(separator: ".", omittingEmptySubsequences: false)[...]
        return words.count <= 16 ? figure(words, isFilled: false) : nil
    }

    /// A dashed square with a question mark.
    var placeholder: Figure {
        let frame = table.figure(named: "square.dashed", isFilled: false) ?? Figure(elements: [])
        return frame + (table.figure(named: "questionmark", isFilled: false)?.fitted(to: 0.5) ?? Figure(elements: []))
    }

    private func figure(_ words: ArraySlice<Substring>, isFilled: Bool) -> Figure? {
        let name = words.joined(separator: ".")
        if isFilled, let solid = table.figure(named: name + ".fill", isFilled: false) { return solid }
        if let figure = table.figure(named: name, isFilled: isFilled) { return figure }
        guard words.count > 1, let last = words.last else { return nil }
        if last == "fill" { return figure(words.dropLast(), isFilled: true) }
        if let index = words.lastIndex(where: { $0 == "badge" || $0 == "trianglebadge" }), index < words.endIndex - 1,
            let base = figure(words[..<index], isFilled: isFilled),
            let mark = figure(words[(index + 1)...], isFilled: false)
        {
            return badged(base, with: mark, isAbove: Self.badgedAbove.contains(words[words.startIndex]))
        }
        if last == "badge" {
            return figure(words.dropLast(), isFilled: isFilled).map { badged($0, with: nil, isAbove: true) }
        }
        if last == "slash" { return figure(words.dropLast(), isFilled: isFilled).map(slashed) }
        guard let room = Self.enclosures[last], let frame = figure([last], isFilled: isFilled && last != "viewfinder"),
            let content = figure(words.dropLast(), isFilled: true)
        else { return nil }
        let inner = shrunk(content, to: room.side, at: room.center)
        return frame.changing { $0.layer = 1 } + (isFilled && last != "viewfinder" ? inner.inverted : inner)
    }

    /// A squarish figure must be smaller than a slim one to keep its corners clear of a circle.
    private func shrunk(_ figure: Figure, to side: CGFloat, at center: CGPoint) -> Figure {
        let box = figure.bounds()
        let squareness = min(box.width, box.height) / max(box.width, box.height, 0.01)
        let isSmall = max(box.width, box.height) < 0.9
        return figure.changing {
            $0.layer = 0
            $0.weight *= side < 0.4 ? 0.8 : 0.95
        }
        .fitted(to: side * (isSmall ? 1 - 0.1 * squareness : 1.04), at: center)
    }

    private func slashed(_ figure: Figure) -> Figure {
        let box = figure.bounds()
        let reach = min(max(box.width, box.height) * 0.41, 0.47)
        var path = Path()
        path.addLines([CGPoint(x: -reach, y: -reach), CGPoint(x: reach, y: reach)])
        let slash = Figure(elements: [Figure.Element(path: path, kind: .line, weight: 0.9, isMark: true)])
        return figure.changing { $0.layer = 1 } + slash.gap(0.055).changing { $0.layer = 1 } + slash
    }

    /// A disc with `mark` cut out of it at a trailing corner, or a plain dot.
    /// The disc is measured on `cart.badge.plus` and `link.badge.plus`.
    private func badged(_ figure: Figure, with mark: Figure?, isAbove: Bool) -> Figure {
        let box = figure.bounds()
        let radius: CGFloat = mark == nil ? 0.18 : 0.248
        let center =
            isAbove
            ? CGPoint(x: box.maxX - (mark == nil ? 0.13 : 0.06), y: box.minY + 0.17)
            : CGPoint(x: box.maxX - 0.13, y: box.maxY - 0.25)
        let circle = Path(
            ellipseIn: CGRect(x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius))
        let disc = Figure(elements: [Figure.Element(path: circle)])
        let back = (figure + disc.gap(0.06)).changing { $0.layer = 1 }
        let badge = disc + (mark.map { shrunk($0, to: 0.34, at: center).inverted } ?? Figure(elements: []))
        return back + badge.changing { $0.isMark = true }
    }
}
