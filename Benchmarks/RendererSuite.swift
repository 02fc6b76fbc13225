import CairoRenderer
import Simulator

/// What the rasterizer's caches and partial redraws save, on an iPhone screen at two pixels per point.
@MainActor
enum RendererSuite {
    static func run(_ bench: Bench) async throws {
        let screen = SimulatedScreen(configuration: ScreenConfiguration(), typesetter: CairoTypesetter())
        screen.pictureScale = 2
        screen.show { signIn }
        var lists: [DisplayList] = []
        for isUp in [true, false, true, false] {
            screen.setKeyboard(isUp: isUp)
            while screen.isAnimating {
                screen.advance(to: screen.time + 1 / 60)
                lists.append(screen.displayList())
            }
        }
        let size = screen.configuration.size
        let buffer = try PixelBuffer(width: Int(size.width) * 2, height: Int(size.height) * 2)
        let kept = Rasterizer()
        let fresh = times(lists, into: buffer, by: nil).percentile(50)
        let incremental = times(lists, into: buffer, by: kept).percentile(50)
        bench.report("Keyboard frame, drawn afresh", String(format: "%7.2f ms", fresh))
        bench.report(
            "Keyboard frame, drawn over the last",
            String(format: "%7.2f ms  %4.2f of it", incremental, incremental / fresh))
    }

    private static var signIn: some View {
        ZStack {
            LinearGradient(colors: [.blue, .purple], startPoint: .topLeading, endPoint: .bottomTrailing)
                .ignoresSafeArea()
            VStack(spacing: 20) {
                Text("Welcome").font(.largeTitle.bold())
                Text("Sign in to continue")
            }
            .padding(40)
            .background(.thinMaterial, in: RoundedRectangle(cornerRadius: 20))
            .shadow(radius: 10)
        }
    }

    /// With no rasterizer, each list gets a new one.
    private nonisolated static func times(_ lists: [DisplayList], into buffer: PixelBuffer, by kept: Rasterizer?)
        -> [Double]
    {
        lists.map { list in
            let start = ContinuousClock.now
            (kept ?? Rasterizer()).draw(list, scale: 2, into: buffer)
            return start.millisecondsAgo
        }
    }
}
