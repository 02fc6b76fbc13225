@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View {
    associatedtype UIViewControllerType: UIViewController
    associatedtype Coordinator = Void
    typealias Context = UIViewControllerRepresentableContext<Self>

    func makeUIViewController(context: Context) -> UIViewControllerType
    func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
    static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator)
    func makeCoordinator() -> Coordinator
    func sizeThatFits(_ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context) -> CGSize?
}

@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    public let coordinator: Representable.Coordinator
    public let environment: EnvironmentValues

    public var transaction: Transaction { Transaction() }
}

extension UIViewControllerRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

extension UIViewControllerRepresentable {
    public static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator) {}
    public func sizeThatFits(_ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context)
        -> CGSize?
    { nil }

    public var body: some View {
        Represented<UIViewControllerType, Coordinator>(
            makeCoordinator: { makeCoordinator() },
            make: { makeUIViewController(context: Context(coordinator: $0, environment: $1)) },
            update: { updateUIViewController($0, context: Context(coordinator: $1, environment: $2)) },
            measure: { sizeThatFits($3, uiViewController: $0, context: Context(coordinator: $1, environment: $2)) },
            dismantle: { Self.dismantleUIViewController($0, coordinator: $1) })
    }
}

/// What a `#Preview` of a UIKit view or controller is wrapped in.
public struct _UIKitPreview: View {
    private let make: @MainActor () -> UIResponder
    private let place: (file: StaticString, line: Int)

    public init(file: StaticString = #fileID, line: Int = #line, _ make: @escaping @MainActor () -> UIResponder) {
        (self.make, place) = (make, (file, line))
    }

    public var body: some View { ViewBuilder.buildExpression(content, file: place.file, line: place.line) }

    private var content: some View {
        Represented<UIResponder, Void>(
            makeCoordinator: {}, make: { _, _ in make() }, update: { _, _, _ in },
            measure: { made, _, _, _ in
                (made as? UIView).map(\.intrinsicContentSize).flatMap { min($0.width, $0.height) >= 0 ? $0 : nil }
            }, dismantle: { _, _ in }
        ).ignoresSafeArea()
    }
}

/// A preview launches no app, so the delegate is never made.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate>: DynamicProperty {
    public init(_ delegateType: DelegateType.Type = DelegateType.self) {}

    public var wrappedValue: DelegateType { _unreachable("the app's delegate") }
}
