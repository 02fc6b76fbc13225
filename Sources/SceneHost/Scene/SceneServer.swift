import CLinux
import Foundation
import SceneCompiler
import Simulator
import SwiftUI

/// The scene process: it loads builds, runs them, and answers the front.
@MainActor
package final class SceneServer {
    private let front = FrontConnection()
    private let stage: Stage
    private let presenter: FramePresenter?
    private let inspector = InspectorAgent()
    private var library: SceneLibrary?
    private var wear = Wear()
    private var recording: Recording?

    package static func run(arguments: [String]) -> Never {
        guard let mode = arguments.first.flatMap(SceneMode.init),
            fcntl(Descriptor.Inherited.traces.rawValue, F_GETFD) >= 0
        else { exit(2) }
        ProcessLimits.apply()
        SignalReporter.install()
        // Scenes print line by line, so nothing is lost in a crash.
        buffer_standard_output_by_line()
        SceneServer(mode: mode).serve()
    }

    private init(mode: SceneMode) {
        stage = Stage(mode: mode)
        presenter = mode == .live ? FramePresenter(stage: stage, front: front) : nil
    }

    private func serve() -> Never {
        if !front.hasRequests { front.warmUp() }
        if !front.hasRequests { stage.warmUp() }
        while true {
            while let (request, attachment) = front.nextRequest() { answer(request, attachment: attachment) }
            present()
            if !front.hasRequests { MainLoop.wait(for: presenter?.secondsUntilNextFrame) }
        }
    }

    private func answer(_ request: SceneRequest, attachment: Data) {
        var data = attachment
        do {
            let reply = try handle(request, attachment: &data)
            if !front.hasRequests { present() }
            stopIfPastLimit()
            front.send(.answer(reply), attachment: data)
        } catch {
            stopIfPastLimit()
            front.send(.refusal(SceneFailure(error)))
        }
    }

    private func present() {
        do { try presenter?.presentIfDue() } catch { stop(because: SceneFailure(error).message) }
        stopIfPastLimit()
    }

    private func stopIfPastLimit() {
        if let failure = stage.failure { stop(because: failure) }
    }

    private func stop(because reason: String) -> Never {
        front.send(.stopping(reason: reason))
        _exit(1)
    }

    /// - Parameter attachment: The request's on the way in, and the reply's on the way out.
    private func handle(_ request: SceneRequest, attachment: inout Data) throws -> SceneReply {
        switch request {
        case .load(let build, let screens, let context):
            return try load(build, screens: screens, context: context, state: exchange(&attachment, with: Data()))
        case .show(let screens):
            stage.show(screens)
            presenter?.hurry()
        case .event(let event, let screen):
            stage.catchUp()
            try stage.screen(screen).simulated.send(event)
            if case .pointerMove = event {} else { presenter?.hurry() }
        case .keyboard(let isUp, let screen):
            stage.catchUp()
            try stage.screen(screen).simulated.setKeyboard(isUp: isUp)
            presenter?.hurry()
        case .perform(let step, let screens):
            let screens = try screens.map { try stage.screen($0).simulated }
            try stage.simulate(recording) { try StepPerformer(timeline: $0, screens: screens).perform(step) }
        case .settle:
            try stage.simulate(recording) { try $0.settle() }
        case .picture(let request):
            attachment = try Picture(request, of: stage).data()
        case .startRecording(let request):
            recording = try Recording(request, of: stage)
        case .finishRecording:
            attachment = try recording?.finish() ?? Data()
            recording = nil
        case .layout(let id, let explains):
            let screen = try stage.screen(id)
            return .layout(screen.simulated.report(name: screen.name, explains: explains))
        case .inspect(let query, let screen):
            return .inspection(inspector.answer(query, about: try stage.screen(screen).simulated))
        case .sizeThatFits(let screen):
            return .size(try stage.screen(screen).simulated.sizeThatFits())
        case .fidelity(let draws):
            if draws { _ = try Picture(PictureRequest(scale: 1), of: stage).pixels() }
            return .fidelity(FidelityReport.current)
        case .framesTaken:
            presenter?.frameWasTaken()
        case .ping:
            break
        }
        return .done
    }

    private func load(_ build: SceneBuild, screens: [ScreenRequest], context: SceneContext, state: Data) throws
        -> SceneReply
    {
        let carried = library == nil ? CarriedState.decoded(from: state) : stage.archiveState()
        let isNewLibrary = build.library != library?.path
        if library != nil {
            front.send(.state, attachment: try carried.encoded())
            let wouldConfuseTypes = (isNewLibrary || wear.libraries > 1) && carried.namesSceneTypes
            if wouldConfuseTypes || wear.callsForRetirement(beforeLibrary: isNewLibrary) { return .retired }
        }
        stage.catchUp()
        // With the same library, its globals and the timers that they hold live on.
        if isNewLibrary { SceneTime.removeAlarms() }
        stage.typesetter.useResources(in: build.resourceFolder, near: context.file)
        Resources.install(stage.typesetter.resources)
        ImageDownloads.policy = !context.allowsNetwork ? .never : presenter == nil ? .waiting : .inBackground
        if isNewLibrary { AppContainer.install(at: build.container) }
        let library = try SceneLibrary(build)
        self.library = library
        if isNewLibrary { wear.libraries += 1 }
        if isNewLibrary, wear.libraries == 1, let presenter {
            // Once the window has had the processors to itself for the first picture.
            DispatchQueue.main.asyncAfter(wallDeadline: .now() + 0.2) { presenter.warmUpKeyboard() }
        }
        let previews = library.previews()
        guard !previews.isEmpty else { throw SceneFailure("there is nothing to preview", file: context.file) }
        front.send(.previews(previews.enumerated().map { PreviewSummary($1, number: $0 + 1) }))
        let lost = stage.start(previews, on: screens, restoring: carried)
        if !lost.isEmpty { front.send(.stateLost(lost)) }
        presenter?.hurry()
        present()
        wear.measure()
        return .loaded(isWorn: wear.callsForRetirement(beforeLibrary: true))
    }
}
