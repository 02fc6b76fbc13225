import CairoRenderer
import Foundation
import Simulator

/// The screens of a scene process, and the time that they share.
@MainActor
final class Stage {
    /// What `Date()` says when a simulated run starts: 9:41 UTC on Thursday, 9 January 2025.
    private static let simulatedEpoch = Date(timeIntervalSince1970: 1_736_415_660)

    let typesetter = CairoTypesetter()
    private(set) var screens: [StagedScreen] = []
    private(set) var now = 0.0

    private let isLive: Bool
    private var previews: [ScenePreview] = []
    /// The moment at which real time was zero.
    private var origin = ContinuousClock.now

    init(mode: SceneMode) {
        isLive = mode == .live
        UIKitHost.encodePicture = { try? Rasterizer.picture(of: $0, size: $1, scale: $2).png() }
        startTime()
    }

    var realTime: Double { (.now - origin) / .seconds(1) }

    var failure: String? { screens.lazy.compactMap(\.simulated.host.failure).first }

    var isOutOfDate: Bool { screens.contains(where: \.simulated.isOutOfDate) }

    /// When something next changes by itself. While anything moves, that is now.
    var nextDeadline: Double? {
        if screens.contains(where: \.simulated.isAnimating) { return now }
        return (screens.map(\.simulated.nextAlarm) + [SceneTime.nextAlarm]).compactMap(\.self).min()
    }

    func screen(_ id: Int) throws(SceneFailure) -> StagedScreen {
        guard let screen = screens.first(where: { $0.request.id == id }) else { throw .notRunning }
        return screen
    }

    // MARK: Showing

    /// Pays for loading fonts and the like while there is nothing else to do.
    func warmUp() {
        let screen = SimulatedScreen(configuration: ScreenConfiguration(), typesetter: typesetter)
        screen.show { VStack { Text(verbatim: "Aa").padding().background(Color.blue) } }
        _ = try? Rasterizer.picture(of: screen.displayList(), size: CGSize(width: 200, height: 60), scale: 1)
        Fidelity.reset()
    }

    func archiveState() -> CarriedState {
        var state = CarriedState(defaults: StoredDefaults.portable)
        for screen in screens { state.screens[Self.key(screen.request)] = screen.archiveState() }
        if !state.screens.values.contains(where: \.hasChanges) { state.screens = [:] }
        return state
    }

    /// Shows a new build's previews, and returns the names of the state that could not be carried.
    func start(_ previews: [ScenePreview], on requests: [ScreenRequest], restoring state: CarriedState) -> [String] {
        if self.previews.isEmpty, let defaults = state.defaults { StoredDefaults.restore(defaults) }
        self.previews = previews
        Fidelity.reset()
        var lost: Set<String> = []
        arrange(requests) { screen, _ in
            lost.formUnion(show(on: screen, restoring: state.screens[Self.key(screen.request)]))
        }
        return lost.sorted()
    }

    func show(_ requests: [ScreenRequest]) {
        guard !previews.isEmpty else { return }
        let keepsAny = requests.contains { request in screens.contains { Self.key($0.request) == Self.key(request) } }
        if !keepsAny {
            Fidelity.reset()
            StoredDefaults.reset()
            if isLive { SceneTime.removeAlarms() } else { startTime() }
        }
        catchUp()
        arrange(requests) { screen, hasNewPreview in if hasNewPreview { show(on: screen, restoring: nil) } }
    }

    private func arrange(_ requests: [ScreenRequest], visit: (StagedScreen, _ hasNewPreview: Bool) -> Void) {
        let old = exchange(&screens, with: [])
        for request in requests {
            let kept = old.first { $0.request.id == request.id }
            let screen = kept ?? StagedScreen(request, typesetter: typesetter, time: now)
            let hasNewPreview = kept?.request.preview != request.preview
            screen.apply(request, isLive: isLive)
            screens.append(screen)
            visit(screen, hasNewPreview)
        }
    }

    @discardableResult
    private func show(on screen: StagedScreen, restoring archive: StateStore.Archive?) -> [String] {
        SceneRandom.restart()
        let index = min(max(screen.request.preview, 0), previews.count - 1)
        let name = PreviewSummary(previews[index], number: index + 1).name
        return screen.show(previews[index], named: name, restoring: isLive ? archive ?? StateStore.Archive() : nil)
    }

    private static func key(_ request: ScreenRequest) -> String { "\(request.id):\(request.preview)" }

    // MARK: Time

    func advance(to time: Double) {
        now = max(now, time)
        for screen in screens { screen.simulated.advance(to: now) }
        SceneTime.advance(to: now)
        // Notifications reach every screen's views, so only one screen may post them.
        screens.first?.announceKeyboard()
    }

    /// Brings a live stage to the present.
    func catchUp() {
        if isLive { advance(to: realTime) }
    }

    /// Returns whether any view's body had to run.
    func update() -> Bool {
        screens.first?.announceKeyboard()
        return screens.map(\.simulated).count { screen in
            let before = screen.host.bodyCount
            screen.update()
            return screen.host.bodyCount != before
        } > 0
    }

    /// Runs `body` on a simulated clock. A live stage then goes on from the time that was reached.
    func simulate(_ recording: Recording?, _ body: (Timeline) throws -> Void) rethrows {
        SceneTime.follow(nil)
        defer { followRealTime() }
        try body(Timeline(stage: self, recording: recording))
    }

    private func startTime() {
        now = 0
        SceneTime.start(epoch: isLive ? nil : Self.simulatedEpoch, wake: MainLoop.wake)
        followRealTime()
    }

    private func followRealTime() {
        guard isLive else { return }
        origin = min(origin, .now - .seconds(now))
        SceneTime.follow { [origin] in (.now - origin) / .seconds(1) }
    }
}
