import Platform

/// The classes that a table or a collection makes its cells from. None is used twice.
@MainActor
struct CellRegistry {
    private var classes: [String: AnyClass] = [:]

    mutating func register(_ type: AnyClass?, as identifier: String) { classes[identifier] = type }

    func cell<Cell: UIView>(for identifier: String) -> Cell? {
        (classes[identifier] as? UIView.Type)?.makeByFrame() as? Cell
    }

    func requiredCell<Cell: UIView>(for identifier: String) -> Cell {
        guard let cell: Cell = cell(for: identifier) else {
            fatalError("unable to dequeue a cell with identifier \(identifier): a class must be registered for it")
        }
        return cell
    }
}

extension UIView {
    // Swift calls only `required` initialisers on a class that is known at run time alone, and scenes do not mark this
    // one so. A convenience initialiser is compiled as a class's function, which is how the second line names it.
    @_silgen_name("swift_preview_make_view") @usableFromInline
    convenience init(_byFrame: Void = ()) { self.init(frame: .zero) }
    @_silgen_name("swift_preview_make_view")
    static func makeByFrame() -> UIView
}
