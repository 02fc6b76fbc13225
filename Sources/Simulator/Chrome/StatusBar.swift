/// The clock, which always reads 9:41, and the signal and battery marks. It fills the screen.
struct StatusBar: View {
    let device: Device

    var body: some View {
        GeometryReader { proxy in
            let width = proxy.size.width
            if let cutout = device.cutout {
                // Each side is centred in the ear beside the cutout, a little towards the middle.
                let ear = (width - cutout.width) / 4 + 4.75
                let line = cutout.top > 0 ? cutout.top + cutout.height / 2 - 0.33 : cutout.height * 0.72
                clock(size: 17).position(x: ear, y: line)
                HStack(spacing: 7) { marks }.position(x: width - ear - 1, y: line)
            } else {
                let line = device.statusBarHeight / 2
                clock(size: 12).position(x: device.isPad ? 32 : width / 2, y: line)
                HStack(spacing: 6) { marks }.scaleEffect(0.85).position(x: width - (device.isPad ? 48 : 40), y: line)
            }
        }
    }

    private func clock(size: CGFloat) -> some View {
        Text(verbatim: "9:41").font(.system(size: size, weight: .semibold))
    }

    @ViewBuilder private var marks: some View {
        HStack(alignment: .bottom, spacing: 2) {
            ForEach(0..<4) { bar in
                RoundedRectangle(cornerRadius: 1).frame(width: 3.2, height: 4.5 + 2.5 * CGFloat(bar))
            }
        }
        WirelessMark().stroke(style: StrokeStyle(lineWidth: 2.3, lineCap: .round)).frame(width: 17, height: 12)
        HStack(spacing: 1) {
            RoundedRectangle(cornerRadius: 2.5)
                .padding(2)
                .background { RoundedRectangle(cornerRadius: 4).strokeBorder(lineWidth: 1).opacity(0.4) }
                .frame(width: 25, height: 13)
            Capsule().frame(width: 1.4, height: 4).opacity(0.45)
        }
    }
}

private struct WirelessMark: Shape {
    func path(in rect: CGRect) -> Path {
        var path = Path()
        for radius: CGFloat in [1.7, 6.1, 10.5] {
            var arc = Path()
            arc.addArc(
                center: CGPoint(x: rect.midX, y: rect.maxY - 0.3), radius: radius, startAngle: .degrees(-132),
                endAngle: .degrees(-48), clockwise: false)
            path.addPath(arc)
        }
        return path
    }
}
