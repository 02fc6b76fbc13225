import Foundation
import Platform

open class UIStackView: UIView {
    public enum Distribution: Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    public enum Alignment: Sendable {
        case fill, leading, center, trailing, firstBaseline, lastBaseline

        public static let top: Alignment = .leading
        public static let bottom: Alignment = .trailing
    }

    @Shown open var axis: NSLayoutConstraint.Axis = .horizontal
    @Shown open var distribution: Distribution = .fill
    @Shown open var alignment: Alignment = .fill
    @Shown open var spacing: CGFloat = 0
    @Shown open var isLayoutMarginsRelativeArrangement: Bool = false
    @Shown public private(set) var arrangedSubviews: [UIView] = []
    @Shown private var customSpacings: [ObjectIdentifier: CGFloat] = [:]
    /// Between the views, where they are spread out.
    private var gaps: [UILayoutGuide] = []

    public override init(frame: CGRect) { super.init(frame: frame) }
    /// `coder` has no effect: there are no storyboards.
    public required init(coder: NSCoder) { super.init(frame: .zero) }

    public convenience init(arrangedSubviews: [UIView]) {
        self.init(frame: .zero)
        for view in arrangedSubviews { addArrangedSubview(view) }
    }

    open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: .max) }
    open func removeArrangedSubview(_ view: UIView) { arrangedSubviews.removeAll { $0 === view } }
    open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {
        customSpacings[ObjectIdentifier(view)] = spacing
    }

    open func insertArrangedSubview(_ view: UIView, at index: Int) {
        removeArrangedSubview(view)
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        arrangedSubviews.insert(view, at: min(max(index, 0), arrangedSubviews.count))
    }

    func prepareGuides() {
        _ = layoutMarginsGuide
        while gaps.count < arrangedSubviews.count {
            gaps.append(UILayoutGuide())
            addLayoutGuide(gaps[gaps.count - 1])
        }
    }

    /// The constraints that place its views.
    var arrangement: [NSLayoutConstraint] {
        typealias Side = NSLayoutConstraint.Attribute
        let sides: [[Side]] = [[.left, .right, .width, .centerX], [.top, .bottom, .height, .centerY]]
        let (along, across, shown) = (
            sides[axis.rawValue], sides[1 - axis.rawValue], arrangedSubviews.filter { !$0.isHidden }
        )
        guard let first = shown.first, let last = shown.last else { return [] }
        let box: AnyObject = isLayoutMarginsRelativeArrangement ? layoutMarginsGuide : self
        var all: [NSLayoutConstraint] = []
        func relate(
            _ item: AnyObject, _ side: Side, _ relation: NSLayoutConstraint.Relation = .equal, _ other: AnyObject,
            _ otherSide: Side? = nil, times: CGFloat = 1, plus: CGFloat = 0
        ) {
            all.append(
                NSLayoutConstraint(
                    item: item, attribute: side, relatedBy: relation, toItem: other, attribute: otherSide ?? side,
                    multiplier: times, constant: plus))
        }
        func length(_ view: UIView) -> CGFloat {
            max(1, axis == .horizontal ? view.intrinsicContentSize.width : view.intrinsicContentSize.height)
        }
        relate(first, along[0], .equal, box)
        relate(last, along[1], .equal, box)
        let isSpread = distribution == .equalSpacing || distribution == .equalCentering
        for (index, (before, after)) in zip(shown, shown.dropFirst()).enumerated() {
            relate(
                after, along[0], isSpread ? .greaterThanOrEqual : .equal, before, along[1],
                plus: customSpacings[ObjectIdentifier(before)] ?? spacing)
            if distribution == .fillEqually { relate(after, along[2], .equal, first) }
            if distribution == .fillProportionally {
                relate(after, along[2], .equal, first, times: length(after) / length(first))
            }
            guard isSpread else { continue }
            relate(gaps[index], along[0], .equal, before, distribution == .equalSpacing ? along[1] : along[3])
            relate(gaps[index], along[1], .equal, after, distribution == .equalSpacing ? along[0] : along[3])
            relate(gaps[index], along[2], .equal, gaps[0])
        }
        for view in shown {
            relate(view, across[0], alignment == .fill || alignment == .leading ? .equal : .greaterThanOrEqual, box)
            relate(view, across[1], alignment == .fill || alignment == .trailing ? .equal : .lessThanOrEqual, box)
            if alignment == .center { relate(view, across[3], .equal, box) }
            if alignment == .firstBaseline || alignment == .lastBaseline {
                relate(view, alignment == .firstBaseline ? .firstBaseline : .lastBaseline, .equal, first)
            }
        }
        return all
    }
}
