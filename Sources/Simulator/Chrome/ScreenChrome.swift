/// What the system draws over a scene: the status bar, the island, the home indicator, and our guides.
@MainActor
final class ScreenChrome {
    private struct Content: Equatable {
        var configuration: ScreenConfiguration
        var scheme: ColorScheme
        var bands: [GuideBand]
    }

    private var host: ViewHost?
    private var shown: Content?
    private var picture: DisplayList = []

    func displayList(for screen: SimulatedScreen) -> DisplayList {
        let (configuration, environment) = (screen.configuration, screen.host.environment)
        let content = Content(
            configuration: configuration, scheme: environment.colorScheme,
            bands: configuration.showsGuides ? GuideBand.all(of: screen) : [])
        guard content != shown else { return picture }
        shown = content
        let host = host ?? ViewHost(viewport: Viewport(size: configuration.size), environment: environment)
        self.host = host
        host.viewport = Viewport(size: configuration.size)
        host.environment = environment.forSystemViews
        host.setView(
            ZStack {
                if let device = configuration.hardware {
                    if configuration.statusBarHeight > 0 { StatusBar(device: device) }
                    HardwareMarks(device: device, isLandscape: configuration.isLandscape)
                }
                ForEach(content.bands.indices, id: \.self) { GuideBandView(band: content.bands[$0]) }
            })
        picture = host.displayList()
        return picture
    }
}
