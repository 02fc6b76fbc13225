// swift-format-ignore-file: AlwaysUseLowerCamelCase, OneVariableDeclarationPerLine

/// A transform of space, applied to the row vector (x, y, z, 1).
public struct CATransform3D: Sendable {
    public var m11: CGFloat = 0, m12: CGFloat = 0, m13: CGFloat = 0, m14: CGFloat = 0
    public var m21: CGFloat = 0, m22: CGFloat = 0, m23: CGFloat = 0, m24: CGFloat = 0
    public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 0, m34: CGFloat = 0
    public var m41: CGFloat = 0, m42: CGFloat = 0, m43: CGFloat = 0, m44: CGFloat = 0

    public init() {}

    fileprivate var rows: [SIMD4<Double>] {
        get {
            [[m11, m12, m13, m14], [m21, m22, m23, m24], [m31, m32, m33, m34], [m41, m42, m43, m44]].map {
                (row: [CGFloat]) in SIMD4(row.map(\.native))
            }
        }
        set {
            func row(_ index: Int) -> (CGFloat, CGFloat, CGFloat, CGFloat) {
                let row = newValue[index]
                return (CGFloat(row.x), CGFloat(row.y), CGFloat(row.z), CGFloat(row.w))
            }
            (m11, m12, m13, m14) = row(0)
            (m21, m22, m23, m24) = row(1)
            (m31, m32, m33, m34) = row(2)
            (m41, m42, m43, m44) = row(3)
        }
    }
}

public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    var t = CATransform3D()
    (t.m11, t.m22, t.m33, t.m44) = (sx, sy, sz, 1)
    return t
}

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    var t = CATransform3DIdentity
    (t.m41, t.m42, t.m43) = (tx, ty, tz)
    return t
}

/// By Rodrigues' formula.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    var t = CATransform3DIdentity
    let length = hypot(hypot(x, y), z)
    guard length > 0 else { return t }
    let (x, y, z) = (x / length, y / length, z / length)
    let (sine, cosine) = (sin(angle), cos(angle))
    func entry(_ a: CGFloat, _ b: CGFloat, _ term: CGFloat) -> CGFloat { a * b * (1 - cosine) + term }
    (t.m11, t.m12, t.m13) = (entry(x, x, cosine), entry(x, y, z * sine), entry(x, z, -y * sine))
    (t.m21, t.m22, t.m23) = (entry(y, x, -z * sine), entry(y, y, cosine), entry(y, z, x * sine))
    (t.m31, t.m32, t.m33) = (entry(z, x, y * sine), entry(z, y, -x * sine), entry(z, z, cosine))
    return t
}

public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    let next = b.rows
    var product = CATransform3D()
    product.rows = a.rows.map { row in (0..<4).reduce(SIMD4<Double>.zero) { $0 + next[$1] * row[$1] } }
    return product
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
    -> CATransform3D
{
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a.rows == b.rows }
public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t.rows == CATransform3DIdentity.rows }

public func CATransform3DMakeAffineTransform(_ flat: CGAffineTransform) -> CATransform3D {
    var t = CATransform3DIdentity
    (t.m11, t.m12, t.m21, t.m22, t.m41, t.m42) = (flat.a, flat.b, flat.c, flat.d, flat.tx, flat.ty)
    return t
}

public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(a: t.m11, b: t.m12, c: t.m21, d: t.m22, tx: t.m41, ty: t.m42)
}
