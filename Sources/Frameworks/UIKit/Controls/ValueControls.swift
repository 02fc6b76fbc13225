import Foundation
import Platform

open class UISwitch: UIControl {
    @Shown open var isOn: Bool = false
    @Shown("onTintColor") open var onTintColor: UIColor? = nil
    @Undrawn("thumbTintColor") open var thumbTintColor: UIColor? = nil

    /// `animated` has no effect on where the thumb comes to rest.
    open func setOn(_ on: Bool, animated: Bool) { isOn = on }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: look.controls.switchWidthInLayout, height: look.controls.switchSize.height)
    }
}

open class UISlider: UIControl {
    @Shown open var value: Float = 0
    @Shown open var minimumValue: Float = 0
    @Shown open var maximumValue: Float = 1
    @Shown("minimumTrackTintColor") open var minimumTrackTintColor: UIColor? = nil
    @Undrawn("maximumTrackTintColor") open var maximumTrackTintColor: UIColor? = nil
    @Undrawn("thumbTintColor") open var thumbTintColor: UIColor? = nil
    open var isContinuous: Bool = true

    /// `animated` has no effect on where the thumb comes to rest.
    open func setValue(_ value: Float, animated: Bool) { self.value = value }
    open func setThumbImage(_ image: UIImage?, for state: State) { reportIgnored("setThumbImage") }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: look.controls.sliderHeight)
    }
}

open class UIStepper: UIControl {
    @Shown open var value: Double = 0
    @Shown open var minimumValue: Double = 0
    @Shown open var maximumValue: Double = 100
    @Shown open var stepValue: Double = 1
    @Undrawn("wraps") open var wraps: Bool = false

    open override var intrinsicContentSize: CGSize {
        CGSize(width: 2 * look.controls.stepperHalf.width, height: look.controls.stepperHalf.height)
    }
}

open class UISegmentedControl: UIControl {
    public static let noSegment: Int = -1

    @Shown open var selectedSegmentIndex: Int = -1
    @Shown("selectedSegmentTintColor") open var selectedSegmentTintColor: UIColor? = nil
    @Undrawn("apportionsSegmentWidthsByContent") open var apportionsSegmentWidthsByContent: Bool = false
    /// Strings and images.
    @Shown package var items: [Any] = []
    private var titleAttributes: [State: [NSAttributedString.Key: Any]] = [:]

    public convenience init(items: [Any]?) {
        self.init(frame: .zero)
        self.items = items ?? []
    }

    open var numberOfSegments: Int { items.count }

    /// `animated` has no effect on the control at rest.
    open func insertSegment(withTitle title: String?, at index: Int, animated: Bool) {
        items.insert(title ?? "", at: min(max(index, 0), items.count))
    }
    /// `animated` has no effect on the control at rest.
    open func insertSegment(with image: UIImage?, at index: Int, animated: Bool) {
        items.insert(image ?? "", at: min(max(index, 0), items.count))
    }
    /// `animated` has no effect on the control at rest.
    open func removeSegment(at index: Int, animated: Bool) {
        if items.indices.contains(index) { items.remove(at: index) }
    }
    open func setImage(_ image: UIImage?, forSegmentAt index: Int) { items[index] = image ?? "" }
    open func removeAllSegments() { items = [] }
    open func titleForSegment(at index: Int) -> String? { items[index] as? String }
    open func setTitle(_ title: String?, forSegmentAt index: Int) { items[index] = title ?? "" }
    open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { titleAttributes[state] }

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        titleAttributes[state] = attributes
        didChange("titleTextAttributes")
    }

    open override var intrinsicContentSize: CGSize { UIKitHost.current.measureFace(self, nil) }
}

open class UIPageControl: UIControl {
    public enum BackgroundStyle: Sendable { case automatic, prominent, minimal }

    @Shown open var numberOfPages: Int = 0
    @Shown open var currentPage: Int = 0
    @Shown open var hidesForSinglePage: Bool = false
    @Shown("preferredIndicatorImage") open var preferredIndicatorImage: UIImage? = nil
    @Shown("preferredIndicatorImage") open var preferredCurrentPageIndicatorImage: UIImage? = nil
    /// It has no effect: a page is chosen by its dot.
    open var allowsContinuousInteraction: Bool = true
    @Shown private var images: [Int: UIImage] = [:]
    @Shown private var currentImages: [Int: UIImage] = [:]

    open func indicatorImage(forPage page: Int) -> UIImage? { images[page] }
    open func setIndicatorImage(_ image: UIImage?, forPage page: Int) { images[page] = image }
    open func setCurrentPageIndicatorImage(_ image: UIImage?, forPage page: Int) { currentImages[page] = image }

    /// Nil for a dot.
    package func shownImage(forPage page: Int) -> UIImage? {
        (page == currentPage ? currentImages[page] ?? preferredCurrentPageIndicatorImage : nil) ?? images[page]
            ?? preferredIndicatorImage
    }
    @Shown open var backgroundStyle: BackgroundStyle = .automatic
    @Shown("pageIndicatorTintColor") open var pageIndicatorTintColor: UIColor? = nil
    @Shown("pageIndicatorTintColor") open var currentPageIndicatorTintColor: UIColor? = nil

    open override var intrinsicContentSize: CGSize { UIKitHost.current.measureFace(self, nil) }
}

public enum UIDatePickerStyle: Sendable { case automatic, wheels, compact, inline }

open class UIDatePicker: UIControl {
    public enum Mode: Sendable { case time, date, dateAndTime }

    @Shown open var date: Date = Date()
    @Shown open var minimumDate: Date? = nil
    @Shown open var maximumDate: Date? = nil
    @Shown open var datePickerMode: Mode = .dateAndTime
    @Shown open var preferredDatePickerStyle: UIDatePickerStyle = .automatic
    @Shown open var locale: Locale? = nil
    @Shown open var calendar: Calendar! = nil
    @Shown open var timeZone: TimeZone? = nil
    @Undrawn("minuteInterval") open var minuteInterval: Int = 1

    /// `animated` has no effect on the picker at rest.
    open func setDate(_ date: Date, animated: Bool) { self.date = date }

    open override var intrinsicContentSize: CGSize { UIKitHost.current.measureFace(self, nil) }
}
