import SwiftUI

public protocol SFSafariViewControllerDelegate: NSObjectProtocol {}

/// Its settings have no effect: a placeholder stands for it.
open class SFSafariViewController: _SystemViewController {
    public final class Configuration {
        public var entersReaderIfAvailable: Bool = false
        public var barCollapsingEnabled: Bool = true

        public init() {}
    }

    public enum DismissButtonStyle: Sendable { case done, close, cancel }

    public var preferredBarTintColor: UIColor?
    public var preferredControlTintColor: UIColor?
    public var dismissButtonStyle: DismissButtonStyle = .done
    public weak var delegate: (any SFSafariViewControllerDelegate)?

    public convenience init(url: URL, configuration: Configuration = Configuration()) { self.init() }
}
