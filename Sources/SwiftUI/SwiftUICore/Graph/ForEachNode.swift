/// The place of an element in the `ForEach` that made it.
package struct ForEachRow {
    package let id: AnyHashable
    package let offset: Int
    package let node: ViewNode
}

/// The node of a `ForEach`: its children are matched by identifier.
///
/// In a lazy container only the rows of a `LazyWindow` are made. They come first among the children, and after them
/// those that left the window but have state to keep.
final class ForEachNode: ViewNode {
    private static let parkedLimit: Int = 1_000

    private(set) var window: LazyWindow?
    private(set) var count = 0
    /// The offsets in the collection of the rows that are shown.
    private(set) var shown: Range<Int> = 0..<0
    private(set) var identifier: (Int) -> AnyHashable = { $0 }

    private var rowView: (Int) -> any View = { _ in EmptyView() }

    var shownRows: ArraySlice<ViewNode> { children.prefix(shown.count) }

    func setRows(count: Int, id: @escaping (Int) -> AnyHashable, view: @escaping (Int) -> any View) {
        isBranch = true
        if window == nil, count > LazyWindow.eagerLimit { window = LazyWindow(for: self) }
        let parksRows = window != nil && count == self.count
        (self.count, identifier, rowView) = (count, id, view)
        showRows(leavingAlone: 0..<0, parksRows: parksRows)
    }

    /// Catches up with a window that has moved. Rows that stay in it are not updated, which keeps scrolling smooth.
    func slide() {
        showRows(leavingAlone: shown, parksRows: true)
        refreshElements()
        notifyAncestors()
    }

    private func showRows(leavingAlone current: Range<Int>, parksRows: Bool) {
        let range = window?.range(count: count) ?? 0..<count
        guard host.admits(viewCount: range.count) else { return }
        let (old, staying) = (children, range.clamped(to: current))
        let stayingIndices = staying.lowerBound - current.lowerBound..<staying.upperBound - current.lowerBound
        let others = old.indices.filter { !stayingIndices.contains($0) }.map { old[$0] }
        let rows = tracking { range.map { staying.contains($0) ? nil : (id: identifier($0), view: rowView($0)) } }
        // A repeated identifier is the user's mistake, but each of its rows still gets a node.
        var unused = Dictionary(grouping: others.reversed(), by: \.key)
        shown = range
        children = zip(range, rows).map { offset, row in
            guard let row else { return old[offset - current.lowerBound] }
            return reconcile(unused[row.id]?.popLast(), with: row.view, key: row.id, isExplicit: true)
        }
        for node in others where unused[node.key]?.contains(where: { $0 === node }) == true {
            if parksRows, children.count < Self.parkedLimit, node.holdsUserState {
                children.append(node)
            } else {
                node.unmount()
            }
        }
    }

    override func refreshElements() {
        let rows = shownRows.flatMap(\.elements)
        elements = window?.surround(rows) ?? rows
    }
}

extension ViewNode {
    fileprivate var holdsUserState: Bool {
        let own = (self as? CompositeNode).map { node in
            node.shape?.isBuiltIn == false && node.slots.contains { $0.stored != nil }
        }
        return own == true || children.contains(where: \.holdsUserState)
    }
}

extension Element {
    /// The innermost row that made this element, short of the container that holds it.
    package var row: ForEachRow? {
        var current: ViewNode = core.node
        while let parent = current.parent, !(parent is ElementNode), !(parent is SubviewsNode) {
            if let rows = parent as? ForEachNode, let id = current.key,
                let index = rows.children.firstIndex(where: { $0 === current })
            {
                return ForEachRow(id: id, offset: rows.shown.lowerBound + index, node: rows)
            }
            current = parent
        }
        return nil
    }

    /// For a wrapper, the row of the outermost `ForEach` inside its modifier that made the view which it wraps.
    package var wrappedRow: ForEachRow? {
        let path = sequence(first: core.node, next: \.parent).prefix { [node] in $0 !== node }
        return path.reversed().lazy.compactMap { child in
            guard let rows = child.parent as? ForEachNode, let id = child.key,
                let index = rows.children.firstIndex(where: { $0 === child })
            else { return nil }
            return ForEachRow(id: id, offset: rows.shown.lowerBound + index, node: rows)
        }.first
    }
}
