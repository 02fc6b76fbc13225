import SwiftUI

public final class CIColor: NSObject, Sendable {
    public static let black: CIColor = CIColor(color: .black)
    public static let white: CIColor = CIColor(color: .white)
    public static let clear: CIColor = CIColor(color: .clear)

    let rgba: RGBA

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1) {
        rgba = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }
    public init(color: UIColor) { rgba = color.current }
    public init(cgColor: CGColor) { rgba = RGBA(cgColor) }

    public var red: CGFloat { rgba.red }
    public var green: CGFloat { rgba.green }
    public var blue: CGFloat { rgba.blue }
    public var alpha: CGFloat { rgba.alpha }
}

extension UIColor {
    public convenience init(ciColor: CIColor) { self.init(cgColor: ciColor.rgba.cgColor) }
}

public final class CIVector: NSObject, Sendable {
    public let x: CGFloat
    public let y: CGFloat
    public let z: CGFloat
    public let w: CGFloat

    public init(x: CGFloat, y: CGFloat = 0, z: CGFloat = 0, w: CGFloat = 0) {
        (self.x, self.y, self.z, self.w) = (x, y, z, w)
    }
    public convenience init(cgPoint point: CGPoint) { self.init(x: point.x, y: point.y) }
    public convenience init(cgRect rect: CGRect) {
        self.init(x: rect.minX, y: rect.minY, z: rect.width, w: rect.height)
    }

    public var cgRectValue: CGRect { CGRect(x: x, y: y, width: z, height: w) }
}
