import Foundation
import Platform

open class UIButton: UIControl {
    public enum ButtonType: Sendable {
        case custom, system, roundedRect, close, infoLight, infoDark, contactAdd, detailDisclosure
    }

    public struct Configuration {
        public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
        public enum Size: Sendable { case mini, small, medium, large }
        package enum Kind { case plain, gray, tinted, filled, glass, prominentGlass }

        package let kind: Kind
        public var title: String?
        public var subtitle: String?
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var showsActivityIndicator: Bool = false
        public var contentInsets: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
            top: 7, leading: 12, bottom: 7, trailing: 12)
        public var image: UIImage?
        public var imagePadding: CGFloat = 0
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        public var attributedTitle: AttributedString?
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var cornerStyle: CornerStyle = .dynamic
        public var buttonSize: Size = .medium

        public static func plain() -> Self { Self(kind: .plain) }
        public static func borderless() -> Self { Self(kind: .plain) }
        public static func gray() -> Self { Self(kind: .gray) }
        public static func bordered() -> Self { Self(kind: .gray) }
        public static func tinted() -> Self { Self(kind: .tinted) }
        public static func borderedTinted() -> Self { Self(kind: .tinted) }
        public static func filled() -> Self { Self(kind: .filled) }
        public static func borderedProminent() -> Self { Self(kind: .filled) }
        public static func glass() -> Self { Self(kind: .glass) }
        public static func prominentGlass() -> Self { Self(kind: .prominentGlass) }
    }

    @Shown open var configuration: Configuration? = nil
    @Shown open var contentEdgeInsets: UIEdgeInsets = .zero
    @Shown open var menu: UIMenu? = nil
    @Shown open var showsMenuAsPrimaryAction: Bool = false
    @Undrawn("imageEdgeInsets") open var imageEdgeInsets: UIEdgeInsets = .zero
    @Undrawn("titleEdgeInsets") open var titleEdgeInsets: UIEdgeInsets = .zero
    public private(set) var buttonType: ButtonType = .custom
    /// Only its font is used.
    public let titleLabel: UILabel? = UILabel()

    /// It has no effect at rest.
    open var adjustsImageWhenHighlighted: Bool = true
    /// It has no effect on an iPhone.
    open var isPointerInteractionEnabled: Bool = false
    @Shown private var symbolConfiguration: UIImage.SymbolConfiguration? = nil
    private var titles: [State: String] = [:]
    private var colors: [State: UIColor] = [:]
    private var images: [State: UIImage] = [:]
    private var attributedTitles: [State: NSAttributedString] = [:]
    private var backgrounds: [State: UIImage] = [:]

    public override init(frame: CGRect) {
        super.init(frame: frame)
        titleLabel?.font = .systemFont(ofSize: 18)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(type: ButtonType, primaryAction: UIAction? = nil) {
        self.init(frame: .zero)
        buttonType = type
        if type != .custom { titleLabel?.font = .systemFont(ofSize: 15) }
        let symbols: [ButtonType: String] = [
            .close: "xmark.circle.fill", .contactAdd: "plus.circle", .infoLight: "info.circle",
            .infoDark: "info.circle", .detailDisclosure: "info.circle",
        ]
        images[.normal] = primaryAction?.image ?? symbols[type].flatMap { UIImage(systemName: $0) }
        guard let primaryAction else { return }
        titles[.normal] = primaryAction.title.isEmpty ? nil : primaryAction.title
        addAction(primaryAction, for: .primaryActionTriggered)
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        self.configuration = configuration
    }

    open var currentTitle: String? { title(for: state) ?? configuration?.title }
    open var currentImage: UIImage? {
        let own = image(for: state) ?? configuration?.image
        return (symbolConfiguration ?? configuration?.preferredSymbolConfigurationForImage).flatMap {
            own?.withConfiguration($0)
        } ?? own
    }

    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        if state == .normal {
            symbolConfiguration = configuration
        } else {
            reportIgnored("setPreferredSymbolConfiguration")
        }
    }
    open var currentAttributedTitle: NSAttributedString? { attributedTitles[state] ?? attributedTitles[.normal] }
    open var currentBackgroundImage: UIImage? { backgrounds[state] ?? backgrounds[.normal] }
    open var currentTitleColor: UIColor {
        colors[state]
            ?? (isEnabled || buttonType == .custom
                ? colors[.normal] ?? (buttonType == .custom ? .white : tintColor) : .tertiaryLabel)
    }

    open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
    open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }

    open func setTitle(_ title: String?, for state: State) {
        titles[state] = title
        didChange(nil)
    }

    open func setTitleColor(_ color: UIColor?, for state: State) {
        colors[state] = color
        didChange(nil)
    }

    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        attributedTitles[state] = title
        didChange(nil)
    }

    open func setBackgroundImage(_ image: UIImage?, for state: State) {
        backgrounds[state] = image
        didChange(nil)
    }

    open func setImage(_ image: UIImage?, for state: State) {
        images[state] = image
        didChange(nil)
    }

    open override var intrinsicContentSize: CGSize { UIKitHost.current.measureFace(self, nil) }
}
