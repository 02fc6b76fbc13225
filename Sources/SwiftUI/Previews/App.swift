/// An app is never started here. Its first window can be previewed.
@MainActor @preconcurrency
public protocol App {
    associatedtype Body: Scene

    init()

    @_SceneBuilder var body: Body { get }
}

@MainActor @preconcurrency
public protocol Scene {
    associatedtype Body: Scene

    @_SceneBuilder var body: Body { get }

    /// What its first window shows.
    var _firstWindow: AnyView { get }
}

extension Scene {
    public var _firstWindow: AnyView { body._firstWindow }

    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
        WindowGroup { _firstWindow.environment(keyPath, value) }
    }

    // These concern a running app, or a platform with windows and menus.

    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some Scene {
        self
    }

    public func onChange<Value: Equatable>(of value: Value, _ action: @escaping (Value, Value) -> Void) -> some Scene {
        self
    }

    public func onChange<Value: Equatable>(of value: Value, _ action: @escaping () -> Void) -> some Scene { self }

    public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }
}

@MainActor @preconcurrency @resultBuilder
public struct _SceneBuilder {
    public static func buildBlock<First: Scene, each Other: Scene>(_ first: First, _ others: repeat each Other) -> First
    {
        first
    }
}

public struct WindowGroup<Content: View>: Scene {
    private let content: () -> Content

    public init(_ title: String = "", id: String = "", @ViewBuilder content: @escaping () -> Content) {
        self.content = content
    }

    public var body: Self { self }
    public var _firstWindow: AnyView { AnyView(content()) }
}

/// Gives an app's own state and state objects a place to live.
struct FirstWindow<Application: App>: PrimitiveView {
    let app: Application

    func _makeNode() -> _ViewNode { CompositeNode() }

    func _update(_ node: _ViewNode) {
        unsafeDowncast(node, to: CompositeNode.self).evaluate(app) { $0.body._firstWindow }
    }
}
