@MainActor @preconcurrency
open class UIMenuElement: NSObject {
    public enum State: Sendable { case off, on, mixed }

    public struct Attributes: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public static let disabled: Self = Self(rawValue: 1)
        public static let destructive: Self = Self(rawValue: 2)
        public static let hidden: Self = Self(rawValue: 4)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public var title: String = ""
    public var subtitle: String?
    public var image: UIImage?
}

/// `identifier` and `discoverabilityTitle` have no effect.
open class UIAction: UIMenuElement {
    public typealias Identifier = UIMenu.Identifier

    public var attributes: Attributes
    public var state: State
    public private(set) weak var sender: AnyObject?
    private let handler: (UIAction) -> Void

    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
        discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
        handler: @escaping (UIAction) -> Void
    ) {
        (self.attributes, self.state, self.handler) = (attributes, state, handler)
        super.init()
        (self.title, self.subtitle, self.image) = (title, subtitle, image)
    }

    package func perform(from sender: AnyObject) {
        self.sender = sender
        handler(self)
    }
}

/// `identifier` has no effect.
open class UIMenu: UIMenuElement {
    public struct Identifier: Hashable, Sendable {
        public let rawValue: String

        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    public struct Options: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public static let displayInline: Self = Self(rawValue: 1)
        public static let singleSelection: Self = Self(rawValue: 32)
        public static let destructive: Self = Self(rawValue: 2)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public let options: Options
    public let children: [UIMenuElement]

    public init(
        title: String = "", image: UIImage? = nil, identifier: Identifier? = nil, options: Options = [],
        children: [UIMenuElement] = []
    ) {
        (self.options, self.children) = (options, children)
        super.init()
        (self.title, self.image) = (title, image)
    }
}

public protocol UIInteraction: AnyObject {}

@MainActor @preconcurrency
public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    )
        -> UIContextMenuConfiguration?
}

/// `identifier` has no effect.
@MainActor @preconcurrency
open class UIContextMenuConfiguration: NSObject {
    package let preview: (() -> UIViewController?)?
    package let menu: (([UIMenuElement]) -> UIMenu?)?

    public init(
        identifier: Any? = nil, previewProvider: (() -> UIViewController?)? = nil,
        actionProvider: (([UIMenuElement]) -> UIMenu?)? = nil
    ) { (preview, menu) = (previewProvider, actionProvider) }
}

@MainActor @preconcurrency
open class UIContextMenuInteraction: NSObject, UIInteraction {
    public private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?
    public fileprivate(set) weak var view: UIView?

    public init(delegate: any UIContextMenuInteractionDelegate) { self.delegate = delegate }
}

extension UIView {
    public func addInteraction(_ interaction: any UIInteraction) {
        (interaction as? UIContextMenuInteraction)?.view = self
        interactions.append(interaction)
    }

    public func removeInteraction(_ interaction: any UIInteraction) { interactions.removeAll { $0 === interaction } }
}

public struct UIKeyModifierFlags: OptionSet, Sendable {
    public let rawValue: Int
    public static let shift: Self = Self(rawValue: 1 << 17)
    public static let control: Self = Self(rawValue: 1 << 18)
    public static let alternate: Self = Self(rawValue: 1 << 19)
    public static let command: Self = Self(rawValue: 1 << 20)

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// It has no effect by itself: a first responder that has one is reported.
open class UIKeyCommand: UIMenuElement {
    public nonisolated static let inputEscape: String = "UIKeyInputEscape"
    public nonisolated static let inputUpArrow: String = "UIKeyInputUpArrow"
    public nonisolated static let inputDownArrow: String = "UIKeyInputDownArrow"
    public nonisolated static let inputLeftArrow: String = "UIKeyInputLeftArrow"
    public nonisolated static let inputRightArrow: String = "UIKeyInputRightArrow"

    open var wantsPriorityOverSystemBehavior: Bool = false

    public init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {}
}
