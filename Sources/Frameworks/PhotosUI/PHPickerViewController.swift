import Photos
import SwiftUI

/// Its settings have no effect: a placeholder stands for the picker.
public struct PHPickerConfiguration: Sendable {
    public var filter: PHPickerFilter?
    public var selectionLimit: Int = 1
    public var selection: Selection = .default
    public var preferredAssetRepresentationMode: AssetRepresentationMode = .automatic

    public enum Selection: Sendable { case `default`, ordered, continuous, continuousAndOrdered }
    public enum AssetRepresentationMode: Sendable { case automatic, current, compatible }

    public init(photoLibrary: PHPhotoLibrary = .shared()) {}
}

/// None is ever picked.
public struct PHPickerResult {
    public let itemProvider: NSItemProvider
    public let assetIdentifier: String?
}

@MainActor @preconcurrency
public protocol PHPickerViewControllerDelegate: AnyObject {}

/// Its settings have no effect: a placeholder stands for it.
public final class PHPickerViewController: _SystemViewController {
    public weak var delegate: (any PHPickerViewControllerDelegate)?

    public convenience init(configuration: PHPickerConfiguration) { self.init() }
}
