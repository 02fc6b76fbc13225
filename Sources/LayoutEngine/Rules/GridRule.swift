/// A table whose columns are as wide as their widest cell and whose rows are as tall as their tallest.
package struct GridRule: LayoutRule, Equatable {
    package struct Cell: Equatable {
        package var row: Int
        package var columns: Range<Int>
        /// The cell's own anchor beats the alignment of its column and row, which `alignment` holds.
        package var anchor: UnitPoint?
        package var alignment: Alignment
        package var unsizedAxes: Axis.Set

        package init(row: Int, columns: Range<Int>, anchor: UnitPoint?, alignment: Alignment, unsizedAxes: Axis.Set) {
            self.row = row
            self.columns = columns
            self.anchor = anchor
            self.alignment = alignment
            self.unsizedAxes = unsizedAxes
        }

        func tracks(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
    }

    /// The lengths of the columns or of the rows.
    private struct Tracks {
        var lengths: [CGFloat]
        let gap: CGFloat

        var total: CGFloat { length(of: lengths.indices) }

        func length(of range: Range<Int>) -> CGFloat {
            range.isEmpty ? 0 : lengths[range].reduce(0, +) + gap * CGFloat(range.count - 1)
        }

        func start(of index: Int) -> CGFloat { lengths[..<index].reduce(0, +) + gap * CGFloat(index) }
    }

    /// One for each child.
    private let cells: [Cell]
    private let gaps: CGSize

    package init(cells: [Cell], horizontalSpacing: CGFloat?, verticalSpacing: CGFloat?) {
        self.cells = cells
        gaps = CGSize(
            width: horizontalSpacing ?? ViewSpacing.standardGap, height: verticalSpacing ?? ViewSpacing.standardGap)
    }

    package func size(of node: LayoutNode, for proposal: ProposedViewSize) -> CGSize {
        let (columns, rows) = tracks(node, proposal)
        return CGSize(width: columns.total, height: rows.total)
    }

    package func arrange(_ node: LayoutNode, proposal: ProposedViewSize, size: CGSize) -> [Placement] {
        let (columns, rows) = tracks(node, proposal)
        let boxes = cells.map { CGSize(width: columns.length(of: $0.columns), height: rows.lengths[$0.row]) }
        var baselines: [Int: CGFloat] = [:]
        for (index, cell) in cells.enumerated() where cell.anchor == nil && !cell.alignment.vertical.key.isEdge {
            let guide = ViewDimensions(of: node.children[index], proposal: ProposedViewSize(boxes[index]))
            baselines[cell.row] = max(baselines[cell.row] ?? 0, guide[cell.alignment.vertical])
        }
        return cells.enumerated().map { index, cell in
            let (child, box) = (node.children[index], boxes[index])
            var placement = Placement(aligning: child, offered: ProposedViewSize(box), in: box, by: cell.alignment)
            if let anchor = cell.anchor {
                let answer = child.size(for: placement.proposal)
                placement.origin = CGPoint(
                    x: (box.width - answer.width) * anchor.x, y: (box.height - answer.height) * anchor.y)
            } else if let baseline = baselines[cell.row] {
                placement.origin.y += baseline - cell.alignment.vertical.key.defaultValue(in: box)
            }
            placement.origin.x += columns.start(of: cell.columns.lowerBound)
            placement.origin.y += rows.start(of: cell.row)
            return placement
        }
    }

    private func tracks(_ node: LayoutNode, _ proposal: ProposedViewSize) -> (columns: Tracks, rows: Tracks) {
        let rowCount = CGFloat((cells.last?.row ?? 0) + 1)
        let rowShare = proposal.height.map { max(0, $0 - gaps.height * (rowCount - 1)) / rowCount }
        let columns = tracks(.horizontal, node, length: proposal.width) { _ in rowShare }
        return (columns, tracks(.vertical, node, length: proposal.height) { columns.length(of: $0.columns) })
    }

    /// Settles rigid tracks first, lets the flexible ones share the rest, and then makes room for spanning cells.
    private func tracks(_ axis: Axis, _ node: LayoutNode, length: CGFloat?, across: (Cell) -> CGFloat?) -> Tracks {
        let count = cells.map { $0.tracks(axis).upperBound }.max() ?? 0
        var tracks = Tracks(lengths: Array(repeating: 0, count: count), gap: gaps[axis])
        var members = [[Int]](repeating: [], count: count)
        var later: [Int] = []
        for (index, cell) in cells.enumerated() {
            if cell.tracks(axis).count == 1, !cell.unsizedAxes.contains(axis: axis) {
                members[cell.tracks(axis).lowerBound].append(index)
            } else {
                later.append(index)
            }
        }
        func answer(_ index: Int, _ offer: CGFloat?) -> CGFloat {
            node.children[index].size(for: ProposedViewSize(axis, along: offer, across: across(cells[index])))[axis]
        }
        func answer(track: Int, _ offer: CGFloat?) -> CGFloat { members[track].map { answer($0, offer) }.max() ?? 0 }

        let flexibility = members.indices.map { answer(track: $0, .infinity) - answer(track: $0, 0) }
        let order = members.indices.sorted { (flexibility[$0], $0) < (flexibility[$1], $1) }
        var left = length.map { $0 - tracks.total }
        for (position, track) in order.enumerated() {
            tracks.lengths[track] = answer(track: track, left.map { max(0, $0 / CGFloat(count - position)) })
            if left != .infinity { left = left.map { $0 - tracks.lengths[track] } }
        }
        for index in later {
            let range = cells[index].tracks(axis)
            let current = tracks.length(of: range)
            let isUnsized = cells[index].unsizedAxes.contains(axis: axis)
            let offer = isUnsized ? current : length.map { current + max(0, $0 - tracks.total) }
            let lack = answer(index, offer) - current
            if lack > 0 { for track in range { tracks.lengths[track] += lack / CGFloat(range.count) } }
        }
        return tracks
    }
}
