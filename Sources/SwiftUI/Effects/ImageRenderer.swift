/// Draws a view into an image, at its ideal size unless another is proposed.
@MainActor @preconcurrency
public final class ImageRenderer<Content: View> {
    public var content: Content
    public var proposedSize: ProposedViewSize = .unspecified
    public var scale: CGFloat = 1
    public var isOpaque: Bool = false

    public init(content: Content) {
        self.content = content
    }

    /// Nil before any scene is shown, and for a view without a size.
    public var uiImage: UIImage? {
        guard let host = ViewHost.all.first else { return nil }
        var environment = EnvironmentValues()
        (environment.typesetter, environment.displayScale) = (host.environment.typesetter, scale)
        let tree = DetachedTree(content, host: host, environment: environment)
        let frame = CGRect(origin: .zero, size: tree.size(for: proposedSize))
        let backdrop: DisplayList = isOpaque ? [.fill(Path(frame), .color(.black), FillStyle())] : []
        guard let data = UIKitHost.encodePicture(backdrop + tree.displayList(in: frame), frame.size, scale) else {
            if !frame.isEmpty { Fidelity.approximate("ImageRenderer") }
            return nil
        }
        return UIImage(data: data, scale: scale)
    }
}
