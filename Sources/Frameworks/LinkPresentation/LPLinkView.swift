import SwiftUI

/// It has no effect: a placeholder stands for the link's view.
open class LPLinkMetadata: NSObject, @unchecked Sendable {
    open var title: String?
    open var url: URL?
    open var originalURL: URL?
    open var iconProvider: NSItemProvider?
    open var imageProvider: NSItemProvider?
}

/// No page is loaded. Reported as "the metadata of a link".
open class LPMetadataProvider: NSObject {
    open var timeout: TimeInterval = 30
    open var shouldFetchSubresources: Bool = true

    open func startFetchingMetadata(for url: URL, completionHandler: @escaping (LPLinkMetadata?, (any Error)?) -> Void)
    { completionHandler(nil, failure) }
    open func startFetchingMetadata(for url: URL) async throws -> LPLinkMetadata { throw failure }
    open func cancel() {}

    private var failure: any Error {
        Fidelity.ignore("the metadata of a link", lasts: true)
        return URLError(.notConnectedToInternet)
    }
}

/// Its settings have no effect: a placeholder stands for it.
open class LPLinkView: UIView {
    open var metadata: LPLinkMetadata = LPLinkMetadata()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        standInName = "LPLinkView"
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience init(url: URL) { self.init(frame: .zero) }

    public convenience init(metadata: LPLinkMetadata) {
        self.init(frame: .zero)
        self.metadata = metadata
    }
}
