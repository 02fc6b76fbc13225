import Simulator

/// One simulated screen of the scene process, with the preview that it shows.
@MainActor
final class StagedScreen {
    let simulated: SimulatedScreen
    private(set) var request: ScreenRequest
    private(set) var name = ""
    private var store: StateStore?

    init(_ request: ScreenRequest, typesetter: any Typesetter, time: Double) {
        self.request = request
        simulated = SimulatedScreen(configuration: request.configuration, typesetter: typesetter)
        simulated.onInvalidate = {}
        simulated.advance(to: time)
    }

    func apply(_ request: ScreenRequest, isLive: Bool) {
        self.request = request
        SceneLocale.identifier = request.configuration.locale
        simulated.configuration = request.configuration
        simulated.whatIf = request.whatIf
        simulated.pictureScale = isLive ? request.pixelsPerPoint : nil
    }

    /// Shows a preview anew, and returns the names of the state that could not be carried into it.
    /// - Parameter archive: Nil where no state will ever be carried, which spares keeping track of it.
    @discardableResult
    func show(_ preview: ScenePreview, named name: String, restoring archive: StateStore.Archive?) -> [String] {
        self.name = name
        store = archive.map(StateStore.init)
        simulated.show(keeping: store, preview.makeView)
        defer { store?.finishRestoring() }
        // The store goes on noting what new objects are like at first.
        simulated.host.stateKeeper = store
        return store?.lostLabels ?? []
    }

    func archiveState() -> StateStore.Archive? { store?.archive(simulated.host.liveState()) }
}
