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
    public enum QualityType: Sendable { case typeHigh, typeMedium, typeLow }
    public enum CameraFlashMode: Sendable { case off, auto, on }

    public var videoQuality: QualityType = .typeMedium
    public var cameraFlashMode: CameraFlashMode = .auto
    public var videoMaximumDuration: TimeInterval = 600
    public var showsCameraControls: Bool = true
    public var allowsEditing: Bool = false
    public var mediaTypes: [String] = ["public.image"]
    public weak var delegate: (any UIImagePickerControllerDelegate & UINavigationControllerDelegate)?

    /// A simulator has no camera.
    public class func isSourceTypeAvailable(_ type: SourceType) -> Bool { type != .camera }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// `UIImageWriteToSavedPhotosAlbum` has no effect: the screen shows no photo library.
public func UIImageWriteToSavedPhotosAlbum(
    _ image: UIImage, _ target: Any?, _ selector: Selector?, _ context: UnsafeMutableRawPointer?
) {}

public protocol UIDocumentPickerDelegate: NSObjectProtocol {}

/// Its settings have no effect: a placeholder stands for it.
open class UIDocumentPickerViewController: _SystemViewController {
    public weak var delegate: (any UIDocumentPickerDelegate)?
    public var allowsMultipleSelection: Bool = false
    public var shouldShowFileExtensions: Bool = false

    public convenience init(forExporting urls: [URL], asCopy: Bool = false) { self.init() }
}

public protocol UIActivityItemSource: NSObjectProtocol {}
public protocol UIColorPickerViewControllerDelegate: NSObjectProtocol {}
public protocol UIFontPickerViewControllerDelegate: NSObjectProtocol {}

/// Its settings have no effect: a placeholder stands for it.
open class UIColorPickerViewController: _SystemViewController {
    public weak var delegate: (any UIColorPickerViewControllerDelegate)?
    public var selectedColor: UIColor = .black
    public var supportsAlpha: Bool = true
}

/// Its settings have no effect: a placeholder stands for it.
open class UIFontPickerViewController: _SystemViewController {
    public weak var delegate: (any UIFontPickerViewControllerDelegate)?
    public var selectedFontDescriptor: UIFontDescriptor?
}
