@MainActor @preconcurrency
public protocol UIViewRepresentable: View {
    associatedtype UIViewType: UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ uiView: UIViewType, context: Context)
    static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
    func makeCoordinator() -> Coordinator
    func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
}

@MainActor @preconcurrency
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
    public let environment: EnvironmentValues

    public var transaction: Transaction { Transaction() }
}

extension UIViewRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

extension UIViewRepresentable {
    public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}
    public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }

    public var body: some View {
        Represented<UIViewType, Coordinator>(
            makeCoordinator: { makeCoordinator() },
            make: { makeUIView(context: Context(coordinator: $0, environment: $1)) },
            update: { updateUIView($0, context: Context(coordinator: $1, environment: $2)) },
            measure: { sizeThatFits($3, uiView: $0, context: Context(coordinator: $1, environment: $2)) },
            dismantle: { Self.dismantleUIView($0, coordinator: $1) })
    }
}
