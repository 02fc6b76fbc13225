@_exported import Drawing

/// The horizontal or the vertical direction.
public enum Axis: Int8, CaseIterable, Sendable {
    case horizontal, vertical

    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public static let horizontal: Set = Set(rawValue: 1)
        public static let vertical: Set = Set(rawValue: 2)

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        package func contains(axis: Axis) -> Bool {
            contains(axis == .horizontal ? .horizontal : .vertical)
        }
    }

    package var cross: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
    package init(_ axis: Axis, along: CGFloat, across: CGFloat) {
        self.init(width: axis == .horizontal ? along : across, height: axis == .horizontal ? across : along)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    package init(_ axis: Axis, along: CGFloat, across: CGFloat) {
        self.init(x: axis == .horizontal ? along : across, y: axis == .horizontal ? across : along)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}
