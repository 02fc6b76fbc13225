import Foundation
import Platform

/// What a bar shows of a controller.
@MainActor @preconcurrency
open class _BarContent: NSObject, @preconcurrency ShownOwner {
    /// The view that is drawn again when it changes.
    package weak var container: UIView?

    func didChange(_ name: String?) { container?.didChange(nil) }
}

/// `animated` has no effect.
open class UINavigationItem: _BarContent {
    public enum LargeTitleDisplayMode: Sendable { case automatic, always, never, inline }

    public enum BackButtonDisplayMode: Sendable { case `default`, generic, minimal }

    @Shown open var title: String? = nil
    @Shown open var titleView: UIView? = nil
    @Shown open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic
    @Shown open var hidesBackButton: Bool = false
    @Shown open var leftBarButtonItems: [UIBarButtonItem]? = nil
    /// From the edge inwards.
    @Shown open var rightBarButtonItems: [UIBarButtonItem]? = nil
    @Shown open var searchController: UISearchController? = nil
    @Shown open var hidesSearchBarWhenScrolling: Bool = true
    @Undrawn("backButtonTitle") open var backButtonTitle: String? = nil
    @Undrawn("backBarButtonItem") open var backBarButtonItem: UIBarButtonItem? = nil

    @Undrawn("backButtonDisplayMode") open var backButtonDisplayMode: BackButtonDisplayMode = .default
    @Undrawn("prompt") open var prompt: String? = nil
    @Undrawn("standardAppearance") open var standardAppearance: UINavigationBarAppearance? = nil
    @Undrawn("scrollEdgeAppearance") open var scrollEdgeAppearance: UINavigationBarAppearance? = nil

    open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
    open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }

    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }

    open func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
}

open class UIBarItem: _BarContent {
    @Shown open var title: String? = nil
    @Shown open var image: UIImage? = nil
    @Shown open var isEnabled: Bool = true
    @Shown open var accessibilityLabel: String? = nil
    /// `tag` has no effect on the picture.
    open var tag: Int = 0

    public override required init() {}

    /// What is set on it is reported. `containers` has no effect.
    public static func appearance(whenContainedInInstancesOf containers: [AnyClass] = []) -> Self {
        Fidelity.ignore("\(Self.self).appearance()", lasts: true)
        return Self()
    }

    /// `attributes` and `state` have no effect but a report.
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        Fidelity.ignore("\(Self.self).setTitleTextAttributes", lasts: true)
    }
}

open class UITabBarItem: UIBarItem {
    @Shown open var selectedImage: UIImage? = nil
    @Shown open var badgeValue: String? = nil
    @Undrawn("badgeColor") open var badgeColor: UIColor? = nil

    public convenience init(title: String?, image: UIImage?, tag: Int = 0, selectedImage: UIImage? = nil) {
        self.init()
        (self.title, self.image, self.tag, self.selectedImage) = (title, image, tag, selectedImage)
    }
}

open class UIBarButtonItem: UIBarItem {
    public enum Style: Sendable { case plain, done, prominent }

    public enum SystemItem: String, Sendable {
        case done = "Done"
        case cancel = "Cancel"
        case edit = "Edit"
        case save = "Save"
        case undo = "Undo"
        case redo = "Redo"
        case add = "plus"
        case compose = "square.and.pencil"
        case reply = "arrowshape.turn.up.left"
        case action = "square.and.arrow.up"
        case organize = "folder"
        case bookmarks = "book"
        case search = "magnifyingglass"
        case refresh = "arrow.clockwise"
        case stop = "xmark"
        case camera = "camera"
        case trash = "trash"
        case play = "play.fill"
        case pause = "pause.fill"
        case rewind = "backward.fill"
        case fastForward = "forward.fill"
        case close = "xmark.circle.fill"
        case flexibleSpace, fixedSpace
    }

    @Shown open var style: Style = .plain
    @Shown open var tintColor: UIColor? = nil
    @Shown open var customView: UIView? = nil
    @Shown open var width: CGFloat = 0
    @Shown open var menu: UIMenu? = nil
    open weak var target: AnyObject?
    open var action: Selector?
    open var primaryAction: UIAction?
    package private(set) var systemItem: SystemItem?

    public convenience init(title: String? = nil, image: UIImage? = nil, style: Style, target: Any?, action: Selector?)
    {
        self.init()
        (self.title, self.image, self.style) = (title, image, style)
        (self.target, self.action) = (target.map { $0 as AnyObject }, action)
    }

    public convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
        self.init(style: item == .done || item == .save ? .done : .plain, target: target, action: action)
        systemItem = item
    }

    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
        self.init(barButtonSystemItem: systemItem, target: nil, action: nil)
        (self.primaryAction, self.menu) = (primaryAction, menu)
    }

    public convenience init(title: String? = nil, image: UIImage? = nil, menu: UIMenu?) {
        self.init(title: title, image: image, primaryAction: nil, menu: menu)
    }

    public convenience init(title: String? = nil, image: UIImage? = nil, primaryAction: UIAction?, menu: UIMenu? = nil)
    {
        self.init(
            title: title ?? primaryAction?.title, image: image ?? primaryAction?.image, style: .plain, target: nil,
            action: nil)
        (self.primaryAction, self.menu) = (primaryAction, menu)
    }

    public convenience init(customView: UIView) {
        self.init()
        self.customView = customView
    }

    public static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    public static func fixedSpace(_ width: CGFloat = 0) -> UIBarButtonItem {
        let item = UIBarButtonItem(systemItem: .fixedSpace)
        item.width = width
        return item
    }

    package func press() {
        primaryAction?.perform(from: self)
        action?.send(to: target, with: self)
    }
}

@MainActor @preconcurrency
public protocol UISearchResultsUpdating: NSObjectProtocol {
    func updateSearchResults(for searchController: UISearchController)
}

/// `obscuresBackgroundDuringPresentation` and `hidesNavigationBarDuringPresentation` have no effect at rest.
open class UISearchController: UIViewController {
    public let searchBar: UISearchBar = UISearchBar()
    open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
    open var obscuresBackgroundDuringPresentation: Bool = false
    open var hidesNavigationBarDuringPresentation: Bool = true
    open var isActive: Bool = false

    public convenience init(searchResultsController: UIViewController?) {
        self.init()
        if searchResultsController != nil { Fidelity.ignore("UISearchController.searchResultsController", lasts: true) }
    }
}
