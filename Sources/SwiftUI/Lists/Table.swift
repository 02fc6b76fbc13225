/// Rows of values in columns. An iPhone shows the first column alone, as a plain list.
public struct Table<Value: Identifiable>: View {
    private let rows: any View
    private let columns: [TableColumn<Value>]
    private let selection: ListSelection.Source?

    private init(_ rows: any View, _ columns: [TableColumn<Value>], _ selection: ListSelection.Source?) {
        (self.rows, self.columns, self.selection) = (rows, columns, selection)
    }

    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>? = nil,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.init(ForEach(data, content: TableRow.init), columns(), selection.map(ListSelection.Source.init(single:)))
    }

    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.init(ForEach(data, content: TableRow.init), columns(), ListSelection.Source(multiple: selection))
    }

    public init(
        of valueType: Value.Type = Value.self, selection: Binding<Value.ID?>? = nil,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>],
        @ViewBuilder rows: () -> some View
    ) {
        self.init(rows(), columns(), selection.map(ListSelection.Source.init(single:)))
    }

    public init(
        of valueType: Value.Type = Value.self, selection: Binding<Set<Value.ID>>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>],
        @ViewBuilder rows: () -> some View
    ) {
        self.init(rows(), columns(), ListSelection.Source(multiple: selection))
    }

    public var body: some View {
        ListBody(content: rows, source: selection, kind: .plain)
            .changingEnvironment(named: nil) { $0[nearest: TableColumn<Value>.self] = columns.first }
            .approximatingOnPad("Table")
    }
}

@MainActor @preconcurrency
public struct TableColumn<Value> {
    fileprivate let cell: (Value) -> any View

    public init(_ title: String, @ViewBuilder content: @escaping (Value) -> some View) {
        cell = content
    }

    public init(_ title: String, value: KeyPath<Value, String>) {
        cell = { Text($0[keyPath: value]) }
    }

    public init<V>(_ title: String, value: KeyPath<Value, V>, @ViewBuilder content: @escaping (Value) -> some View) {
        cell = content
    }

    /// Has no effect: the only column takes the whole width.
    public func width(_ width: CGFloat? = nil) -> TableColumn { self }

    /// Has no effect: the only column takes the whole width.
    public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> TableColumn { self }
}

@resultBuilder
public struct TableColumnBuilder<Value> {
    public static func buildExpression(_ column: TableColumn<Value>) -> [TableColumn<Value>] { [column] }

    public static func buildBlock(_ columns: [TableColumn<Value>]...) -> [TableColumn<Value>] {
        Array(columns.joined())
    }

    public static func buildOptional(_ columns: [TableColumn<Value>]?) -> [TableColumn<Value>] { columns ?? [] }

    public static func buildEither(first: [TableColumn<Value>]) -> [TableColumn<Value>] { first }

    public static func buildEither(second: [TableColumn<Value>]) -> [TableColumn<Value>] { second }
}

public struct TableRow<Value: Identifiable>: View {
    private let value: Value
    @Environment(nearest: TableColumn<Value>.self) private var column: TableColumn<Value>?

    public init(_ value: Value) {
        self.value = value
    }

    public var body: some View {
        HStack { column.map { _ControlPart($0.cell(value)) } }.tag(value.id)
    }
}

public struct DisclosureTableRow<Value: Identifiable, Content: View>: View {
    private let value: Value
    private let content: Content

    public init(_ value: Value, @ViewBuilder content: () -> Content) {
        self.value = value
        self.content = content()
    }

    public var body: some View {
        DisclosureGroup(content: { content }, label: { TableRow(value) })
    }
}

public enum TableStyle: Sendable {
    case automatic, inset
}

extension View {
    /// Has no effect: the styles look alike on an iPhone.
    public func tableStyle(_ style: TableStyle) -> some View { self }
}
