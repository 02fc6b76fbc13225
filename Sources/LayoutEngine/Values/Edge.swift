/// One side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
    case top, leading, bottom, trailing

    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public static let top: Set = Set(Edge.top)
        public static let leading: Set = Set(Edge.leading)
        public static let bottom: Set = Set(Edge.bottom)
        public static let trailing: Set = Set(Edge.trailing)
        public static let horizontal: Set = [.leading, .trailing]
        public static let vertical: Set = [.top, .bottom]
        public static let all: Set = [.horizontal, .vertical]

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        public init(_ edge: Edge) {
            rawValue = 1 << edge.rawValue
        }

        package func contains(edge: Edge) -> Bool {
            contains(Set(edge))
        }
    }

    /// The axis that crosses this edge.
    package var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }

    package var isStart: Bool { self == .top || self == .leading }

    package static func start(of axis: Axis) -> Edge { axis == .vertical ? .top : .leading }

    package static func end(of axis: Axis) -> Edge { axis == .vertical ? .bottom : .trailing }
}

public enum VerticalEdge: Int8, CaseIterable, Sendable {
    case top, bottom

    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public static let top: Set = Set(rawValue: 1)
        public static let bottom: Set = Set(rawValue: 2)
        public static let all: Set = [.top, .bottom]

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }
    }
}

public enum HorizontalEdge: Int8, CaseIterable, Sendable {
    case leading, trailing

    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public static let leading: Set = Set(rawValue: 1)
        public static let trailing: Set = Set(rawValue: 2)
        public static let all: Set = [.leading, .trailing]

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }
    }
}
