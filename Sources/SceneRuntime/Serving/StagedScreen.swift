import SceneProtocol
import Simulator
import StateCarrying

/// One simulated screen of the scene process, with the preview that it shows.
@MainActor
final class StagedScreen {
    let simulated: SimulatedScreen
    private(set) var request: ScreenRequest
    private(set) var name = ""
    private(set) var store: StateStore?
    private var defaults = CarriedDefaults()
    private var announcedKeyboardHeight: CGFloat = 0

    init(_ request: ScreenRequest, typesetter: any Typesetter, time: Double) {
        self.request = request
        simulated = SimulatedScreen(configuration: request.configuration, typesetter: typesetter)
        simulated.onInvalidate = {}
        simulated.advance(to: time)
    }

    func apply(_ request: ScreenRequest, isLive: Bool) {
        self.request = request

        var configuration = request.configuration
        configuration.keepsOlderDesign =
            Bundle.main.object(forInfoDictionaryKey: "UIDesignRequiresCompatibility") as? Bool == true
        simulated.configuration = configuration
        simulated.whatIf = request.whatIf
        simulated.pictureScale = isLive ? request.pixelsPerPoint : nil
    }

    /// Shows a preview anew.
    /// - Parameter archive: Nil where no state will ever be carried, which spares keeping track of it.
    func show(_ preview: ScenePreview, named name: String, restoring archive: CarriedState.Screen?) {
        (self.name, announcedKeyboardHeight, defaults) = (name, 0, archive?.defaults ?? CarriedDefaults())
        simulated.runtime.enter {
            SceneRandom.restart()
            StoredDefaults.reset()
            defaults.restore()
            store = archive.map { StateStore(restoring: $0.views, into: simulated.host) }
            simulated.show(keeping: store, preview.makeView)
        }
    }

    func noteTouch() {
        simulated.runtime.enter {
            SceneRandom.stopRepeatingIdentifiers()
            defaults.noteTouch()
        }
    }

    func archive() -> CarriedState.Screen? {
        simulated.runtime.enter {
            store.map { CarriedState.Screen(views: $0.archive(), defaults: defaults.archived()) }
        }
    }

    /// Posts UIKit's keyboard notifications if the keyboard has set off for another height.
    func announceKeyboard() {
        let keys = simulated.host.firstResponder?.keyboard ?? KeyboardRequest()
        let height = simulated.isKeyboardUp ? simulated.configuration.keyboardHeight(for: keys) : 0
        let old = exchange(&announcedKeyboardHeight, with: height)
        guard height != old else { return }
        simulated.update()
        simulated.runtime.enter {
            UIKitHost.current.postKeyboardChange(from: old, to: height)
            _ = SceneTime.schedule(after: 0.25) {
                UIKitHost.current.postKeyboardChange(from: old, to: height, hasEnded: true)
            }
        }
    }

}
