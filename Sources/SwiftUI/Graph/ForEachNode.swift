/// The place of an element in the `ForEach` that made it.
package struct ForEachRow {
    package let id: AnyHashable
    package let offset: Int
    package let node: ViewNode
}

/// The node of a `ForEach`: its children are matched by identifier.
final class ForEachNode: ViewNode {
    /// The offset of the first child in the collection.
    private(set) var firstOffset = 0

    func setRows(count: Int, id: @escaping (Int) -> AnyHashable, view: (Int) -> any View) {
        isBranch = true
        let range = 0..<count
        guard host.admits(viewCount: range.count) else { return }
        firstOffset = range.lowerBound
        let rows = tracking { range.map { (id: id($0), view: view($0)) } }

        // A repeated identifier is the user's mistake, but each of its rows still gets a node.
        var unused = Dictionary(grouping: children.reversed(), by: \.key)
        children = rows.map { row in
            reconcile(unused[row.id]?.popLast(), with: row.view, key: row.id, isExplicit: true)
        }
        for node in unused.values.joined() { node.unmount() }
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
                return ForEachRow(id: id, offset: rows.firstOffset + index, node: rows)
            }
            current = parent
        }
        return nil
    }
}
