public enum CGPathDrawingMode: Sendable {
    case fill, eoFill, stroke, fillStroke, eoFillStroke
}

public enum CGInterpolationQuality: Sendable {
    case `default`, none, low, medium, high
}

public typealias CGBlendMode = BlendMode

/// Records drawing commands, in points from the top left as UIKit's contexts have them.
public final class CGContext {
    private struct State {
        var transform: CGAffineTransform = .identity
        var fill: RGBA = .black
        var stroke: RGBA = .black
        var pen = StrokeStyle()
        var alpha: CGFloat = 1
        var blendMode: BlendMode = .normal
        var shadow: Effect?
        var clips: [Effect] = []
        var quality: CGInterpolationQuality = .default
    }

    /// Everything drawn so far.
    package private(set) var items: DisplayList = []
    private var state = State()
    private var saved: [State] = []
    /// Its points are transformed as they are added.
    private var currentPath = CGMutablePath()

    var bitmap: ContextBitmap?

    package init() {}

    public func flush() { if !items.isEmpty { bitmap?.draw(exchange(&items, with: [])) } }

    // MARK: State

    public var ctm: CGAffineTransform { state.transform }

    public var interpolationQuality: CGInterpolationQuality {
        get { state.quality }
        set { state.quality = newValue }
    }

    public func saveGState() { saved.append(state) }
    public func restoreGState() { state = saved.popLast() ?? state }

    public func concatenate(_ transform: CGAffineTransform) { state.transform = transform.concatenating(ctm) }
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

    public func setFillColor(_ color: CGColor) { state.fill = RGBA(color) }
    public func setStrokeColor(_ color: CGColor) { state.stroke = RGBA(color) }

    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setLineWidth(_ width: CGFloat) { state.pen.lineWidth = width }
    public func setLineCap(_ cap: CGLineCap) { state.pen.lineCap = cap }
    public func setLineJoin(_ join: CGLineJoin) { state.pen.lineJoin = join }
    public func setMiterLimit(_ limit: CGFloat) { state.pen.miterLimit = limit }
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        (state.pen.dashPhase, state.pen.dash) = (phase, lengths)
    }
    /// It has no effect: edges are always smooth.
    public func setShouldAntialias(_ isSmooth: Bool) {}
    /// It has no effect: edges are always smooth.
    public func setAllowsAntialiasing(_ isSmooth: Bool) {}
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(CGColor(gray: gray, alpha: alpha)) }
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }

    /// Core Graphics' blur is twice a view's shadow radius.
    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
        state.shadow = color.map { .shadow(RGBA($0), radius: max(0, blur / 2), offset: offset) }
    }

    // MARK: Paths

    public func beginPath() { currentPath = CGMutablePath() }
    public func closePath() { currentPath.closeSubpath() }
    public func move(to point: CGPoint) { currentPath.move(to: point, transform: ctm) }
    public func addLine(to point: CGPoint) { currentPath.addLine(to: point, transform: ctm) }
    public func addLines(between points: [CGPoint]) { currentPath.addLines(between: points, transform: ctm) }
    public func addRect(_ rect: CGRect) { currentPath.addRect(rect, transform: ctm) }
    public func addEllipse(in rect: CGRect) { currentPath.addEllipse(in: rect, transform: ctm) }
    public func addPath(_ path: CGPath) { currentPath.addPath(path, transform: ctm) }

    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        currentPath.addQuadCurve(to: end, control: control, transform: ctm)
    }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        currentPath.addCurve(to: end, control1: control1, control2: control2, transform: ctm)
    }

    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        currentPath.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: ctm)
    }

    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        currentPath.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: ctm)
    }

    public func clip(using rule: CGPathFillRule = .winding) {
        state.clips.append(.clip(Path(currentPath), FillStyle(eoFill: rule == .evenOdd)))
        beginPath()
    }

    public func clip(to rect: CGRect) { clip(to: Path(rect), eoFill: false) }

    /// The picture lies as `draw(_:in:)` would put it.
    public func clip(to rect: CGRect, mask: CGImage) {
        state.clips.append(.mask([.group(.transform(ctm), flipped(mask, in: rect))]))
    }

    func clip(to path: Path, eoFill: Bool) { state.clips.append(.clip(path.applying(ctm), FillStyle(eoFill: eoFill))) }

    // MARK: Painting

    public func drawPath(using mode: CGPathDrawingMode) {
        let path = Path(currentPath).applying(ctm.inverted())
        if mode != .stroke { fill(path, eoFill: mode == .eoFill || mode == .eoFillStroke) }
        if mode != .fill, mode != .eoFill { stroke(path) }
        beginPath()
    }

    public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .evenOdd ? .eoFill : .fill) }
    public func strokePath() { drawPath(using: .stroke) }
    public func fill(_ rect: CGRect) { fill(Path(rect), eoFill: false) }
    public func fillEllipse(in rect: CGRect) { fill(Path(ellipseIn: rect), eoFill: false) }
    public func stroke(_ rect: CGRect) { stroke(Path(rect)) }
    public func stroke(_ rect: CGRect, width: CGFloat) { stroke(Path(rect), with: StrokeStyle(lineWidth: width)) }
    public func strokeEllipse(in rect: CGRect) { stroke(Path(ellipseIn: rect)) }

    public func clear(_ rect: CGRect) {
        draw([.fill(Path(rect), .color(.black), FillStyle())], blendMode: .destinationOut)
    }

    /// As on iOS, a picture comes out upside down unless the context is flipped.
    public func draw(_ image: CGImage, in rect: CGRect) { draw(flipped(image, in: rect)) }

    private func flipped(_ image: CGImage, in rect: CGRect) -> DisplayList {
        let flip = CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: 2 * rect.midY)
        return [.group(.transform(flip), UIKitHost.current.drawImage(image.picture, rect, state.quality != .none))]
    }

    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        cover(with: gradient.paint(along: .linear(start: start, end: end), options: options))
    }

    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        if startCenter != endCenter { Fidelity.ignore("a radial gradient with two centres", lasts: true) }
        let ramp = Paint.Ramp.radial(center: endCenter, startRadius: startRadius, endRadius: endRadius, aspect: 1)
        cover(with: gradient.paint(along: ramp, options: options))
    }

    private func cover(with paint: Paint) {
        let everything = Path(CGRect(x: 0, y: 0, width: 16_384, height: 16_384)).applying(ctm.inverted())
        draw([.fill(everything, paint, FillStyle())])
    }

    func fill(_ rect: CGRect, blendMode: CGBlendMode?) {
        draw([.fill(Path(rect), .color(state.fill), FillStyle())], blendMode: blendMode)
    }
    func fill(_ path: Path, eoFill: Bool) { draw([.fill(path, .color(state.fill), FillStyle(eoFill: eoFill))]) }
    func stroke(_ path: Path, with pen: StrokeStyle? = nil) {
        draw([.stroke(path, .color(state.stroke), pen ?? state.pen)])
    }

    /// Draws items that are in the present coordinates.
    package func draw(_ new: DisplayList, blendMode: BlendMode? = nil, alpha: CGFloat = 1) {
        let (mode, opacity) = (blendMode ?? state.blendMode, state.alpha * alpha)
        var effects: [Effect] = ctm.isIdentity ? [] : [.transform(ctm)]
        if let shadow = state.shadow { effects.append(shadow) }
        effects += state.clips
        if opacity < 1 { effects.append(.opacity(max(0, opacity))) }
        if mode != .normal { effects.append(.blend(mode)) }
        items += effects.reduce(new) { [.group($1, $0)] }
        if bitmap?.isShared == true { flush() }
    }
}
