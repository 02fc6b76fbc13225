import Foundation
import Platform

/// Its requirements have no effect unless they are implemented.
@MainActor @preconcurrency
public protocol UITableViewDataSource: NSObjectProtocol {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
    func numberOfSections(in tableView: UITableView) -> Int
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?
    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?
}

extension UITableViewDataSource {
    public func numberOfSections(in tableView: UITableView) -> Int { 1 }
    public func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
    public func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
}

public protocol UITableViewDataSourcePrefetching: NSObjectProtocol {}

/// Its requirements have no effect unless they are implemented.
public protocol UITableViewDelegate: UIScrollViewDelegate {
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat
    func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)
    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?
    func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
}

extension UITableViewDelegate {
    public func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    public func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    public func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
    public func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.rowHeight
    }
    public func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath) {}
    public func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? { nil }
}

/// A `List` shows it. Any change of rows reloads them all.
///
/// `estimatedRowHeight`, `prefetchDataSource`, `indexPath`, `indexPaths`, `sections`, `animation` and `animated` have no effect at rest.
open class UITableView: UIScrollView {
    public enum Style: Sendable { case plain, grouped, insetGrouped }
    public enum RowAnimation: Sendable { case fade, right, left, top, bottom, none, middle, automatic }

    public nonisolated static let automaticDimension: CGFloat = -1

    public let style: Style
    @Shown open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    @Shown open var separatorColor: UIColor? = nil
    @Shown open var rowHeight: CGFloat = UITableView.automaticDimension
    @Shown open var allowsSelection: Bool = true
    @Undrawn("separatorInset") open var separatorInset: UIEdgeInsets = .zero
    @Undrawn("tableHeaderView") open var tableHeaderView: UIView? = nil
    @Undrawn("sectionHeaderTopPadding") open var sectionHeaderTopPadding: CGFloat = 0
    @Undrawn("backgroundView") open var backgroundView: UIView? = nil
    @Undrawn("sectionIndexColor") open var sectionIndexColor: UIColor? = nil
    @Undrawn("sectionHeaderHeight") open var sectionHeaderHeight: CGFloat = UITableView.automaticDimension
    @Undrawn("sectionFooterHeight") open var sectionFooterHeight: CGFloat = 0
    open var tableFooterView: UIView? {
        didSet { if tableFooterView?.frame.isEmpty == false { reportIgnored("tableFooterView") } }
    }
    open var estimatedRowHeight: CGFloat = UITableView.automaticDimension
    open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
    open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)?
    private var registry: CellRegistry = CellRegistry()
    private var cells: [IndexPath: UITableViewCell] = [:]

    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

    public required init?(coder: NSCoder) {
        style = .plain
        super.init(coder: coder)
    }

    open var numberOfSections: Int { max(0, dataSource?.numberOfSections(in: self) ?? 0) }

    open func numberOfRows(inSection section: Int) -> Int {
        max(0, dataSource?.tableView(self, numberOfRowsInSection: section) ?? 0)
    }
    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { cells[indexPath] }
    open func indexPath(for cell: UITableViewCell) -> IndexPath? { cells.first { $1 === cell }?.key }
    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        registry.register(cellClass, as: identifier)
    }

    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        let cell: UITableViewCell? = registry.cell(for: identifier)
        cell?.reuseIdentifier = identifier
        return cell
    }

    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        dequeueReusableCell(withIdentifier: identifier) ?? registry.requiredCell(for: identifier)
    }

    open func reloadData() {
        cells = [:]
        didChange(nil)
    }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        updates?()
        completion?(true)
    }

    open func beginUpdates() {}
    open func endUpdates() { didChange(nil) }
    open func deselectRow(at indexPath: IndexPath, animated: Bool) {}
    open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) { reloadData() }
    open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) { reloadData() }
    open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) { reloadData() }
    open func insertSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
    open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
    open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }

    package var rowDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }

    /// The data source is asked once for each row that is shown.
    package func shownCell(at path: IndexPath) -> UITableViewCell? {
        if let known = cells[path] { return known }
        guard let cell = dataSource?.tableView(self, cellForRowAt: path) else { return nil }
        rowDelegate?.tableView(self, willDisplay: cell, forRowAt: path)
        (cells[path], cell.table) = (cell, self)
        return cell
    }

    /// Since iOS 16 a list is no table, so the appearance proxy does nothing there either.
    override func reportIgnored(_ name: String) { if !isProxy { super.reportIgnored(name) } }
}

/// Its methods have no effect unless they are overridden.
open class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate {
    private var style: UITableView.Style = .plain

    public init(style: UITableView.Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var tableView: UITableView! {
        get { view as? UITableView }
        set { (view, newValue.dataSource, newValue.delegate) = (newValue, self, self) }
    }

    open var refreshControl: UIRefreshControl? {
        get { tableView.refreshControl }
        set { tableView.refreshControl = newValue }
    }

    open func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    open func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    open override func loadView() { tableView = UITableView(frame: UIScreen.main.bounds, style: style) }

    open func numberOfSections(in tableView: UITableView) -> Int { 1 }
    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell()
    }
    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
    open func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? { nil }
    open func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
    open func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.rowHeight
    }
    open func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath) {}
}
