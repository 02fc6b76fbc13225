import Foundation
import Platform

extension NSLayoutConstraint {
    public struct FormatOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public static let alignAllLeft: Self = Self(rawValue: 1 << 1)
        public static let alignAllRight: Self = Self(rawValue: 1 << 2)
        public static let alignAllTop: Self = Self(rawValue: 1 << 3)
        public static let alignAllBottom: Self = Self(rawValue: 1 << 4)
        public static let alignAllLeading: Self = Self(rawValue: 1 << 5)
        public static let alignAllTrailing: Self = Self(rawValue: 1 << 6)
        public static let alignAllCenterX: Self = Self(rawValue: 1 << 9)
        public static let alignAllCenterY: Self = Self(rawValue: 1 << 10)
        public static let alignAllLastBaseline: Self = Self(rawValue: 1 << 11)
        public static let alignAllFirstBaseline: Self = Self(rawValue: 1 << 12)
        public static let directionLeadingToTrailing: Self = []

        public init(rawValue: UInt = 0) { self.rawValue = rawValue }
    }

    public static func constraints(
        withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
    ) -> [NSLayoutConstraint] {
        guard
            let constraints = VisualFormat.constraints(format, options: options, metrics: metrics ?? [:], views: views)
        else {
            fatalError("Unable to parse constraint format: \(format)")
        }
        return constraints
    }
}

/// Reads Auto Layout's visual format language, such as `H:|-[title(>=80@750)]-8-[field]|`.
@MainActor
package struct VisualFormat {
    private struct Predicate {
        var relation: NSLayoutConstraint.Relation = .equal
        var constant: CGFloat = 0
        var view: AnyObject?
        var priority: UILayoutPriority = .required
    }

    private static let alignments: [(NSLayoutConstraint.FormatOptions, NSLayoutConstraint.Attribute)] = [
        (.alignAllLeft, .left), (.alignAllRight, .right), (.alignAllTop, .top), (.alignAllBottom, .bottom),
        (.alignAllLeading, .leading), (.alignAllTrailing, .trailing), (.alignAllCenterX, .centerX),
        (.alignAllCenterY, .centerY),
        (.alignAllLastBaseline, .lastBaseline), (.alignAllFirstBaseline, .firstBaseline),
    ]

    private var text: Substring
    private let metrics: [String: Any]
    private let views: [String: Any]
    private var made: [NSLayoutConstraint] = []

    /// Nil where it is malformed, or names what is not there.
    package static func constraints(
        _ format: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]
    ) -> [NSLayoutConstraint]? {
        var reader = VisualFormat(text: format[...], metrics: metrics, views: views)
        guard let row = reader.row(), reader.text.isEmpty else { return nil }
        for (option, side) in alignments where options.contains(option) {
            for (one, other) in zip(row, row.dropFirst()) { reader.add([Predicate()], one, side, other, side) }
        }
        return reader.made
    }

    private mutating func row() -> [AnyObject]? {
        let isVertical = !take("H:") && take("V:")
        let (start, end, length):
            (NSLayoutConstraint.Attribute, NSLayoutConstraint.Attribute, NSLayoutConstraint.Attribute) =
                isVertical ? (.top, .bottom, .height) : (.leading, .trailing, .width)
        var (row, isAtEdge): ([AnyObject], Bool) = ([], take("|"))
        repeat {
            // A lone hyphen is the standard space: 8 points between views, and the margin at the superview's edge.
            let isSpaced = (isAtEdge || !row.isEmpty) && take("-")
            let isStandard = isSpaced && (text.first == "[" || text.first == "|")
            guard let gaps = isSpaced && !isStandard ? predicates() : [Predicate()],
                !isSpaced || isStandard || take("-")
            else { return nil }
            func frame(around item: AnyObject) -> AnyObject? {
                let outer = (item as? UIView)?.holder ?? (item as? UILayoutGuide)?.owningView
                return isStandard ? outer?.layoutMarginsGuide : outer
            }
            if let last = row.last, take("|") {
                guard let outer = frame(around: last) else { return nil }
                add(gaps, outer, end, last, end)
                break
            }
            guard take("["), let view = views[word()].map({ $0 as AnyObject }),
                let lengths = text.first == "(" ? predicates() : [], take("]")
            else { return nil }
            for own in lengths { add([own], view, length, own.view, own.view == nil ? .notAnAttribute : length) }
            if let last = row.last {
                add(
                    isStandard ? [Predicate(constant: NSLayoutConstraint.standardSpacing)] : gaps, view, start, last,
                    end)
            } else if exchange(&isAtEdge, with: false) {
                guard let outer = frame(around: view) else { return nil }
                add(gaps, view, start, outer, start)
            }
            row.append(view)
        } while !text.isEmpty
        return row
    }

    private mutating func predicates() -> [Predicate]? {
        guard take("(") else { return predicate().map { [$0] } }
        var all: [Predicate] = []
        repeat {
            guard let next = predicate() else { return nil }
            all.append(next)
        } while take(",")
        return take(")") ? all : nil
    }

    private mutating func predicate() -> Predicate? {
        var found = Predicate(relation: take(">=") ? .greaterThanOrEqual : take("<=") ? .lessThanOrEqual : .equal)
        _ = take("==")
        let (sign, name): (CGFloat, String) = (take("-") ? -1 : 1, word())
        (found.constant, found.view) = (sign * (number(name) ?? 0), views[name].map { $0 as AnyObject })
        guard found.view != nil || number(name) != nil else { return nil }
        guard take("@") else { return found }
        guard let priority = number(word()), (0...1000).contains(priority) else { return nil }
        found.priority = UILayoutPriority(Float(priority))
        return found
    }

    private func number(_ word: String) -> CGFloat? {
        CGFloat(number: metrics[word] ?? Double(word)).flatMap { $0.isFinite ? $0 : nil }
    }

    private mutating func word() -> String {
        let word = text.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        text = text.dropFirst(word.count)
        return String(word)
    }

    private mutating func take(_ sign: String) -> Bool {
        guard text.hasPrefix(sign) else { return false }
        text = text.dropFirst(sign.count)
        return true
    }

    private mutating func add(
        _ predicates: [Predicate], _ item: AnyObject, _ side: NSLayoutConstraint.Attribute, _ other: AnyObject?,
        _ otherSide: NSLayoutConstraint.Attribute
    ) {
        for own in predicates {
            made.append(
                NSLayoutConstraint(
                    item: item, attribute: side, relatedBy: own.relation, toItem: other, attribute: otherSide,
                    multiplier: 1, constant: own.constant))
            made.last?.priority = own.priority
        }
    }
}
