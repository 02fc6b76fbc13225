import Foundation
import Platform

open class UIControl: UIView {
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public static let normal: State = []
        public static let highlighted: State = State(rawValue: 1)
        public static let disabled: State = State(rawValue: 2)
        public static let selected: State = State(rawValue: 4)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public struct Event: OptionSet, Sendable {
        public let rawValue: UInt
        public static let touchDown: Event = Event(rawValue: 1)
        public static let touchUpInside: Event = Event(rawValue: 1 << 6)
        public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
        public static let touchCancel: Event = Event(rawValue: 1 << 8)
        public static let valueChanged: Event = Event(rawValue: 1 << 12)
        public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
        public static let editingDidBegin: Event = Event(rawValue: 1 << 16)
        public static let editingChanged: Event = Event(rawValue: 1 << 17)
        public static let editingDidEnd: Event = Event(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Event = Event(rawValue: 1 << 19)
        public static let allEditingEvents: Event = Event(rawValue: 15 << 16)
        public static let allEvents: Event = Event(rawValue: .max)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum ContentHorizontalAlignment: Sendable { case center, left, right, fill, leading, trailing }
    public enum ContentVerticalAlignment: Sendable { case center, top, bottom, fill }

    @Shown open var isEnabled: Bool = true
    @Shown open var isSelected: Bool = false
    @Shown open var isHighlighted: Bool = false
    @Shown open var contentHorizontalAlignment: ContentHorizontalAlignment = .center
    open var contentVerticalAlignment: ContentVerticalAlignment = .center {
        didSet { if contentVerticalAlignment != .center { reportIgnored("contentVerticalAlignment") } }
    }
    private var targets: [(action: TargetAction, events: Event)] = []
    private var actions: [(action: UIAction, events: Event)] = []

    open var state: State {
        [isEnabled ? [] : .disabled, isSelected ? .selected : [], isHighlighted ? .highlighted : []]
    }

    open func addTarget(_ target: Any?, action: Selector, for events: Event) {
        let added = TargetAction(target, action)
        if !targets.contains(where: { $0.action.matches(target, action) && $0.events == events }) {
            targets.append((added, events))
        }
    }

    open func removeTarget(_ target: Any?, action: Selector?, for events: Event) {
        targets.removeAll { $0.action.matches(target, action) && !$0.events.isDisjoint(with: events) }
    }

    open func addAction(_ action: UIAction, for events: Event) { actions.append((action, events)) }

    open func sendActions(for events: Event) {
        for entry in targets where !entry.events.isDisjoint(with: events) { entry.action.send(from: self) }
        for entry in actions where !entry.events.isDisjoint(with: events) { entry.action.perform(from: self) }
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let own = intrinsicContentSize
        return CGSize(
            width: own.width < 0 ? bounds.width : own.width, height: own.height < 0 ? bounds.height : own.height)
    }
}

open class UIRefreshControl: UIControl {
    public private(set) var isRefreshing: Bool = false
    @Undrawn("attributedTitle") open var attributedTitle: NSAttributedString? = nil
    private var waiting: UnsafeContinuation<Void, Never>?

    open func beginRefreshing() { isRefreshing = true }
    open func endRefreshing() {
        isRefreshing = false
        exchange(&waiting, with: nil)?.resume()
    }

    /// Tells its targets, and returns when they have ended the refreshing.
    package func pull() async {
        beginRefreshing()
        sendActions(for: [.valueChanged, .primaryActionTriggered])
        if isRefreshing { await withUnsafeContinuation { exchange(&waiting, with: $0)?.resume() } }
    }
}
