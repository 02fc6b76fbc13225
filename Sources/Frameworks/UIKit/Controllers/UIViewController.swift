public enum UIModalPresentationStyle: Sendable {
    case automatic, fullScreen, pageSheet, formSheet, currentContext, overFullScreen, overCurrentContext, popover,
        custom
}
public enum UIModalTransitionStyle: Sendable { case coverVertical, crossDissolve, flipHorizontal }
public enum UIStatusBarStyle: Sendable { case `default`, lightContent, darkContent }

/// A representable shows it. Presenting one is reported by the name of its type.
///
/// `animated`, `parent`, `nibName`, `bundle`, `coder`, `modalPresentationStyle`, `modalTransitionStyle`, `isModalInPresentation` and `preferredContentSize` have no effect.
open class UIViewController: UIResponder {
    open var title: String?
    open var modalPresentationStyle: UIModalPresentationStyle = .automatic
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    open var isModalInPresentation: Bool = false
    open var preferredContentSize: CGSize = .zero
    @Undrawn("additionalSafeAreaInsets") open var additionalSafeAreaInsets: UIEdgeInsets = .zero
    public let navigationItem: UINavigationItem = UINavigationItem()
    public private(set) var viewIfLoaded: UIView?
    public private(set) weak var parent: UIViewController?
    public private(set) var children: [UIViewController] = []
    /// Closes the presentation that its representable is in.
    package var dismissal: (() -> Void)?

    public init(nibName: String?, bundle: Bundle?) {}
    public override convenience init() { self.init(nibName: nil, bundle: nil) }
    public required init?(coder: NSCoder) {}

    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded = newValue
            newValue?.controller = self
        }
    }

    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { view.overrideUserInterfaceStyle }
        set { view.overrideUserInterfaceStyle = newValue }
    }

    open override var next: UIResponder? { viewIfLoaded?.superview }
    open var isViewLoaded: Bool { viewIfLoaded != nil }
    open var traitCollection: UITraitCollection { .current }
    open var presentedViewController: UIViewController? { nil }
    open var presentingViewController: UIViewController? { nil }

    open func loadViewIfNeeded() {
        guard viewIfLoaded == nil else { return }
        loadView()
        if viewIfLoaded == nil { view = UIView() }
        viewDidLoad()
    }

    open func loadView() {
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.layoutMargins = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 16)
    }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}

    open func addChild(_ child: UIViewController) {
        child.removeFromParent()
        child.parent = self
        children.append(child)
    }

    open func removeFromParent() {
        parent?.children.removeAll { $0 === self }
        parent = nil
    }

    open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
        Fidelity.ignore("\(type(of: controller))", lasts: true)
        completion?()
    }

    open func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
        sequence(first: self, next: \.parent).lazy.compactMap(\.dismissal).first?()
        completion?()
    }
}

/// A screen that another process draws on an iPhone. A placeholder stands for it.
open class _SystemViewController: UIViewController {
    open override func loadView() {
        super.loadView()
        view.standInName = "\(type(of: self))"
    }
}

open class UIActivity: NSObject {
    public struct ActivityType: RawRepresentable, Hashable, Sendable {
        public let rawValue: String
        public static let addToReadingList: Self = Self(rawValue: "addToReadingList")
        public static let airDrop: Self = Self(rawValue: "airDrop")
        public static let assignToContact: Self = Self(rawValue: "assignToContact")
        public static let copyToPasteboard: Self = Self(rawValue: "copyToPasteboard")
        public static let mail: Self = Self(rawValue: "mail")
        public static let message: Self = Self(rawValue: "message")
        public static let openInIBooks: Self = Self(rawValue: "openInIBooks")
        public static let print: Self = Self(rawValue: "print")
        public static let saveToCameraRoll: Self = Self(rawValue: "saveToCameraRoll")
        public static let postToFacebook: Self = Self(rawValue: "postToFacebook")
        public static let postToTwitter: Self = Self(rawValue: "postToTwitter")

        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

/// Its settings have no effect: a placeholder stands for it.
open class UIActivityViewController: _SystemViewController {
    public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void

    public var excludedActivityTypes: [UIActivity.ActivityType]?
    public var completionWithItemsHandler: CompletionWithItemsHandler?

    public convenience init(activityItems: [Any], applicationActivities: [UIActivity]?) { self.init() }
}

public protocol UINavigationControllerDelegate: NSObjectProtocol {}
public protocol UIImagePickerControllerDelegate: NSObjectProtocol {}

/// Its settings have no effect: a placeholder stands for it.
open class UIImagePickerController: _SystemViewController {
    public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }
    public enum CameraCaptureMode: Sendable { case photo, video }
    public enum CameraDevice: Sendable { case rear, front }
    public enum InfoKey: Hashable, Sendable { case originalImage, editedImage, imageURL, mediaURL, mediaType }

    public var sourceType: SourceType = .photoLibrary
    public var cameraCaptureMode: CameraCaptureMode = .photo
    public var cameraDevice: CameraDevice = .rear
    public var allowsEditing: Bool = false
    public var mediaTypes: [String] = ["public.image"]
    public weak var delegate: (any UIImagePickerControllerDelegate & UINavigationControllerDelegate)?

    /// A simulator has no camera.
    public class func isSourceTypeAvailable(_ type: SourceType) -> Bool { type != .camera }
}

public final class UIAlertAction {
    public enum Style: Sendable {
        case `default`, cancel, destructive
    }

    public let title: String?

    /// `handler` and `style` have no effect: presenting a controller is reported, and never done.
    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.title = title
    }
}

public final class UIAlertController: UIViewController {
    public enum Style: Sendable {
        case actionSheet, alert
    }

    public var message: String?
    public private(set) var actions: [UIAlertAction] = []
    public private(set) var textFields: [UITextField]?

    /// `preferredStyle` has no effect: presenting a controller is reported, and never done.
    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init()
        (self.title, self.message) = (title, message)
    }

    public func addAction(_ action: UIAlertAction) { actions.append(action) }

    public func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
        let field = UITextField()
        configurationHandler?(field)
        textFields = (textFields ?? []) + [field]
    }
}

/// The simulated device has no photo library.
// swift-format-ignore: AlwaysUseLowerCamelCase
/// `UIImageWriteToSavedPhotosAlbum` has no effect: the screen shows no photo library.
public func UIImageWriteToSavedPhotosAlbum(
    _ image: UIImage, _ target: Any?, _ selector: Selector?, _ context: UnsafeMutableRawPointer?
) {}
