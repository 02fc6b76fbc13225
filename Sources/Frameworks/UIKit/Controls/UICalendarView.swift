import Foundation
import Platform

public protocol UICalendarViewDelegate: NSObjectProtocol {}

@MainActor @preconcurrency
public protocol UICalendarSelectionSingleDateDelegate: NSObjectProtocol {
    func dateSelection(_ selection: UICalendarSelectionSingleDate, didSelectDate dateComponents: DateComponents?)
}

@MainActor @preconcurrency
open class UICalendarSelectionSingleDate: NSObject {
    public private(set) weak var delegate: (any UICalendarSelectionSingleDateDelegate)?
    open var selectedDate: DateComponents? { didSet { view?.didChange(nil) } }
    fileprivate weak var view: UIView?

    public init(delegate: (any UICalendarSelectionSingleDateDelegate)?) { self.delegate = delegate }

    /// `animated` has no effect at rest.
    open func setSelected(_ date: DateComponents?, animated: Bool) { selectedDate = date }
}

/// A graphical `DatePicker` shows it, which always has a day selected and marks no other.
open class UICalendarView: UIView {
    public enum DecorationSize: Sendable { case small, medium, large }

    /// Reported as "the decorations of a UICalendarView".
    public struct Decoration {
        public static func `default`(color: UIColor? = nil, size: DecorationSize = .medium) -> Self { Self() }
        public static func image(_ image: UIImage?, color: UIColor? = nil, size: DecorationSize = .medium) -> Self {
            Self()
        }
        public static func customView(_ provider: @escaping () -> UIView) -> Self { Self() }
    }

    @Shown open var calendar: Calendar = .current
    @Shown open var locale: Locale = .current
    @Shown open var timeZone: TimeZone? = nil
    @Shown open var availableDateRange: DateInterval = DateInterval(start: .distantPast, end: .distantFuture)
    @Shown open var fontDesign: UIFontDescriptor.SystemDesign = .default
    @Shown open var selectionBehavior: UICalendarSelectionSingleDate? = nil {
        didSet { selectionBehavior?.view = self }
    }
    open weak var delegate: (any UICalendarViewDelegate)? {
        didSet { Fidelity.ignore("the decorations of a UICalendarView", lasts: true) }
    }

    /// Its parameters have no effect: no decoration is drawn.
    open func reloadDecorations(forDateComponents dates: [DateComponents], animated: Bool) {}

    open override var intrinsicContentSize: CGSize { UIKitHost.current.measureFace(self, nil) }
}
