public struct UIEdgeInsets: Hashable, Codable, Sendable {
    public var top: CGFloat
    public var left: CGFloat
    public var bottom: CGFloat
    public var right: CGFloat

    public static let zero: UIEdgeInsets = UIEdgeInsets()

    public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }
}

public struct NSDirectionalEdgeInsets: Hashable, Codable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()

    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }
}

public struct UIOffset: Hashable, Sendable {
    public var horizontal: CGFloat
    public var vertical: CGFloat

    public static let zero: UIOffset = UIOffset()

    public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
        (self.horizontal, self.vertical) = (horizontal, vertical)
    }
}

public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let top: Self = Self(rawValue: 1)
    public static let leading: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4)
    public static let trailing: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct UIRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let top: Self = Self(rawValue: 1)
    public static let left: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4)
    public static let right: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct UIRectCorner: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
    public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
    public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
    public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
    public static let allCorners: UIRectCorner = UIRectCorner(rawValue: .max)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

extension CGRect {
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
            x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
            height: height - insets.top - insets.bottom)
    }
}

extension CGFloat {
    /// From a number of any of the types that apps put among attributes.
    package init?(number value: Any?) {
        guard let number = value as? CGFloat ?? (value as? NSNumber).map({ CGFloat($0.doubleValue) }) else {
            return nil
        }
        self = number
    }
}
