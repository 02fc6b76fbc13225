/// What glass does to all that is drawn behind it: blurs it, recolours it, and bends it near the edge.
package struct Lens: Equatable, Sendable {
    /// A rounded rectangle that stands for a piece of glass where its edge bends the light.
    package struct Pane: Equatable, Sendable {
        package var rect: CGRect
        package var radius: CGFloat

        package init(rect: CGRect, radius: CGFloat) {
            (self.rect, self.radius) = (rect, min(radius, rect.width / 2, rect.height / 2))
        }

        /// The one with the bounds and the area of any outline.
        package init(like outline: Path) {
            let rect = outline.boundingRect
            let corners = max(0, rect.width * rect.height - outline.area)
            self.init(rect: rect, radius: (corners / (4 - .pi)).squareRoot())
        }

        /// From the edge: negative inside.
        package func distance(to point: CGPoint) -> CGFloat {
            let x = abs(point.x - rect.midX) - rect.width / 2 + radius
            let y = abs(point.y - rect.midY) - rect.height / 2 + radius
            return hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
        }
    }

    package var blurRadius: CGFloat
    /// Rows for red, green and blue: the factors of those three, and a constant. Nothing is clamped before the end.
    package var colors: [SIMD4<Double>]
    package var panes: [Pane] = []
    /// Panes that come nearer than this flow into each other.
    package var merging: CGFloat = 0
    /// How deep the band is in which the edge bends the light, and how far from inside the edge takes its colour.
    package var refraction: CGSize = .zero

    /// Changes the saturation, and then maps black and white to these greys.
    package init(blurRadius: CGFloat, saturation: Double, overBlack: Double, overWhite: Double) {
        self.blurRadius = blurRadius
        colors = (0..<3).map { channel in
            var row = Self.luminance * (1 - saturation)
            row[channel] += saturation
            return SIMD4(row * (overWhite - overBlack), overBlack)
        }
    }

    private static let luminance = SIMD3(0.2126, 0.7152, 0.0722)

    /// - Parameter overBlack: The share of its brightness that the colour has over black.
    package func tinted(_ tint: RGBA, overBlack: Double) -> Lens {
        var lens = self
        for (channel, value) in [tint.red, tint.green, tint.blue].enumerated() {
            let row = SIMD4(Self.luminance * (1 - overBlack), overBlack) * value
            lens.colors[channel] += (row - colors[channel]) * tint.alpha
        }
        return lens
    }

    package func opacity(_ factor: Double) -> Lens {
        var lens = self
        for channel in 0..<3 {
            var identity = SIMD4<Double>.zero
            identity[channel] = 1
            lens.colors[channel] = identity + (colors[channel] - identity) * factor
        }
        (lens.blurRadius, lens.refraction.height) = (blurRadius * factor, refraction.height * factor)
        return lens
    }

    package func color(over backdrop: RGBA) -> RGBA {
        let values = colors.map { ($0 * SIMD4(backdrop.red, backdrop.green, backdrop.blue, 1)).sum() }
        return RGBA(red: values[0], green: values[1], blue: values[2], alpha: 1).clamped
    }

    /// A translucent colour with the same result over black and over white.
    package var veil: RGBA {
        let share = max(1e-3, 1 - colors.map { $0.sum() - $0.w }.reduce(0, +) / 3)
        return RGBA(red: colors[0].w / share, green: colors[1].w / share, blue: colors[2].w / share, alpha: share)
            .clamped
    }

    /// From the edge of all panes together: negative inside.
    package func distance(to point: CGPoint) -> CGFloat {
        panes.reduce(.infinity) { nearest, pane in
            let own = pane.distance(to: point)
            let overlap = max(0, merging - abs(nearest - own))
            return min(nearest, own) - (overlap > 0 ? overlap * overlap / (4 * merging) : 0)
        }
    }
}
