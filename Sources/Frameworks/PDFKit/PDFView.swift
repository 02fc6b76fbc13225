import SwiftUI

/// It has no effect: no page is read.
open class PDFDocument: NSObject {
    public override init() {}
    public init?(data: Data) {}
    public init?(url: URL) {}

    open func insert(_ page: PDFPage, at index: Int) {}
}

/// It has no effect: no page is drawn.
open class PDFPage: NSObject {
    public init?(image: UIImage) {}
}

public enum PDFDisplayMode: Sendable { case singlePage, singlePageContinuous, twoUp, twoUpContinuous }
public enum PDFDisplayDirection: Sendable { case vertical, horizontal }

/// Its settings have no effect: a placeholder stands for it.
open class PDFView: UIView {
    public var document: PDFDocument?
    public var autoScales: Bool = false
    public var displayMode: PDFDisplayMode = .singlePageContinuous
    public var displayDirection: PDFDisplayDirection = .vertical

    public override init(frame: CGRect) {
        super.init(frame: frame)
        standInName = "PDFView"
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
}
