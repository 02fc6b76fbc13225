import Foundation
import Platform

open class UICollectionReusableView: UIView {
    open func prepareForReuse() {}

    /// `layoutAttributes` has no effect unless a subclass uses it.
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let (given, estimates, cell) = (
            layoutAttributes.frame.size, layoutAttributes.estimates, self as? UICollectionViewCell
        )
        var size = given
        if cell?.contentConfiguration != nil {
            size = UIKitHost.current.measureFace(self, estimates.width ? nil : given.width)
        } else if hasConstraints {
            size = (cell.flatMap { $0.contentView.hasConstraints ? $0.contentView : nil } ?? self)
                .systemLayoutSizeFitting(
                    CGSize(width: estimates.width ? 0 : given.width, height: estimates.height ? 0 : given.height),
                    withHorizontalFittingPriority: estimates.width ? .fittingSizeLevel : .required,
                    verticalFittingPriority: estimates.height ? .fittingSizeLevel : .required)
        }
        let fitted = layoutAttributes.twin
        if estimates.width, size.width > 0 { fitted.frame.size.width = size.width }
        if estimates.height, size.height > 0 { fitted.frame.size.height = size.height }
        return fitted
    }
}

open class UICollectionViewCell: UICollectionReusableView, ListedCell {
    public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) -> Void

    @Shown open var contentConfiguration: (any UIContentConfiguration)? = nil
    open var isSelected: Bool = false { didSet { setNeedsUpdateConfiguration() } }
    open var isHighlighted: Bool = false
    open var configurationUpdateHandler: ConfigurationUpdateHandler?
    open var backgroundConfiguration: UIBackgroundConfiguration? { didSet { backgroundConfiguration?.apply(to: self) } }
    /// The collection that is drawn again when it changes, where a `List` shows that.
    weak var list: UICollectionView?

    public private(set) lazy var contentView: UIView = addFillingView()

    open var configurationState: UICellConfigurationState {
        UICellConfigurationState(isSelected: isSelected, isHighlighted: isHighlighted)
    }
    open func setNeedsUpdateConfiguration() { updateConfiguration(using: configurationState) }
    open func updateConfiguration(using state: UICellConfigurationState) { configurationUpdateHandler?(self, state) }

    /// `event` has no effect.
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard touches.contains(where: { bounds.contains($0.location(in: self)) }) else { return }
        ancestry.lazy.compactMap { $0 as? UICollectionView }.first?.select(self)
    }

    package var shownConfiguration: (any UIContentConfiguration)? { contentConfiguration }
    package var shownAccessories: [UICellAccessory] { (self as? UICollectionViewListCell)?.accessories ?? [] }

    package override func didChange(_ name: String?) {
        super.didChange(name)
        list?.didChange(nil)
    }
}

open class UICollectionViewListCell: UICollectionViewCell {
    @Shown open var accessories: [UICellAccessory] = []
    @Undrawn("indentationLevel") open var indentationLevel: Int = 0

    public func defaultContentConfiguration() -> UIListContentConfiguration { .cell() }
    public func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listCell() }
}
