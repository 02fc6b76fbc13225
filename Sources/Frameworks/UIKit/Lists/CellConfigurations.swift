import Platform

public protocol UIContentConfiguration {}

/// A cell of a table, or of a collection that is a list.
@MainActor
package protocol ListedCell: UIView {
    var contentView: UIView { get }
    var shownConfiguration: (any UIContentConfiguration)? { get }
    var shownAccessories: [UICellAccessory] { get }
}

public struct UICellConfigurationState: Hashable, Sendable {
    public var isSelected: Bool
    public var isHighlighted: Bool
    public var isEditing: Bool { false }
}

public struct UIListContentConfiguration: UIContentConfiguration {
    public struct TextProperties {
        public var font: UIFont?
        public var color: UIColor?
        public var numberOfLines: Int = 0
    }

    public struct ImageProperties { public var tintColor: UIColor? }

    public var text: String?
    public var secondaryText: String?
    public var image: UIImage?
    public var prefersSideBySideTextAndSecondaryText: Bool = false
    public var textProperties: TextProperties = TextProperties()
    public var secondaryTextProperties: TextProperties = TextProperties()
    public var imageProperties: ImageProperties = ImageProperties()

    public static func cell() -> Self { Self() }
    public static func subtitleCell() -> Self { Self() }
    public static func valueCell() -> Self { Self(prefersSideBySideTextAndSecondaryText: true) }
    // The list styles its headers and footers.
    public static func header() -> Self { Self() }
    public static func footer() -> Self { Self() }
    public static func plainHeader() -> Self { Self() }
    public static func groupedHeader() -> Self { Self() }
    public static func groupedFooter() -> Self { Self() }
}

public struct UIBackgroundConfiguration {
    public var backgroundColor: UIColor?
    public var cornerRadius: CGFloat = 0
    public var strokeColor: UIColor?
    public var strokeWidth: CGFloat = 0

    public static func clear() -> Self { Self(backgroundColor: .clear) }
    public static func listCell() -> Self { Self() }
    public static func listPlainCell() -> Self { Self(backgroundColor: .systemBackground) }
    public static func listGroupedCell() -> Self { Self(backgroundColor: .secondarySystemGroupedBackground) }

    @MainActor
    func apply(to view: UIView) {
        (view.backgroundColor, view.layer.cornerRadius) = (backgroundColor, cornerRadius)
        (view.layer.borderColor, view.layer.borderWidth) = (strokeColor?.cgColor, strokeWidth)
    }
}

/// What stands at the end of a row. Those of editing never show, since no list is edited.
public struct UICellAccessory {
    package enum Kind {
        case disclosure, checkmark
        case detail(() -> Void)
        case label(String)
        case view(UIView)
        case ofEditing
    }

    public enum Placement: Sendable {
        case _leading, _trailing

        public static func leading() -> Self { ._leading }
        public static func trailing() -> Self { ._trailing }
    }

    public struct CustomViewConfiguration {
        fileprivate let view: UIView

        public init(customView: UIView, placement: Placement) {
            if placement == ._leading { Fidelity.approximate("a leading UICellAccessory", lasts: true) }
            view = customView
        }
    }

    package let kind: Kind

    public static func disclosureIndicator() -> Self { Self(kind: .disclosure) }
    public static func checkmark() -> Self { Self(kind: .checkmark) }
    public static func detail(actionHandler: (() -> Void)? = nil) -> Self { Self(kind: .detail(actionHandler ?? {})) }
    public static func label(text: String) -> Self { Self(kind: .label(text)) }
    public static func customView(configuration: CustomViewConfiguration) -> Self {
        Self(kind: .view(configuration.view))
    }
    public static func delete() -> Self { Self(kind: .ofEditing) }
    public static func reorder() -> Self { Self(kind: .ofEditing) }
    public static func multiselect() -> Self { Self(kind: .ofEditing) }
}

/// A button that a swipe over a row uncovers.
@MainActor @preconcurrency
open class UIContextualAction: NSObject {
    public enum Style: Sendable { case normal, destructive }
    public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

    public let style: Style
    public let handler: Handler
    open var title: String?
    open var image: UIImage?
    open var backgroundColor: UIColor!

    public init(style: Style, title: String?, handler: @escaping Handler) {
        (self.style, self.title, self.handler) = (style, title, handler)
    }
}

@MainActor @preconcurrency
open class UISwipeActionsConfiguration: NSObject {
    public let actions: [UIContextualAction]
    open var performsFirstActionWithFullSwipe: Bool = true

    public init(actions: [UIContextualAction]) { self.actions = actions }
}
