/// Opens a URL. The simulated device has no other app, so only a scene's own handler does anything.
@MainActor @preconcurrency
public struct OpenURLAction {
    public struct Result: Sendable {
        fileprivate enum Kind {
            case handled, discarded, system
        }

        fileprivate let kind: Kind

        public static let handled: Result = Result(kind: .handled)
        public static let discarded: Result = Result(kind: .discarded)
        public static let systemAction: Result = Result(kind: .system)

        /// `url` and `prefersInApp` are reported as "opening a URL".
        public static func systemAction(_ url: URL? = nil, prefersInApp: Bool = false) -> Result {
            Result(kind: .system)
        }
    }

    private let handler: (@MainActor (URL) -> Result)?

    public init(handler: @escaping @MainActor (URL) -> Result) {
        self.handler = handler
    }

    fileprivate nonisolated init() {
        handler = nil
    }

    /// `prefersInApp` is reported as "opening a URL".
    public func callAsFunction(_ url: URL, prefersInApp: Bool = false, completion: @escaping (Bool) -> Void = { _ in })
    {
        let result = handler?(url) ?? .systemAction
        if result.kind == .system { Fidelity.ignore("opening a URL") }
        completion(result.kind != .discarded)
    }
}

private enum OpenURLKey: EnvironmentKey {
    static var defaultValue: OpenURLAction { OpenURLAction() }
}

extension EnvironmentValues {
    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] }
        set { self[OpenURLKey.self] = newValue }
    }
}
