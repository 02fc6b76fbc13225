import CairoRenderer
import Foundation
import Pixels
import PreviewSession
import SceneCompiler
import Simulator
import TestSupport
import Testing
import X11Window

@testable import Previewer

@MainActor
struct ChromeTests {
    private static let desktop = CGSize(width: 1900, height: 1040)

    static func state(scale: CGFloat = 1, change: (inout WindowState) -> Void = { _ in }) -> WindowState {
        let file = URL(fileURLWithPath: "/scenes/A.swift")
        var state = WindowState(
            scale: scale, sizing: WindowSizing(fixedZoom: nil, desktopScale: scale, largestSize: desktop),
            list: PreviewList(file: file), file: file, configuration: ScreenConfiguration())
        change(&state)
        state.size = state.sizing.windowSize(for: state.demand)
        return state
    }

    /// Everything that can be clicked, found as the mouse would find it.
    static func hotspots(of state: WindowState) -> [Action: CGRect] {
        let chrome = Chrome(scale: state.scale)
        _ = chrome.displayList(for: state, Arrangement(state))
        var found: [Action: CGRect] = [:]
        for y in stride(from: 4, to: state.layout.size.height, by: 18) {
            for x in stride(from: 4, to: min(state.layout.size.width, 300), by: 20) {
                if let hit = chrome.hotspot(at: CGPoint(x: x, y: y)) { found[hit.hotspot.action] = hit.frame }
            }
        }
        return found
    }

    static func middle(of action: Action) -> CGPoint {
        hotspots(of: state())[action]?.middle ?? .zero
    }

    @Test func theListOfCommandsHoldsEverything() {
        var state = Self.state { $0.languages = ["de", "Base", "en"] }
        var chooser = Chooser(.commands, of: state)
        #expect(Command.allCases.allSatisfy { command in chooser.entries.contains { $0.action == .command(command) } })
        chooser.query = "lang GER"
        #expect(chooser.entries.map(\.action) == [.set(.locale("de"))])
        Setting.locale("ar").apply(to: &state.configuration)
        #expect(state.configuration.isRightToLeft)
    }

    @Test func keptPicturesAreThoseOfAFreshWindow() {
        func tree(selecting key: String) -> InspectorState {
            let stage = Stage {
                VStack {
                    Text("One")
                    Text("Two")
                }
            }
            var inspector = InspectorState()
            inspector.answer.rows = stage.screen.inspection().views(explains: false).map {
                InspectorAnswer.Row(view: $0, hasChildren: false, hasWarning: false)
            }
            let selection = inspector.answer.rows.last { $0.caption.contains(key) }?.key
            inspector.answer.place.selection = selection
            inspector.answer.detail = selection.flatMap(stage.screen.detail(of:))
            return inspector
        }
        let changes: [(inout WindowState) -> Void] = [
            { $0.hoveredAction = .command(.dark) }, { $0.configuration.isDark = true }, { $0.hoveredAction = nil },
            { $0.isPaused = true }, { $0.isPinned = true }, { $0.size.height += 40 }, { $0.status.isBuilding = true },
            { $0.inspector = tree(selecting: "One") }, { $0.inspector = tree(selecting: "Two") },
            { $0.inspector?.isPicking = false }, { $0.size.width += 40 },
        ]
        var state = Self.state()
        let chrome = Chrome(scale: 1)
        _ = chrome.displayList(for: state, Arrangement(state))
        for (index, change) in changes.enumerated() {
            change(&state)
            let lists = [chrome, Chrome(scale: 1)].map { $0.displayList(for: state, Arrangement(state)) }
            let areSame = lists[0] == lists[1]
            #expect(areSame, "after change \(index)")
        }
    }

    @Test func theRulerMeasuresGapsAndMargins() {
        let box = CGRect(x: 10, y: 10, width: 20, height: 20)
        #expect(Ruler(from: box, to: box.offsetBy(dx: 5, dy: 50)).spans.map(\.length) == [30])
        #expect(Ruler(from: box, to: CGRect(x: 0, y: 10, width: 34, height: 27)).spans.map(\.length) == [10, 4, 7])
    }

    @Test func everyMenuHasAButtonEvenInTheSmallestWindow() {
        var state = Self.state()
        state.size = WindowLayout.minimumSize
        let hotspots = Self.hotspots(of: state)
        #expect(
            Chooser.Kind.allCases.filter { hotspots[.open($0)] == nil } == [.commands]
                && hotspots[.command(.help)] != nil)
        #expect(hotspots.values.allSatisfy(CGRect(origin: .zero, size: state.size).contains))
    }

    @Test func anErrorLinksToItsLine() {
        let state = Self.state { $0.status.diagnostics = [Diagnostic(file: "/scenes/A.swift", line: 7, message: "no")] }
        #expect(state.problem?.title == "1 compile error")
        #expect(Self.hotspots(of: state)[.edit(SourcePlace(file: "/scenes/A.swift", line: 7))] != nil)
    }

    @Test func theStatusBarNamesWhatIsNotToBeTrusted() {
        var status = SessionStatus()
        #expect(status.noteHeadline == nil)
        status.reports = [Report(.warning, "Invalid frame")]
        #expect(status.noteHeadline == "1 warning")
        status.reports += [Report(.placeholder, "Map"), Report(.ignored, "blendMode")]
        #expect(status.noteHeadline == "Approximated: Map, blendMode")
        status.notices = ["State started afresh: count"]
        #expect(status.noteHeadline == "State started afresh: count")
        #expect(status.notes.map(\.title) == ["Notices", "Not as on iOS", "Run-time warnings"])
        #expect(Problem(status) == nil)
        status.progress = .compiling(module: nil, done: 3, total: 30)
        #expect(status.activity == "Compiling 4 of 30…")
    }

    @Test func keysMeanWhatTheTableSays() {
        let cases: [(Keystroke.Key, Keystroke.Modifiers, Command?)] = [
            (.character("k"), .control, .keyboard), (.character("k"), [], nil),
            (.character("k"), [.control, .alt], nil),
            (.character("+"), [.control, .shift], .zoomIn), (.character("="), .control, .zoomIn),
            (.character("g"), [.control, .shift], .gallery), (.pageDown, [], .nextPreview),
            (.pageDown, .control, .nextDevice), (.function(1), [], .help),
        ]
        for (key, modifiers, command) in cases {
            #expect(Command(Keystroke(key: key, modifiers: modifiers)) == command)
        }
        // Ctrl+C copies the selected text, or else the picture.
        #expect(Set(Command.allCases.map(\.shortcut)).count == Command.allCases.count - 1)
    }

    @Test func scaleFollowsAClampedXftDPI() {
        let cases: [(String, Double)] = [
            ("", 1), ("Xft.antialias:\t1\nXft.dpi:\t192\n", 2), ("Xft.dpi: 143.5", 1.5), ("Xft.dpi: 10", 1),
            ("Xft.dpi: 9000", 4), ("Xft.dpi: nan", 1), ("Xft.dpi: many", 1),
        ]
        for (resources, scale) in cases { #expect(DisplayConnection.scale(fromResources: resources) == scale) }
    }

    @Test func theWindowFollowsItsContentAndKeepsTheZoom() {
        let plain = Self.state()
        let changes: [(inout WindowState) -> Void] = [
            { _ in }, { $0.configuration.isLandscape = true }, { $0.inspector = InspectorState() },
            { $0.compare(.appearance) }, { $0.configuration.bareSize = CGSize(width: 40, height: 40) },
        ]
        for change in changes { #expect(Arrangement(Self.state(change: change)).stage.zoom == 1) }
        #expect(Self.state { $0.showsBrowser = true }.size.width == plain.size.width + 260)
        #expect(Arrangement(Self.state(scale: 2)).stage.zoom < 1.1, "the desktop is too small for more")

        var resized = plain
        resized.size = CGSize(width: 1000, height: 700)
        resized.sizing.userResized(to: resized.size, demand: resized.demand)
        #expect(resized.sizing.windowSize(for: resized.demand) == resized.size)
        resized.inspector = InspectorState()
        #expect(resized.sizing.windowSize(for: resized.demand) == CGSize(width: 1380, height: 700))
    }

    @Test func theQuickBlendGivesCairosPixels() throws {
        var random = SeededGenerator(seed: 5)
        let (top, bottom, quick) = try (
            PixelBuffer(width: 53, height: 9), PixelBuffer(width: 53, height: 9), PixelBuffer(width: 53, height: 9)
        )
        for (x, y) in (0..<53 * 9).map({ ($0 % 53, $0 / 53) }) {
            let alpha = x / 16 == y % 4 ? 0 : UInt32.random(in: 0...255, using: &random)
            top[x, y] = (0..<3).reduce(alpha) { pixel, _ in pixel << 8 | UInt32.random(in: 0...alpha, using: &random) }
            bottom[x, y] = UInt32.random(in: 0...0xFFFFFF, using: &random) | 0xFF00_0000
        }
        let planes = [quick, top, bottom].map {
            Plane(bytes: $0.pixels, width: 53, height: 9, stride: $0.stride, channels: 4)
        }
        planes[0].fill(with: planes[1], over: planes[2])
        let items = [bottom, top].map { DisplayItem.bitmap($0.bitmap(), in: $0.bounds.cgRect) }
        #expect(quick.hasSamePixels(as: try Rasterizer.picture(of: items, size: top.bounds.cgRect.size, scale: 1)))
    }

    @Test func fittedDevicesStayOnTheStageAndApart() {
        var random = SeededGenerator(seed: 3)
        for _ in 0..<100 {
            func length(_ range: ClosedRange<CGFloat>) -> CGFloat {
                CGFloat.random(in: range, using: &random).rounded()
            }
            let bodies = (0..<Int(length(1...9))).map { _ in
                CGRect(x: -18, y: -18, width: length(100...1200), height: length(100...1200))
            }
            let content = StageLayout.Content(bodies: bodies, isLabelled: true, scale: 1)
            let area = CGRect(x: 176, y: 38, width: length(600...2000), height: length(600...1200))
            let stage = StageLayout(
                content, in: area, zoom: content.fittingZoom(in: area.size), pan: CGPoint(x: 50, y: 50))
            let placed = bodies.indices.map { bodies[$0].applying(stage.transform(ofScreen: $0)) }
            #expect(placed.allSatisfy(area.contains))
            #expect(placed.indices.allSatisfy { index in !placed[..<index].contains(where: placed[index].intersects) })
        }
    }
}
