import Foundation
import Platform

public enum CAShapeLayerFillRule: Sendable { case nonZero, evenOdd }
public typealias CAShapeLayerLineCap = CGLineCap
public typealias CAShapeLayerLineJoin = CGLineJoin

open class CAShapeLayer: CALayer {
    @Shown open var path: CGPath? = nil
    @Shown open var fillColor: CGColor? = CGColor(gray: 0, alpha: 1)
    @Shown open var fillRule: CAShapeLayerFillRule = .nonZero
    @Shown open var strokeColor: CGColor? = nil
    @Shown open var strokeStart: CGFloat = 0
    @Shown open var strokeEnd: CGFloat = 1
    @Shown open var lineWidth: CGFloat = 1
    @Shown open var lineCap: CAShapeLayerLineCap = .butt
    @Shown open var lineJoin: CAShapeLayerLineJoin = .miter
    @Shown open var lineDashPattern: [NSNumber]? = nil
    @Shown open var lineDashPhase: CGFloat = 0

    override func ownItems(in rect: CGRect) -> DisplayList {
        guard let shape = path.map({ Path($0).offsetBy(dx: rect.minX, dy: rect.minY) }) else { return [] }
        let pen = StrokeStyle(
            lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin,
            dash: lineDashPattern?.map { CGFloat($0.doubleValue) } ?? [], dashPhase: lineDashPhase)
        return [
            fillColor.map { DisplayItem.fill(shape, .color(RGBA($0)), FillStyle(eoFill: fillRule == .evenOdd)) },
            strokeColor.map { .stroke(shape.trimmedPath(from: strokeStart, to: strokeEnd), .color(RGBA($0)), pen) },
        ].compactMap(\.self)
    }
}

public enum CAGradientLayerType: Sendable { case axial, radial, conic }

open class CAGradientLayer: CALayer {
    @Shown open var colors: [Any]? = nil
    @Shown open var locations: [NSNumber]? = nil
    @Shown open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
    @Shown open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
    @Shown open var type: CAGradientLayerType = .axial

    override func ownItems(in rect: CGRect) -> DisplayList {
        let shades = colors?.compactMap { $0 as? CGColor } ?? []
        let stops = shades.enumerated().map { index, color in
            Paint.Stop(
                color: RGBA(color),
                location: locations?.dropFirst(index).first?.doubleValue ?? Double(index)
                    / Double(max(1, shades.count - 1)))
        }
        // It is drawn in a square and stretched, as its points are shares of its size.
        let side: CGFloat = 1000
        let (start, end) = (
            CGPoint(x: startPoint.x * side, y: startPoint.y * side), CGPoint(x: endPoint.x * side, y: endPoint.y * side)
        )
        let angle = atan2(Double(end.y - start.y), Double(end.x - start.x))
        let ramp: Paint.Ramp =
            switch type {
            case .axial: .linear(start: start, end: end)
            case .radial:
                .radial(
                    center: start, startRadius: 0, endRadius: max(abs(end.x - start.x), abs(end.y - start.y)), aspect: 1
                )
            case .conic: .angular(center: start, startAngle: angle, endAngle: angle + 2 * .pi)
            }
        let square = DisplayItem.fill(
            Path(CGRect(x: 0, y: 0, width: side, height: side)), .subdivided(stops, ramp, perceptually: false),
            FillStyle())
        return [
            .group(
                .transform(
                    CGAffineTransform(
                        a: rect.width / side, b: 0, c: 0, d: rect.height / side, tx: rect.minX, ty: rect.minY)),
                [square])
        ]
    }
}

public enum CATextLayerAlignmentMode: Sendable { case natural, left, center, right, justified }

open class CATextLayer: CALayer {
    @Shown open var string: Any? = nil
    @Shown open var font: AnyObject? = nil
    @Shown open var fontSize: CGFloat = 36
    @Shown open var foregroundColor: CGColor? = CGColor(gray: 1, alpha: 1)
    @Shown open var alignmentMode: CATextLayerAlignmentMode = .natural
    @Shown open var isWrapped: Bool = false

    override func ownItems(in rect: CGRect) -> DisplayList {
        if string is NSAttributedString { Fidelity.approximate("the attributes in a CATextLayer") }
        guard let text = string as? String ?? (string as? NSAttributedString)?.string,
            let font = (font as? UIFont)?.withSize(fontSize) ?? UIFont(name: "Helvetica", size: fontSize)
        else { return [] }
        let spare =
            max(0, rect.width - text.size(withAttributes: [.font: font]).width)
            * ([.center: 0.5, .right: 1][alignmentMode] ?? 0)
        let box = CGRect(
            x: rect.minX + spare, y: rect.minY, width: isWrapped ? rect.width : .infinity, height: .infinity)
        return [
            .group(
                .clip(Path(rect), FillStyle()),
                UIKitHost.current.drawText(text, font, foregroundColor.map(UIColor.init(cgColor:)) ?? .clear, box))
        ]
    }
}

open class CAReplicatorLayer: CALayer {
    @Shown open var instanceCount: Int = 1
    @Shown open var instanceTransform: CATransform3D = CATransform3DIdentity
    @Shown open var instanceAlphaOffset: Float = 0
    @Undrawn("instanceDelay") open var instanceDelay: TimeInterval = 0

    override func sublayerItems(in rect: CGRect) -> DisplayList {
        let (own, toCenter) = (
            super.sublayerItems(in: rect), CGAffineTransform(translationX: -rect.midX, y: -rect.midY)
        )
        let step = toCenter.concatenating(CATransform3DGetAffineTransform(instanceTransform)).concatenating(
            toCenter.inverted())
        return zip(
            0..<min(max(instanceCount, 0), 1000), sequence(first: CGAffineTransform.identity) { $0.concatenating(step) }
        ).map {
            .group(
                .transform($1), [.group(.opacity(min(1, max(0, 1 + Double($0) * Double(instanceAlphaOffset)))), own)])
        }
    }
}
