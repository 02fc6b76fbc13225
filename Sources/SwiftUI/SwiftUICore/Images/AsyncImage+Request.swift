// `URLRequest` is in a module that is slow to load, so these take it by what it shows of itself.
extension AsyncImage {
    public init(
        request: (any CustomReflectable)?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.init(url: Self.url(of: request), scale: scale, transaction: transaction, content: content)
    }

    public init<I: View, P: View>(
        request: (any CustomReflectable)?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
        @ViewBuilder placeholder: @escaping () -> P
    ) where Content == AnyView {
        self.init(url: Self.url(of: request), scale: scale, content: content, placeholder: placeholder)
    }

    public init(request: any CustomReflectable, scale: CGFloat = 1) where Content == AnyView {
        self.init(url: Self.url(of: request), scale: scale)
    }

    private static func url(of request: (any CustomReflectable)?) -> URL? {
        let fields = request?.customMirror
        if (fields?.descendant("allHTTPHeaderFields") as? [String: String])?.isEmpty == false {
            Fidelity.ignore("the headers of an AsyncImage's request")
        }
        return fields?.descendant("url") as? URL
    }
}
