/// The island or the notch, and the home indicator. It fills the screen.
struct HardwareMarks: View {
    let device: Device
    let isLandscape: Bool
    var showsHomeIndicator: Bool = true

    var body: some View {
        let size = device.size(isLandscape: isLandscape)
        if let cutout = device.cutout {
            let turn = CGAffineTransform(a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0)
            outline(of: cutout).applying(isLandscape ? turn : .identity).fill(Color.black)
        }
        if showsHomeIndicator, device.homeIndicatorWidth > 0 {
            Capsule()
                .frame(width: device.homeIndicatorWidth * (isLandscape && !device.isPad ? 1.5 : 1), height: 5)
                .position(x: size.width / 2, y: size.height - 10.5)
        }
    }

    private func outline(of cutout: Device.Cutout) -> Path {
        let frame = device.cutoutFrame(isLandscape: false) ?? .zero
        guard cutout.top == 0 else { return Path(roundedRect: frame, cornerRadius: frame.height / 2, style: .circular) }
        let (fillet, corner): (CGFloat, CGFloat) = (6, 22)
        var path = Path()
        path.move(to: CGPoint(x: frame.minX - fillet, y: 0))
        path.addArc(
            tangent1End: CGPoint(x: frame.minX, y: 0), tangent2End: CGPoint(x: frame.minX, y: frame.maxY),
            radius: fillet)
        path.addArc(
            tangent1End: CGPoint(x: frame.minX, y: frame.maxY), tangent2End: CGPoint(x: frame.maxX, y: frame.maxY),
            radius: corner)
        path.addArc(
            tangent1End: CGPoint(x: frame.maxX, y: frame.maxY), tangent2End: CGPoint(x: frame.maxX, y: 0),
            radius: corner)
        path.addArc(
            tangent1End: CGPoint(x: frame.maxX, y: 0), tangent2End: CGPoint(x: frame.maxX + fillet, y: 0),
            radius: fillet)
        path.closeSubpath()
        return path
    }
}
