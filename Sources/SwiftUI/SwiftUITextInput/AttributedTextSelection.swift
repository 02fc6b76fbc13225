/// An editor does not move it, which is reported as "the attributes in a TextEditor".
public struct AttributedTextSelection: Equatable, Sendable {
    public enum Indices: Equatable, Sendable {
        case insertionPoint(AttributedString.Index)
        case ranges(RangeSet<AttributedString.Index>)
    }

    /// Nil is the end of the text.
    fileprivate var place: Indices?
    /// Nil is those of the text before the place.
    fileprivate var typed: AttributeContainer?

    public init() {}

    public init(range: Range<AttributedString.Index>) {
        place = range.isEmpty ? .insertionPoint(range.lowerBound) : .ranges(RangeSet(range))
    }

    public init(ranges: RangeSet<AttributedString.Index>) { place = ranges.isEmpty ? nil : .ranges(ranges) }

    public init(insertionPoint: AttributedString.Index, typingAttributes: AttributeContainer? = nil) {
        (place, typed) = (.insertionPoint(insertionPoint), typingAttributes)
    }

    public func indices(in text: AttributedString) -> Indices { place ?? .insertionPoint(text.endIndex) }

    public func typingAttributes(in text: AttributedString) -> AttributeContainer {
        switch indices(in: text) {
        case .insertionPoint(let index):
            typed ?? text.runs.last { $0.range.lowerBound < index }?.attributes ?? AttributeContainer()
        case .ranges(let ranges):
            text.runs.first { $0.range.contains(ranges.ranges[0].lowerBound) }?.attributes ?? AttributeContainer()
        }
    }
}

extension AttributedString {
    /// Changes each selected run, or else what would be typed next.
    public mutating func transformAttributes(
        in selection: inout AttributedTextSelection, body: (inout AttributeContainer) throws -> Void
    ) rethrows {
        guard case .ranges(let ranges) = selection.indices(in: self) else {
            var attributes = selection.typingAttributes(in: self)
            try body(&attributes)
            selection.typed = attributes
            return
        }
        for run in ranges.ranges.flatMap({ self[$0].runs }) {
            var attributes = run.attributes
            try body(&attributes)
            self[run.range].setAttributes(attributes)
        }
    }
}
