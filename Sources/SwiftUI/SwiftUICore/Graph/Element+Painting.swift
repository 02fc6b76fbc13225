enum ZIndexTrait: TraitKey {
    typealias Value = Double
}

extension Element {
    /// The children that are shown, back to front.
    package var childrenInDrawingOrder: [Element] {
        guard children.count > 1 else { return children }
        if isWrapper { return isLayerBehind ? children.reversed() : children }
        let shown = children.allSatisfy(\.layout.isPlaced) ? children : children.filter(\.layout.isPlaced)
        if !raisedChildren.isEmpty {
            return shown.filter { child in !raisedChildren.contains { $0 === child } } + raisedChildren
        }
        guard host.usesZIndex, shown.contains(where: { $0[trait: ZIndexTrait.self] != nil }) else { return shown }
        return shown.sorted { $0[trait: ZIndexTrait.self] ?? 0 < $1[trait: ZIndexTrait.self] ?? 0 }
    }

    package func paint(into list: inout DisplayList) {
        if let entrance = motion?.entrance, !entrance.isPainting { return entrance.paint(into: &list) }
        guard let transform = transform?(pixelFrame), !transform.isIdentity else { return paintContent(into: &list) }
        var items: DisplayList = []
        paintContent(into: &items)
        list.append(.group(.transform(transform), items))
    }

    package func paintChildren(into list: inout DisplayList) {
        if let motion { for exit in motion.exits where !exit.isInFront { exit.paint(into: &list) } }
        if children.count == 1 {
            children[0].paint(into: &list)
        } else {
            for child in childrenInDrawingOrder { child.paint(into: &list) }
        }
        if let motion { for exit in motion.exits where exit.isInFront { exit.paint(into: &list) } }
    }

    /// Paints the children as one group under `effect`.
    package func paintChildren(with effect: Effect, into list: inout DisplayList) {
        var items: DisplayList = []
        paintChildren(into: &items)
        if !items.isEmpty { list.append(.group(effect, items)) }
    }

    private func paintContent(into list: inout DisplayList) {
        if let fade = motion?.fade, !fade.isOver { return fade.paint(self, into: &list) }
        guard let painting else { return paintChildren(into: &list) }
        let outer = exchange(&host.viewReports.painting, with: self)
        painting(self, &list)
        host.viewReports.painting = outer
    }
}
