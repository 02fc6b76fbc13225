extension RGBA {
    package init(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
        let sector = (hue - hue.rounded(.down)) * 6
        func channel(_ offset: Double) -> Double {
            let k = (offset + sector).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(k, 4 - k, 1)))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    package init(linearRed red: Double, green: Double, blue: Double, alpha: Double) {
        self.init(red: Self.encode(red), green: Self.encode(green), blue: Self.encode(blue), alpha: alpha)
    }

    /// Colours outside sRGB are clipped to it.
    package init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double) {
        let (r, g, b) = (Self.decode(red), Self.decode(green), Self.decode(blue))
        self =
            RGBA(
                linearRed: 1.224940 * r - 0.224940 * g, green: 1.042057 * g - 0.042057 * r,
                blue: 1.098274 * b - 0.019638 * r - 0.078636 * g, alpha: alpha
            ).clamped
    }

    package init(_ color: CGColor) {
        let parts = (color.components ?? [0, 1]).map { Double($0) }
        let isGray = parts.count == 2
        self.init(red: parts[0], green: parts[isGray ? 0 : 1], blue: parts[isGray ? 0 : 2], alpha: color.alpha)
    }

    package var cgColor: CGColor { CGColor(red: red, green: green, blue: blue, alpha: alpha) }

    package var hsb: (hue: Double, saturation: Double, brightness: Double) {
        let brightness = max(red, green, blue)
        let range = brightness - min(red, green, blue)
        guard range > 0 else { return (0, 0, brightness) }
        let sector =
            if brightness == red { (green - blue) / range } else if brightness == green {
                2 + (blue - red) / range
            } else { 4 + (red - green) / range }
        return ((sector < 0 ? sector + 6 : sector) / 6, range / brightness, brightness)
    }

    package var linear: (red: Double, green: Double, blue: Double) {
        (Self.decode(red), Self.decode(green), Self.decode(blue))
    }

    /// Every component brought within 0 to 1, with 0 for one that is not a number.
    package var clamped: RGBA {
        func clamp(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
        return RGBA(red: clamp(red), green: clamp(green), blue: clamp(blue), alpha: clamp(alpha))
    }

    package func opacity(_ factor: Double) -> RGBA {
        RGBA(red: red, green: green, blue: blue, alpha: alpha * factor)
    }

    /// Mixes in Oklab, or else in sRGB. Both are premultiplied, so a clear colour lends no hue.
    package func mixed(with other: RGBA, by fraction: Double, perceptually: Bool = true) -> RGBA {
        if fraction == 0 || self == other { return self }
        if fraction == 1 { return other }
        let mixedAlpha = alpha + (other.alpha - alpha) * fraction
        let share = mixedAlpha > 0 ? other.alpha * fraction / mixedAlpha : fraction
        guard perceptually else {
            return RGBA(
                red: red + (other.red - red) * share, green: green + (other.green - green) * share,
                blue: blue + (other.blue - blue) * share, alpha: mixedAlpha
            ).clamped
        }
        let (from, to) = (coneRoots, other.coneRoots)
        return RGBA(
            coneRoots: (
                from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share, from.2 + (to.2 - from.2) * share
            ),
            alpha: mixedAlpha)
    }

    /// Cube roots of the cone responses. Oklab is a linear map of these, so mixing them mixes in Oklab.
    /// The matrices are Björn Ottosson's.
    package var coneRoots: (Double, Double, Double) {
        let (r, g, b) = linear
        return (
            cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b),
            cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b),
            cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
        )
    }

    package init(coneRoots roots: (Double, Double, Double), alpha: Double) {
        let (l, m, s) = (pow(roots.0, 3), pow(roots.1, 3), pow(roots.2, 3))
        let red: Double = 4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s
        let green: Double = 2.6097574011 * m - 1.2684380046 * l - 0.3413193965 * s
        let blue: Double = 1.7076147010 * s - 0.0041960863 * l - 0.7034186147 * m
        self = RGBA(linearRed: red, green: green, blue: blue, alpha: alpha).clamped
    }

    private static func decode(_ value: Double) -> Double {
        value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }

    private static func encode(_ value: Double) -> Double {
        value <= 0.0031308 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055
    }
}
