import CairoRenderer
import SwiftUI
import TestSupport

private struct Fills: UIViewRepresentable {
    let view: UIView

    func makeUIView(context: Context) -> UIView { view }
    func updateUIView(_ view: UIView, context: Context) {}
}

extension Stage {
    /// A bare screen that a UIKit view fills. Pictures can be drawn from then on.
    convenience init(hosting view: UIView, _ configuration: ScreenConfiguration = .bare()) {
        if Resources.provider == nil {
            let typesetter = CairoTypesetter()
            typesetter.useResources(in: "/nonexistent")
            Resources.install(typesetter.resources)
        }
        UIKitHost.encodePicture = { try? Rasterizer.picture(of: $0, size: $1, scale: $2).png() }
        self.init(configuration) { Fills(view: view).ignoresSafeArea() }
        wait(0.05)
    }
}

extension UIView {
    var place: [CGFloat] { [frame.minX, frame.minY, frame.width, frame.height] }
}
