import Foundation
import Platform

/// `selectionStyle`, `selected` and `animated` have no effect: no row stays lit.
open class UITableViewCell: UIView, ListedCell {
    public enum CellStyle: Sendable { case `default`, value1, value2, subtitle }
    public enum AccessoryType: Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }
    public enum SeparatorStyle: Sendable { case none, singleLine }
    public enum SelectionStyle: Sendable { case none, blue, gray, `default` }
    public enum EditingStyle: Sendable { case none, delete, insert }

    @Shown open var accessoryType: AccessoryType = .none
    @Shown open var accessoryView: UIView? = nil
    @Shown open var contentConfiguration: (any UIContentConfiguration)? = nil
    open var selectionStyle: SelectionStyle = .default
    /// It has no effect: no row stays lit.
    open var selectedBackgroundView: UIView?
    @Undrawn("backgroundView") open var backgroundView: UIView? = nil
    open var backgroundConfiguration: UIBackgroundConfiguration? { didSet { backgroundConfiguration?.apply(to: self) } }
    public internal(set) var reuseIdentifier: String?
    public let contentView: UIView = UIView()
    public let textLabel: UILabel? = UILabel()
    public let detailTextLabel: UILabel?
    public let imageView: UIImageView? = UIImageView()
    /// The table that is drawn again when it changes.
    weak var table: UITableView?
    private let style: CellStyle

    public init(style: CellStyle, reuseIdentifier: String?) {
        (self.style, self.reuseIdentifier, detailTextLabel) = (
            style, reuseIdentifier, style == .default ? nil : UILabel()
        )
        super.init(frame: CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: 44))
        (contentView.frame, contentView.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
        contentView.layoutMargins = UIEdgeInsets(top: 11, left: 16, bottom: 11, right: 16)
        if style == .subtitle {
            detailTextLabel?.font = .systemFont(ofSize: 12)
        } else {
            detailTextLabel?.textColor = .secondaryLabel
        }
        addSubview(contentView)
    }

    /// `frame` has no effect: its table sets that.
    public override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }

    public required init?(coder: NSCoder) {
        (style, detailTextLabel) = (.default, nil)
        super.init(coder: coder)
    }

    open func prepareForReuse() {}
    open func setSelected(_ selected: Bool, animated: Bool) {}

    public func defaultContentConfiguration() -> UIListContentConfiguration {
        style == .value1 || style == .value2 ? .valueCell() : .cell()
    }

    /// Its own, or one that says what its labels do.
    package var shownConfiguration: (any UIContentConfiguration)? {
        guard contentConfiguration == nil, textLabel?.text != nil || imageView?.image != nil else {
            return contentConfiguration
        }
        func properties(of label: UILabel?) -> UIListContentConfiguration.TextProperties {
            .init(font: label?.font, color: label?.textColor, numberOfLines: label?.numberOfLines ?? 1)
        }
        var own = defaultContentConfiguration()
        (own.text, own.secondaryText, own.image) = (textLabel?.text, detailTextLabel?.text, imageView?.image)
        (own.textProperties, own.secondaryTextProperties) = (properties(of: textLabel), properties(of: detailTextLabel))
        own.imageProperties.tintColor = imageView?.ownTint
        return own
    }

    package var shownAccessories: [UICellAccessory] {
        if let accessoryView { return [UICellAccessory(kind: .view(accessoryView))] }
        return switch accessoryType {
        case .none: []
        case .checkmark: [.checkmark()]
        case .detailButton: [.detail()]
        case .disclosureIndicator: [.disclosureIndicator()]
        case .detailDisclosureButton: [.detail(), .disclosureIndicator()]
        }
    }

    package override func didChange(_ name: String?) {
        super.didChange(name)
        table?.didChange(nil)
    }

    /// Since iOS 16 a list is no table, so the appearance proxy does nothing there either.
    override func reportIgnored(_ name: String) { if !isProxy { super.reportIgnored(name) } }
}

open class UITableViewHeaderFooterView: UIView {
    @Undrawn("backgroundView") open var backgroundView: UIView? = nil
    override func reportIgnored(_ name: String) { if !isProxy { super.reportIgnored(name) } }
}
