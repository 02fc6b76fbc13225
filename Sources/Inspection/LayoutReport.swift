import SwiftUICore

/// A laid-out scene, as `layout` prints it and the inspector shows it.
package struct LayoutReport: Codable, Equatable, Sendable {
    package var name: String?
    package var size: CGSize
    package var scale: CGFloat
    package var insets: EdgeInsets
    package var keyboardHeight: CGFloat
    /// The tree as a list, parents first, so that no depth is too great to encode. The first is the root.
    package var views: [ViewReport]
    package var warnings: [LayoutWarning]

    package init(
        name: String?, size: CGSize, scale: CGFloat, insets: EdgeInsets, keyboardHeight: CGFloat, views: [ViewReport],
        warnings: [LayoutWarning]
    ) {
        (self.name, self.size, self.scale, self.insets) = (name, size, scale, insets)
        (self.keyboardHeight, self.views, self.warnings) = (keyboardHeight, views, warnings)
    }
}

/// One of the user's views or modifiers. A modifier's first child is the view that it modifies.
@usableFromInline
package struct ViewReport: Codable, Equatable, Sendable {
    /// Stays the same across reloads for as long as the view keeps its place among views of its type.
    package var key: String
    package var depth: Int
    package var type: String
    package var isModifier: Bool
    /// The accessibility identifier.
    package var id: String?
    package var text: String?
    /// In screen points, rounded to pixels, before any rotation or scaling.
    @usableFromInline package var frame: CGRect
    package var proposed: Proposal
    package var file: String?
    package var line: Int?
    package var reasons: [String] = []
    /// From `frame` to where the view is seen, if it is rotated or scaled.
    @usableFromInline package var transform: CGAffineTransform?

    /// Inlinable, since a call would copy the report, and hovering asks every view.
    @inlinable package func isSeen(at point: CGPoint) -> Bool {
        guard let transform else { return frame.contains(point) }
        return transform.a * transform.d != transform.b * transform.c
            && frame.contains(point.applying(transform.inverted()))
    }

    /// As it is written in a scene.
    package var title: String { isModifier ? "." + type : type }
}

/// A `ProposedViewSize` that can be encoded, infinity and all.
package struct Proposal: Codable, Equatable, Sendable, CustomStringConvertible {
    package enum Length: Codable, Equatable, Sendable, CustomStringConvertible {
        case unspecified
        case infinite
        case points(CGFloat)

        init(_ value: CGFloat?) {
            self = value.map { $0.isFinite ? .points($0) : .infinite } ?? .unspecified
        }

        package var description: String {
            switch self {
            case .unspecified: "nil"
            case .infinite: "inf"
            case .points(let value): value.plain
            }
        }
    }

    package let width: Length
    package let height: Length

    init(_ proposal: ProposedViewSize) {
        width = Length(proposal.width)
        height = Length(proposal.height)
    }

    package var description: String { "\(width) x \(height)" }
}

/// Something about a layout that its author probably did not mean.
package struct LayoutWarning: Codable, Equatable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case overflow, truncatedText, underKeyboard, underIsland, swallowedTap, idleIgnoresSafeArea
        case offScreen, underBar, missingLabel, smallTarget, lowContrast
    }

    package var kind: Kind
    package var message: String
    /// That of the view's `ViewReport`.
    package var key: String
    package var frame: CGRect
    package var file: String?
    package var line: Int?
}

extension CGFloat {
    /// At most two decimals, and none that are zero.
    package var plain: String {
        guard isFinite else { return "inf" }
        let hundredths = (Double(self) * 100).rounded()
        return hundredths.truncatingRemainder(dividingBy: 100) == 0 && hundredths.magnitude < 1e17
            ? String(Int(hundredths / 100)) : String(hundredths / 100)
    }
}

extension CGSize {
    package var plain: String { "\(width.plain) x \(height.plain)" }
}

extension [LayoutWarning] {
    /// One for each kind and line, in the order of the lines. The rows of a list would each have their own.
    package var distinct: [LayoutWarning] {
        var seen: Set<String> = []
        return filter { seen.insert("\($0.kind) \($0.file ?? ""):\($0.line ?? 0)").inserted }
            .sorted { ($0.file ?? "", $0.line ?? 0) < ($1.file ?? "", $1.line ?? 0) }
    }
}
