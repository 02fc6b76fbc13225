/// What the system draws over a scene: the status bar, the island, the home indicator, and our guides.
@MainActor
final class ScreenChrome {
    private struct Content: Equatable {
        var configuration: ScreenConfiguration
        var scheme: ColorScheme
        var statusBar: StatusBarStyle
        var bands: [GuideBand]
    }

    private var host: ViewHost?
    private var shown: Content?
    private var picture: DisplayList = []

    func displayList(for screen: SimulatedScreen) -> DisplayList {
        let (configuration, environment) = (screen.configuration, screen.host.environment)
        let content = Content(
            configuration: configuration, scheme: environment.colorScheme, statusBar: screen.host.statusBarStyle,
            bands: configuration.showsGuides ? GuideBand.all(of: screen) : [])
        guard content != shown else { return picture }
        shown = content
        let host = host ?? ViewHost(viewport: Viewport(size: configuration.size), environment: environment)
        self.host = host
        host.viewport = Viewport(size: configuration.size)
        host.environment = environment.forSystemViews
        host.setView(
            ZStack {
                ForEach(content.bands.indices, id: \.self) { GuideBandView(band: content.bands[$0]) }
                if let device = configuration.hardware {
                    if configuration.statusBarHeight > 0, !content.statusBar.isHidden {
                        StatusBar(device: device).colorScheme(content.statusBar.colorScheme ?? content.scheme)
                    }
                    HardwareMarks(device: device, isLandscape: configuration.isLandscape)
                }
            })
        picture = host.displayList()
        return picture
    }
}
