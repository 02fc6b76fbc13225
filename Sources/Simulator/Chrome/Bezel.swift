/// The body of the device around its screen. Coordinates are the screen's, so the body starts above and left of zero.
package struct Bezel: Equatable {
    /// The body with its buttons.
    package let bounds: CGRect
    /// The visible part of the screen.
    package let screenShape: Path
    /// The body, with a hole for the screen: draw it over the screen's picture.
    package let displayList: DisplayList

    package init(_ configuration: ScreenConfiguration) {
        let device = configuration.hardware
        let hasHomeButton = device?.homeIndicatorWidth == 0
        // Built upright, and then turned.
        let isTurned = device != nil && configuration.isLandscape
        let screen = CGRect(origin: .zero, size: device?.size(isLandscape: false) ?? configuration.size)
        let radius = device?.cornerRadius ?? 0
        let side: CGFloat = device.map { $0.isPad ? 34 : hasHomeButton ? 20 : 14 } ?? 4
        let body = screen.insetBy(dx: -side, dy: hasHomeButton ? -96 : -side)
        let bodyRadius = hasHomeButton ? 58 : radius + side
        let hole = Path(roundedRect: screen, cornerRadius: radius)

        func ring(inset: CGFloat, _ color: UInt32) -> DisplayItem {
            var path = Path(roundedRect: body.insetBy(dx: inset, dy: inset), cornerRadius: bodyRadius - inset)
            path.addPath(hole)
            return .fill(path, .color(RGBA(hex: color)), FillStyle(eoFill: true))
        }
        func pill(_ rect: CGRect, _ color: UInt32) -> DisplayItem {
            .fill(
                Path(roundedRect: rect, cornerRadius: min(rect.width, rect.height) / 2), .color(RGBA(hex: color)),
                FillStyle())
        }

        var items: DisplayList = []
        if device?.isPad == false {
            let buttons: [(x: CGFloat, y: CGFloat, length: CGFloat)] = [
                (body.minX - 3, 0.14, 32), (body.minX - 3, 0.22, 62), (body.minX - 3, 0.31, 62),
                (body.maxX - 3, 0.26, 100),
            ]
            items += buttons.map {
                pill(CGRect(x: $0.x, y: $0.y * screen.height, width: 6, height: $0.length), 0x55555A)
            }
        }
        items += [ring(inset: 0, 0x77777D), ring(inset: 1, 0x3A3A3E), ring(inset: min(3.5, side / 2), 0x050506)]
        if hasHomeButton {
            let button = CGRect(x: screen.midX - 31, y: screen.maxY + 16, width: 62, height: 62)
            items.append(.stroke(Path(ellipseIn: button), .color(RGBA(hex: 0x3A3A3E)), StrokeStyle(lineWidth: 2)))
            items.append(pill(CGRect(x: screen.midX - 34, y: -50, width: 68, height: 7), 0x2A2A2E))
        }

        let turn = isTurned ? CGAffineTransform(a: 0, b: -1, c: 1, d: 0, tx: 0, ty: screen.width) : .identity
        bounds = body.insetBy(dx: -4, dy: -4).applying(turn)
        screenShape = hole.applying(turn)
        displayList = [.group(.transform(turn), items)]
    }

    /// The screen's picture inside the body.
    package func surrounding(_ screen: DisplayList) -> DisplayList {
        // Black behind the seam, where both shapes are partly transparent.
        let seam = DisplayItem.stroke(screenShape, .color(.black), StrokeStyle(lineWidth: 2))
        return [seam, .group(.clip(screenShape, FillStyle()), screen)] + displayList
    }
}
