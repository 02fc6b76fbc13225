import Foundation
import Platform

@MainActor @preconcurrency
public protocol UISearchBarDelegate: NSObjectProtocol {
    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
    func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
    func searchBarTextDidEndEditing(_ searchBar: UISearchBar)
    func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
    func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
}

extension UISearchBarDelegate {
    public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
    public func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) {}
    public func searchBarTextDidEndEditing(_ searchBar: UISearchBar) {}
    public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {}
    public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) {}
}

open class UISearchBar: UIView, UITextInputTraits {
    public enum Style: Sendable { case `default`, prominent, minimal }

    @Shown open var text: String? = ""
    @Shown open var placeholder: String? = nil
    @Shown open var showsCancelButton: Bool = false
    @Shown open var searchBarStyle: Style = .default
    @Shown("barTintColor") open var barTintColor: UIColor? = nil
    @Shown open var backgroundImage: UIImage? = nil
    @Shown public var _traits: _TextTraits = _TextTraits(returnKeyType: .search)
    open weak var delegate: (any UISearchBarDelegate)?
    @Undrawn("scopeButtonTitles") open var scopeButtonTitles: [String]? = nil
    /// Only its font and its colours are used.
    public let searchTextField: UISearchTextField = UISearchTextField()

    open override var canBecomeFirstResponder: Bool { true }
    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: look.bars.searchFieldHeight + 20)
    }

    /// `animated` has no effect on where the field comes to rest.
    open func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }

    package override func focusDidChange() {
        if isFirstResponder {
            delegate?.searchBarTextDidBeginEditing(self)
        } else {
            delegate?.searchBarTextDidEndEditing(self)
        }
        didChange(nil)
    }
}

open class UISearchTextField: UITextField {}
