import CairoRenderer
import Foundation
import TestSupport

/// Opening and scrolling a long list under a navigation bar, as far as pixels at the window's usual zoom of 2.
@MainActor
enum ListSuite {
    private static let zoom: CGFloat = 2

    static func run(_ bench: Bench) async throws {
        var (short, long): ([Double], [Double]) = ([], [])
        for _ in 0..<21 {
            short.append(try timeOpening(rows: 100))
            long.append(try timeOpening(rows: 100_000))
        }
        let ratio = long.percentile(50) / short.percentile(50)
        bench.report("Opening a list of 100 rows", String(format: "%7.1f ms", short.percentile(50)))
        bench.report(
            "Opening one of 100,000; as a multiple", String(format: "%7.1f ms  %5.2f", long.percentile(50), ratio),
            target: "at most 2", holds: ratio <= 2)
        let (scroll, scrollUnderGlass) = (try scroller(on: .iOS18), try scroller(on: .iOS26))
        var (frames, glass): ([Double], [Double]) = ([], [])
        // The two take turns, so that a drift in the machine's speed is not read as a cost of glass.
        for _ in 0..<12 {
            frames += (0..<50).map { _ in scroll() }
            glass += (0..<50).map { _ in scrollUnderGlass() }
        }
        bench.report(
            "Scrolling it, median and 99th of \(frames.count) frames",
            String(format: "%7.1f ms  99th %.1f", frames.percentile(50), frames.percentile(99)),
            target: "both below 8 ms", holds: frames.percentile(99) < 8)
        bench.report(
            "A frame under the glass bars of iOS 26, as a multiple",
            ratio: glass.percentile(50) / frames.percentile(50), limit: 2)
    }

    private static func stage(rows: Int, on os: OSVersion = .iOS18) -> Stage {
        Stage(.device(os: os)) {
            NavigationStack {
                List(0..<rows, id: \.self) { row in
                    NavigationLink(value: row) { Label("Row \(row)", systemImage: "star") }
                }
                .navigationTitle("Rows")
                .searchable(text: .constant(""))
                .toolbar { Button("Add", systemImage: "plus") {} }
            }
        }
    }

    private static func timeOpening(rows: Int) throws -> Double {
        let start = ContinuousClock.now
        let screen = stage(rows: rows).screen
        _ = try Rasterizer.picture(of: screen.displayList(), size: screen.configuration.size, scale: zoom)
        return start.millisecondsAgo
    }

    /// - Returns: Scrolls by one frame, and gives the milliseconds that took.
    private static func scroller(on os: OSVersion) throws -> () -> Double {
        let (screen, rasterizer) = (stage(rows: 100_000, on: os).screen, Rasterizer())
        let size = screen.configuration.size
        let pixels = try PixelBuffer(width: Int(size.width * zoom), height: Int(size.height * zoom))
        return {
            let start = ProcessorTime.ofThisThread
            screen.send(.wheel(at: CGPoint(x: 200, y: 400), distance: CGSize(width: 0, height: 20)))
            _ = rasterizer.draw(screen.displayList(), scale: zoom, into: pixels)
            return ProcessorTime.ofThisThread - start
        }
    }
}
