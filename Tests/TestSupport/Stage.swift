import CairoRenderer
@_exported import Simulator
import StateCarrying
@_exported import SwiftUI

/// A simulated screen in the test's own process, with the few verbs that tests use on it.
@MainActor
package final class Stage {
    private static let typesetter = CairoTypesetter()
    private static let frameTime: Double = 1.0 / 60

    package let screen: SimulatedScreen
    private var store: StateStore

    package init(_ configuration: ScreenConfiguration = .bare(), @ViewBuilder _ scene: () -> some View) {
        screen = SimulatedScreen(configuration: configuration, typesetter: Self.typesetter)
        Reported.screen = screen
        store = StateStore(restoring: StateStore.Archive(), into: screen.host)
        screen.show(keeping: store) { scene() }
    }

    /// Shows the scene anew with the state that it has, as saving its file does.
    package func reload(@ViewBuilder _ scene: () -> some View) {
        store = StateStore(restoring: store.archive(), into: screen.host)
        screen.show(keeping: store) { scene() }
    }

    /// Runs `work` for this screen. What leaves the main actor would otherwise report to another test's screen.
    package func run<Value: Sendable>(_ work: @escaping @MainActor () async throws -> Value) async throws -> Value {
        try await screen.host.enter { Task { try await work() } }.value
    }

    package var reports: [Report] {
        _ = screen.displayList()
        return screen.host.reports
    }

    package var views: [ViewReport] { screen.report(name: nil).views }

    package func view(_ identifier: String) -> ViewReport? { views.first { $0.id == identifier } }

    /// As x, y, width and height. Empty where no view has the identifier.
    package func frame(_ identifier: String) -> [CGFloat] {
        view(identifier).map { [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.frame.height] } ?? []
    }

    /// The strings of all texts and text fields that are laid out, those inside built-in views too.
    package var texts: [String] {
        screen.update()
        var found: [String] = []
        screen.host.rootElement?.forEachElement { if let text = $0.text { found.append(text) } }
        return found
    }

    package func tap(_ identifier: String) throws {
        let reader = screen.reader
        let target = try reader.target(identifier)
        guard let point = reader.touchPoint(of: target) else { throw reader.obstacle(before: target) }
        tap(at: point)
    }

    package func tap(at point: CGPoint) {
        screen.send(.pointerDown(point))
        screen.send(.pointerUp(point))
    }

    /// A drag that pauses before it lifts, so that nothing glides.
    package func drag(from start: CGPoint, to end: CGPoint) {
        screen.send(.pointerDown(start))
        for step in 1...8 {
            let share = CGFloat(step) / 8
            wait(Self.frameTime)
            screen.send(
                .pointerMove(CGPoint(x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share)))
        }
        wait(0.2)
        screen.send(.pointerUp(end))
    }

    /// Advances the clock frame by frame.
    package func wait(_ seconds: Double) {
        let end = screen.time + seconds
        while screen.time < end { screen.advance(to: min(end, screen.time + Self.frameTime)) }
    }

    /// Runs until nothing moves, for at most two seconds.
    package func settle() {
        let end = screen.time + 2
        screen.update()
        while screen.isAnimating, screen.time < end { wait(Self.frameTime) }
    }

    package func picture() throws -> PixelBuffer {
        try Rasterizer.picture(
            of: screen.displayList(), size: screen.configuration.size, scale: screen.configuration.scale)
    }

    /// The colour at a point of the screen, as 0xRRGGBB.
    package func color(x: CGFloat, y: CGFloat) throws -> UInt32 {
        let scale = screen.configuration.scale
        return try picture()[Int(x * scale), Int(y * scale)] & 0xFF_FFFF
    }
}

extension ScreenConfiguration {
    /// 400 by 800 at scale 2, unless told otherwise.
    package static func bare(
        width: CGFloat = 400, height: CGFloat = 800, insets: EdgeInsets = EdgeInsets(), keyboard: CGFloat = 0
    ) -> ScreenConfiguration {
        var configuration = ScreenConfiguration()
        configuration.os = .iOS18
        configuration.bareSize = CGSize(width: width, height: height)
        configuration.customInsets = insets
        configuration.showsKeyboard = keyboard > 0
        configuration.customKeyboardHeight = keyboard > 0 ? keyboard : nil
        return configuration
    }

    package static func device(_ id: String = "iphone-16", keyboard: Bool = false, os: OSVersion = .iOS18)
        -> ScreenConfiguration
    {
        var configuration = ScreenConfiguration(device: Device.named(id) ?? .standard)
        (configuration.showsKeyboard, configuration.os) = (keyboard, os)
        return configuration
    }
}

extension View {
    /// Gives the view the identifier that a `Stage` finds it by.
    package func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }
}
