/// Makes one body of the pieces of glass in it that come nearer than its spacing.
public struct GlassEffectContainer<Content: View>: View {
    private let spacing: CGFloat?
    private let content: Content

    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        (self.spacing, self.content) = (spacing, content())
    }

    public var body: some View {
        ImplicitStack(content).wrapped(named: nil) { element in
            let merger = element.storage(GlassMerger.init)
            merger.spacing = max(0, spacing?.checked("A glass container's spacing") ?? 8)
            element.painting = merger.paint
        }
    }
}

@MainActor
private final class GlassMerger {
    private typealias Member = (piece: GlassPiece, pane: Lens.Pane, toScreen: CGAffineTransform)

    var spacing: CGFloat = 0
    /// Tracing is slow, and most frames have the outlines of the frame before.
    private var outlines: [(panes: [Lens.Pane], path: Path)] = []

    func paint(_ container: Element, into list: inout DisplayList) {
        guard container.environment.look.glass != nil else { return container.paintChildren(into: &list) }
        let (all, before) = (members(of: container), exchange(&outlines, with: []))
        for body in bodies(of: all) where body.count > 1 || body[0].piece.growth.value < 1 {
            let (first, panes) = (body[0], panes(of: body))
            let path = before.first { $0.panes == panes }?.path ?? outline(of: panes)
            outlines.append((panes, path))
            for member in body { member.piece.assigned = [] }
            let items = first.piece.glass.items(
                outline: path, panes: panes, merging: spacing, in: first.piece.element.environment)
            first.piece.assigned = [.group(.transform(first.toScreen.inverted()), items)]
        }
        container.paintChildren(into: &list)
        for member in all { member.piece.assigned = nil }
    }

    /// In screen points, back to front.
    private func members(of container: Element) -> [Member] {
        var found: [Member] = []
        func visit(_ element: Element) {
            if let piece = element[own: GlassPiece.self], piece.glass.kind != nil {
                let toScreen = element.screenTransform
                if toScreen.a * toScreen.d != toScreen.b * toScreen.c, piece.outline.isFinite {
                    found.append((piece, Lens.Pane(like: piece.outline.applying(toScreen)), toScreen))
                }
            }
            element.childrenInDrawingOrder.forEach(visit)
        }
        visit(container)
        let settled = found.filter { $0.piece.growth.value >= 1 }
        return found.map { member in
            let (own, growth) = (member.pane, member.piece.growth.value)
            guard growth < 1, let from = settled.map(\.pane).min(by: { $0.gap(to: own) < $1.gap(to: own) }) else {
                return member
            }
            let (origin, corner) = (
                from.rect.origin.toward(own.rect.origin, by: growth), from.farCorner.toward(own.farCorner, by: growth)
            )
            let rect = CGRect(x: origin.x, y: origin.y, width: corner.x - origin.x, height: corner.y - origin.y)
            return (
                member.piece, Lens.Pane(rect: rect, radius: from.radius + (own.radius - from.radius) * growth),
                member.toScreen
            )
        }
    }

    private func bodies(of members: [Member]) -> [[Member]] {
        func joins(_ a: Member, _ b: Member) -> Bool {
            a.piece.glass.kind == b.piece.glass.kind && a.piece.glass.color == b.piece.glass.color
                && (a.pane.gap(to: b.pane) < spacing || a.piece.union != nil && a.piece.union == b.piece.union)
        }
        return members.reduce(into: []) { bodies, member in
            let near = bodies.indices.filter { bodies[$0].contains { joins($0, member) } }
            let joined = near.flatMap { bodies[$0] } + [member]
            for index in near.reversed() { bodies.remove(at: index) }
            bodies.append(joined)
        }
    }

    /// The members of a union are one pane around them all.
    private func panes(of body: [Member]) -> [Lens.Pane] {
        var panes: [(union: [AnyHashable]?, pane: Lens.Pane)] = []
        for member in body {
            if let union = member.piece.union, let index = panes.firstIndex(where: { $0.union == union }) {
                panes[index].pane = Lens.Pane(
                    rect: panes[index].pane.rect.union(member.pane.rect), radius: member.pane.radius)
            } else {
                panes.append((member.piece.union, member.pane))
            }
        }
        return panes.map(\.pane)
    }

    private func outline(of panes: [Lens.Pane]) -> Path {
        guard panes.count > 1 else { return Path(roundedRect: panes[0].rect, cornerRadius: panes[0].radius) }
        var lens = Lens(blurRadius: 0, saturation: 1, overBlack: 0, overWhite: 1)
        (lens.panes, lens.merging) = (panes, spacing)
        let area = panes.reduce(CGRect.null) { $0.union($1.rect) }
        return Path(around: lens.distance, in: area.insetBy(dx: -spacing / 2 - 1, dy: -spacing / 2 - 1))
    }
}

extension GlassPiece {
    fileprivate var union: [AnyHashable]? { element.environment[GlassSettings.self].union }
}

extension Lens.Pane {
    fileprivate var farCorner: CGPoint { CGPoint(x: rect.maxX, y: rect.maxY) }

    fileprivate func gap(to other: Lens.Pane) -> CGFloat {
        let radii = radius + other.radius
        let x = abs(rect.midX - other.rect.midX) - (rect.width + other.rect.width) / 2 + radii
        let y = abs(rect.midY - other.rect.midY) - (rect.height + other.rect.height) / 2 + radii
        return hypot(max(x, 0), max(y, 0)) - radii
    }
}
