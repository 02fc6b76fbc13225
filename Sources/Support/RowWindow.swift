/// The rows of a long list that are in view. Only those become views, so a list's length costs nothing.
package struct RowWindow: Codable, Equatable, Sendable {
    /// How many rows the list has.
    package var count: Int = 0
    /// How many rows there is room for.
    package var capacity: Int = 1
    private var wantedFirst: Int = 0

    package init() {}

    package var first: Int { max(0, min(wantedFirst, count - max(0, capacity))) }
    package var visible: Range<Int> { first..<max(first, min(count, first + capacity)) }

    package mutating func scroll(by rows: Int) {
        wantedFirst = max(0, first + rows)
    }

    /// Scrolls no further than it takes to bring a row into view.
    package mutating func reveal(_ row: Int) {
        wantedFirst = max(min(first, row), row - capacity + 1)
    }
}
