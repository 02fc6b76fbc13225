/// A root view, and the pages that are pushed over it.
public struct NavigationStack<Data, Root: View>: View {
    private let path: Binding<[AnyHashable]>?
    private let root: Root

    public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
        path = nil
        self.root = root()
    }

    public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
        self.path = path.values
        self.root = root()
    }

    public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
        self.path = Binding {
            path.wrappedValue.map { AnyHashable($0) }
        } set: { values in
            let typed = values.compactMap { $0.base as? Data.Element }
            guard typed.count == values.count else {
                return Fidelity.warn(
                    "A NavigationLink's value is not a \(Data.Element.self), as its stack's path needs.")
            }
            path.wrappedValue = Data(typed)
        }
        self.root = root()
    }

    public var body: some View {
        PageStackView(path: path, root: root, joinsOuterStack: true)
    }
}

/// The older navigation container. An iPhone shows only the first of its columns.
public struct NavigationView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View {
        let firstColumn = SubviewReader(content) { columns in Borrowed(columns.prefix(1)) }
        PageStackView(path: nil, root: firstColumn, joinsOuterStack: false).onUpdate { _, environment in
            guard environment.horizontalSizeClass == .regular,
                environment[nearest: StackNavigationViewStyle.self] == nil
            else { return }
            Fidelity.approximate("NavigationView in a regular width")
        }
    }
}

public protocol NavigationViewStyle {}

public struct StackNavigationViewStyle: NavigationViewStyle, Equatable {
    public init() {}
}

public struct ColumnNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

public typealias DefaultNavigationViewStyle = ColumnNavigationViewStyle
public typealias DoubleColumnNavigationViewStyle = ColumnNavigationViewStyle

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    public static var stack: Self { Self() }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
    public static var automatic: Self { Self() }
    public static var columns: Self { Self() }
}

extension View {
    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
        changingEnvironment(named: "navigationViewStyle") {
            $0[nearest: StackNavigationViewStyle.self] = style as? StackNavigationViewStyle
        }
    }
}
