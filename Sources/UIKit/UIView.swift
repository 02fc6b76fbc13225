/// UIKit's views are not drawn. They exist for their appearance proxies, whose settings are reported.
open class UIView: UIResponder {
    @Undrawn("backgroundColor") public var backgroundColor: UIColor? = nil
    @Undrawn("tintColor") public var tintColor: UIColor! = .tintColor
    @Undrawn("isHidden") public var isHidden: Bool = false
    @Undrawn("overrideUserInterfaceStyle") public var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

    public override required init() {}

    /// The appearance proxy of each class that has been asked for one.
    nonisolated(unsafe) package static var proxies: [ObjectIdentifier: UIView] = [:]

    /// Settings for some containers only are reported, and not kept.
    public static func appearance(whenContainedInInstancesOf containers: [AnyClass] = []) -> Self {
        guard containers.isEmpty else { return Self() }
        let proxy = proxies[ObjectIdentifier(self)] as? Self ?? Self()
        proxies[ObjectIdentifier(self)] = proxy
        return proxy
    }

    public static func setAnimationsEnabled(_ isEnabled: Bool) {
        if !isEnabled { UIKitHost.reportIgnored("UIView.setAnimationsEnabled") }
    }

    /// Runs the changes at once. They reach no view, since UIKit's are not drawn.
    public static func animate(
        withDuration duration: TimeInterval, animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        animations()
        completion?(true)
    }

    public var frame: CGRect = .zero

    public var bounds: CGRect {
        get { CGRect(origin: .zero, size: frame.size) }
        set { frame.size = newValue.size }
    }

    open var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }

    @discardableResult
    open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
        reportIgnored("drawHierarchy")
        return false
    }

    public var traitCollection: UITraitCollection { .current }

    @discardableResult
    public func endEditing(_ force: Bool) -> Bool { resignFirstResponder() }

    /// The settings that this view does draw.
    package var drawnSettings: Set<String> = []

    func reportIgnored(_ name: String) {
        if !drawnSettings.contains(name) { UIKitHost.reportIgnored("\(Self.self).\(name)") }
    }
}

open class UIScrollView: UIView {
    public enum KeyboardDismissMode: Sendable {
        case none, onDrag, interactive
    }

    public var bounces: Bool = true
    @Undrawn("isPagingEnabled") public var isPagingEnabled: Bool = false
    @Undrawn("isScrollEnabled") public var isScrollEnabled: Bool = true
    @Undrawn("contentInset") public var contentInset: UIEdgeInsets = .zero
    public var keyboardDismissMode: KeyboardDismissMode = .none
    public var showsVerticalScrollIndicator: Bool = true
    public var showsHorizontalScrollIndicator: Bool = true
}

/// Since iOS 16 a list is no table, so a table's appearance does nothing there either.
open class UITableView: UIScrollView {
    override func reportIgnored(_ name: String) {}

    public var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    public var separatorColor: UIColor? = nil
    public var tableFooterView: UIView? = nil
    public var sectionHeaderTopPadding: CGFloat = 0
    public var sectionFooterHeight: CGFloat = 0
}

open class UITableViewCell: UIView {
    public enum SeparatorStyle: Sendable {
        case none, singleLine
    }

    public enum SelectionStyle: Sendable {
        case none, blue, gray, `default`
    }

    public var selectionStyle: SelectionStyle = .default

    override func reportIgnored(_ name: String) {}
}

open class UICollectionView: UIScrollView {}

open class UITextView: UIScrollView {
    @Undrawn("font") public var font: UIFont? = nil
    @Undrawn("textContainerInset") public var textContainerInset: UIEdgeInsets = .zero
}

open class UIControl: UIView {
    public struct State: OptionSet, Sendable {
        public let rawValue: UInt

        public static let normal: State = []
        public static let highlighted: State = State(rawValue: 1)
        public static let disabled: State = State(rawValue: 2)
        public static let selected: State = State(rawValue: 4)

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }
}

open class UITextField: UIControl {
    public enum ViewMode: Sendable {
        case never, whileEditing, unlessEditing, always
    }

    public var text: String?
    public var placeholder: String?
    public var isSecureTextEntry: Bool = false
    @Undrawn("font") public var font: UIFont? = nil
    @Undrawn("clearButtonMode") public var clearButtonMode: ViewMode = .never
}

open class UISegmentedControl: UIControl {
    @Undrawn("selectedSegmentTintColor") public var selectedSegmentTintColor: UIColor? = nil

    public func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        reportIgnored("setTitleTextAttributes")
    }
}

open class UIPageControl: UIControl {
    @Undrawn("pageIndicatorTintColor") public var pageIndicatorTintColor: UIColor? = nil
    @Undrawn("currentPageIndicatorTintColor") public var currentPageIndicatorTintColor: UIColor? = nil
}

open class UISwitch: UIControl {
    @Undrawn("onTintColor") public var onTintColor: UIColor? = nil
    @Undrawn("thumbTintColor") public var thumbTintColor: UIColor? = nil
}

open class UISlider: UIControl {
    @Undrawn("thumbTintColor") public var thumbTintColor: UIColor? = nil
    @Undrawn("minimumTrackTintColor") public var minimumTrackTintColor: UIColor? = nil
    @Undrawn("maximumTrackTintColor") public var maximumTrackTintColor: UIColor? = nil
}

open class UIRefreshControl: UIControl {}
