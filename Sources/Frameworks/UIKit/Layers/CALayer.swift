import Foundation
import Platform

public struct CACornerMask: OptionSet, Sendable {
    public let rawValue: UInt
    public static let layerMinXMinYCorner: Self = Self(rawValue: 1)
    public static let layerMaxXMinYCorner: Self = Self(rawValue: 2)
    public static let layerMinXMaxYCorner: Self = Self(rawValue: 4)
    public static let layerMaxXMaxYCorner: Self = Self(rawValue: 8)

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public enum CALayerContentsGravity: Sendable { case center, resize, resizeAspect, resizeAspectFill }
public enum CALayerCornerCurve: Sendable { case circular, continuous }

/// `name`, `shouldRasterize`, `allowsEdgeAntialiasing`, `drawsAsynchronously`, `needsDisplayOnBoundsChange` and `rasterizationScale` have no effect on the picture.
open class CALayer: NSObject, ShownOwner {
    @Shown open var backgroundColor: CGColor? = nil
    @Shown open var cornerRadius: CGFloat = 0
    @Shown open var cornerCurve: CALayerCornerCurve = .circular
    @Shown open var maskedCorners: CACornerMask = CACornerMask(rawValue: 15)
    @Shown open var masksToBounds: Bool = false
    @Shown open var borderWidth: CGFloat = 0
    @Shown open var borderColor: CGColor? = CGColor(gray: 0, alpha: 1)
    @Shown open var shadowColor: CGColor? = CGColor(gray: 0, alpha: 1)
    @Shown open var shadowOpacity: Float = 0
    @Shown open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    @Shown open var shadowRadius: CGFloat = 3
    @Shown open var shadowPath: CGPath? = nil
    @Shown open var opacity: Float = 1
    @Shown open var isHidden: Bool = false
    @Shown open var mask: CALayer? = nil { didSet { mask?.masked = self } }
    private weak var masked: CALayer?
    @Shown open var transform: CATransform3D = CATransform3DIdentity
    @Shown open var sublayers: [CALayer]? = nil
    /// Its position stays, so its frame moves.
    @Shown open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5) {
        didSet {
            if view != nil, anchorPoint != oldValue {
                return Fidelity.approximate("the anchorPoint of a view's layer", lasts: true)
            }
            frame = frame.offsetBy(
                dx: (oldValue.x - anchorPoint.x) * frame.width, dy: (oldValue.y - anchorPoint.y) * frame.height)
        }
    }
    @Shown open var contents: Any? = nil
    @Shown open var contentsGravity: CALayerContentsGravity = .resize
    @Undrawn("filters") open var filters: [Any]? = nil
    @Undrawn("speed") open var speed: Float = 1
    @Shown open var zPosition: CGFloat = 0
    @Undrawn("compositingFilter") open var compositingFilter: Any? = nil
    open var frame: CGRect = .zero { didSet { if view == nil, frame != oldValue { didChange(nil) } } }
    open var name: String?
    open var contentsScale: CGFloat = 1
    open var shouldRasterize: Bool = false
    /// It has no effect: a layer's settings change at once.
    open var actions: [String: Any]?
    /// It has no effect on the picture.
    open var isOpaque: Bool = false
    open var rasterizationScale: CGFloat = 1
    open var allowsEdgeAntialiasing: Bool = false
    open var drawsAsynchronously: Bool = false
    open var needsDisplayOnBoundsChange: Bool = false
    public private(set) weak var superlayer: CALayer?
    /// What a placeholder is drawn for, as for a player's picture.
    package var standInName: String?
    weak var view: UIView?
    /// In the order of their adding, each with its start on the screen's clock.
    package private(set) var animations: [(key: String?, animation: CAAnimation, start: Double)] = []
    /// Set while it holds the values of its animations, which call for no other picture.
    package var isPresenting: Bool = false
    /// Whether `draw(in:)` has been asked for.
    private var isDisplayed: Bool = false

    public override required init() {}
    /// `layer` has no effect: no copy is made for an animation.
    public init(layer: Any) {}
    /// `coder` has no effect: there are no storyboards.
    public required init?(coder: NSCoder) {}

    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: frame.size) }
        set {
            let corner = CGPoint(
                x: position.x - anchorPoint.x * newValue.width, y: position.y - anchorPoint.y * newValue.height)
            frame = CGRect(origin: corner, size: newValue.size)
        }
    }

    open var position: CGPoint {
        get { CGPoint(x: frame.minX + anchorPoint.x * frame.width, y: frame.minY + anchorPoint.y * frame.height) }
        set { frame = frame.offsetBy(dx: newValue.x - position.x, dy: newValue.y - position.y) }
    }

    open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
        insertSublayer(layer, at: UInt32(sublayers?.firstIndex { $0 === sibling } ?? 0))
    }
    open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
        insertSublayer(layer, at: sublayers?.firstIndex { $0 === sibling }.map { UInt32($0 + 1) } ?? .max)
    }

    open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

    open func insertSublayer(_ layer: CALayer, at index: UInt32) {
        layer.removeFromSuperlayer()
        var all = sublayers ?? []
        all.insert(layer, at: min(Int(index), all.count))
        (layer.superlayer, sublayers) = (self, all)
    }

    open func removeFromSuperlayer() {
        superlayer?.sublayers?.removeAll { $0 === self }
        superlayer = nil
    }

    open func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }
    open func setAffineTransform(_ flat: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(flat) }
    open func layoutSublayers() {}
    open func setNeedsLayout() { layOutTree() }
    open func layoutIfNeeded() { layOutTree() }
    /// `ctx` has no effect on a plain layer.
    open func draw(in ctx: CGContext) {}

    open func setNeedsDisplay() {
        isDisplayed = true
        didChange(nil)
    }

    /// Only a tree of layers can be drawn so, and a hosting view. Any other view's is reported.
    open func render(in ctx: CGContext) {
        guard let view else { return ctx.draw(items(in: bounds)) }
        ctx.draw(
            UIGraphicsImageRendererContext.recording {
                MainActor.assumeIsolated { _ = view.drawHierarchy(in: view.bounds, afterScreenUpdates: false) }
            })
    }

    open func add(_ animation: CAAnimation, forKey key: String?) {
        let (host, delay) = (UIKitHost.current, UIKitHost.current.delay(until: animation.beginTime))
        animations = animations.filter { key == nil || $0.key != key } + [(key, animation, host.layerTime + delay)]
        CATransaction.noteAnimation(lasting: delay + animation.length)
        host.wait(delay + animation.length) { [weak self] in
            guard let self, let index = animations.firstIndex(where: { $0.animation === animation }) else { return }
            if animation.isRemovedOnCompletion { animations.remove(at: index) }
            didChange(nil)
            nonisolated(unsafe) let animation = animation
            MainActor.assumeIsolated { animation.delegate?.animationDidStop(animation, finished: true) }
        }
        didChange(nil)
    }

    open func animation(forKey key: String) -> CAAnimation? { animations.first { $0.key == key }?.animation }
    open func animationKeys() -> [String]? { animations.isEmpty ? nil : animations.compactMap(\.key) }

    open func removeAllAnimations() {
        if !exchange(&animations, with: []).isEmpty { didChange(nil) }
    }

    open func removeAnimation(forKey key: String) {
        guard let index = animations.firstIndex(where: { $0.key == key }) else { return }
        animations.remove(at: index)
        didChange(nil)
    }

    /// Itself, its mask and all that they hold.
    package var subtree: [CALayer] { [self] + ((sublayers ?? []) + (mask.map { [$0] } ?? [])).flatMap(\.subtree) }

    func layOutTree() {
        layoutSublayers()
        for layer in sublayers ?? [] { layer.layOutTree() }
    }

    func didChange(_ name: String?) {
        guard !isPresenting else { return }
        _keyValueDidChange(self)
        guard let view else { return (superlayer ?? masked)?.didChange(name) ?? () }
        MainActor.assumeIsolated { view.didChange(nil) }
    }

    /// What a subclass draws over the background.
    func ownItems(in rect: CGRect) -> DisplayList { [] }

    func sublayerItems(in rect: CGRect) -> DisplayList {
        (sublayers ?? []).sorted { $0.zPosition < $1.zPosition }.flatMap {
            $0.items(in: $0.frame.offsetBy(dx: rect.minX, dy: rect.minY))
        }
    }

    /// Its `contents`, and what `draw(in:)` draws.
    private func pictureItems(in rect: CGRect) -> DisplayList {
        guard let image = contents as? CGImage, image.width > 0, image.height > 0 else {
            let drawn =
                isDisplayed ? UIGraphicsImageRendererContext.recording { UIGraphicsGetCurrentContext().map(draw) } : []
            return drawn.isEmpty
                ? [] : [.group(.transform(CGAffineTransform(translationX: rect.minX, y: rect.minY)), drawn)]
        }
        let (own, across, down) = (
            image.picture.size, rect.width / CGFloat(image.width), rect.height / CGFloat(image.height)
        )
        let factor =
            contentsGravity == .center
            ? 1 / contentsScale : contentsGravity == .resizeAspect ? min(across, down) : max(across, down)
        let fitted = rect.insetBy(
            dx: (rect.width - own.width * factor) / 2, dy: (rect.height - own.height * factor) / 2)
        return UIKitHost.current.drawImage(image.picture, contentsGravity == .resize ? rect : fitted, true)
    }

    /// The layer in `rect`.
    /// - Parameter content: What its view draws, over its background and under its sublayers.
    package func items(in rect: CGRect, background: RGBA? = nil, content: DisplayList = [], subviews: DisplayList = [])
        -> DisplayList
    {
        guard !isHidden, opacity > 0 else { return [] }
        let fill =
            (background ?? backgroundColor.map(RGBA.init)).map {
                [DisplayItem.fill(outline(in: rect), .color($0), FillStyle())]
            } ?? []
        var inner =
            pictureItems(in: rect) + ownItems(in: rect) + content + sublayerItems(in: rect) + subviews
        if let standInName {
            Fidelity.standIn(standInName)
            inner.insert(.fill(Path(rect), .color(.black), FillStyle()), at: 0)
        }
        if masksToBounds || self is CAGradientLayer && cornerRadius > 0 {
            inner = [.group(.clip(outline(in: rect), FillStyle()), inner)]
        }
        var all = fill + inner
        if borderWidth > 0, let borderColor {
            all.append(
                .stroke(
                    outline(in: rect, inset: borderWidth / 2), .color(RGBA(borderColor)),
                    StrokeStyle(lineWidth: borderWidth)))
        }
        if let mask { all = [.group(.mask(mask.items(in: mask.frame.offsetBy(dx: rect.minX, dy: rect.minY))), all)] }
        if shadowOpacity > 0, !masksToBounds, let shadowColor {
            if shadowPath != nil { Fidelity.approximate("CALayer.shadowPath") }
            all = [
                .group(
                    .shadow(
                        RGBA(shadowColor).opacity(Double(shadowOpacity)), radius: shadowRadius, offset: shadowOffset),
                    all)
            ]
        }
        if opacity < 1 { all = [.group(.opacity(Double(opacity)), all)] }
        let flat = affineTransform()
        if transform.m14 != 0 || transform.m24 != 0 { Fidelity.approximate("the perspective of CALayer.transform") }
        guard !flat.isIdentity else { return all }
        let toCenter = CGAffineTransform(
            translationX: -rect.minX - anchorPoint.x * rect.width, y: -rect.minY - anchorPoint.y * rect.height)
        return [.group(.transform(toCenter.concatenating(flat).concatenating(toCenter.inverted())), all)]
    }

    private func outline(in rect: CGRect, inset: CGFloat = 0) -> Path {
        func radius(_ corner: CACornerMask) -> CGFloat {
            maskedCorners.contains(corner) ? max(0, cornerRadius - inset) : 0
        }
        let radii = RectangleCornerRadii(
            topLeading: radius(.layerMinXMinYCorner), bottomLeading: radius(.layerMinXMaxYCorner),
            bottomTrailing: radius(.layerMaxXMaxYCorner), topTrailing: radius(.layerMaxXMinYCorner))
        return Path(
            roundedRect: rect.insetBy(dx: inset, dy: inset), cornerRadii: radii,
            style: cornerCurve == .continuous ? .continuous : .circular)
    }
}
