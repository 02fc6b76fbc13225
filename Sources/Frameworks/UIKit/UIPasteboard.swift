/// The simulated device's own pasteboard. It holds one item, and is not the desktop's clipboard.
public final class UIPasteboard: @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    public static let changedNotification: Notification.Name = .init("UIPasteboardChangedNotification")

    public private(set) var changeCount: Int = 0
    private var item: Any? {
        didSet {
            changeCount += 1
            NotificationCenter.default.post(name: Self.changedNotification, object: self)
        }
    }

    public var string: String? {
        get { item as? String ?? url?.absoluteString }
        set { item = newValue }
    }

    public var url: URL? {
        get { item as? URL }
        set { item = newValue }
    }

    public var image: UIImage? {
        get { item as? UIImage }
        set { item = newValue }
    }

    public var strings: [String]? {
        get { string.map { [$0] } }
        set { item = newValue?.first }
    }

    public var items: [[String: Any]] {
        get { item.map { [[hasImages ? "public.png" : hasURLs ? "public.url" : "public.utf8-plain-text": $0]] } ?? [] }
        set { item = newValue.first?.min { $0.key < $1.key }?.value }
    }

    public func setValue(_ value: Any, forPasteboardType type: String) { items = [[type: value]] }

    public var hasStrings: Bool { string != nil }
    public var hasURLs: Bool { url != nil }
    public var hasImages: Bool { image != nil }
}
