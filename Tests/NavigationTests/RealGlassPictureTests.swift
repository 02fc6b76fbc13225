import CairoRenderer
import SwiftUI
import TestSupport
import Testing

@testable import SwiftUICore

/// Numbers that were read from public pictures of iOS 26, each with its source on GitHub.
@MainActor
@Suite struct RealGlassPictureTests {
    private func screen(
        width: CGFloat = 390, height: CGFloat = 844, os: OSVersion = .iOS26, @ViewBuilder _ scene: () -> some View
    ) -> Stage {
        var configuration = ScreenConfiguration.bare(width: width, height: height)
        (configuration.customScale, configuration.os) = (3, os)
        let stage = Stage(configuration, scene)
        stage.settle()
        return stage
    }

    /// The boxes around the bands of rows that are not white, in points.
    private func bands(of stage: Stage) throws -> [CGRect] {
        let bitmap = try stage.picture().bitmap()
        var found: [CGRect] = []
        for y in 0..<bitmap.height {
            let row = UnsafeBufferPointer(
                start: (bitmap.pixels + y * bitmap.stride).assumingMemoryBound(to: UInt32.self), count: bitmap.width)
            guard let first = row.firstIndex(where: { $0 & 255 < 220 }),
                let last = row.lastIndex(where: { $0 & 255 < 220 })
            else { continue }
            let line = CGRect(x: first, y: y, width: last + 1 - first, height: 1)
            found.append(found.last?.maxY == line.minY ? found.removeLast().union(line) : line)
        }
        return found.map { $0.applying(CGAffineTransform(scaleX: 1 / 3, y: 1 / 3)) }
    }

    /// rckim77/Sudoku: GameView, at five sizes.
    @Test func aBottomToolbarNeedsNoNavigationStack() throws {
        let log = Log()
        let page = SafeFill().toolbar { ToolbarItem(placement: .bottomBar) { Button("Undo") { log("undo") } } }
        let stage = screen { page }
        try stage.press("Undo")
        #expect(stage.span("safe") == [0, 796] && log.entries == ["undo"] && stage.reports.isEmpty)
        #expect(screen(os: .iOS18) { page }.reports.map(\.name) == ["a bottom toolbar outside a navigation stack"])
    }

    /// hiragram/tweakable: ShoppingListDetail.
    @Test func aDividerIsDarkerThanASeparator() throws {
        func color(on ground: UInt32, _ scheme: ColorScheme) throws -> UInt32 {
            let parts = [16, 8, 0].map { Double(ground >> $0 & 255) / 255 }
            return try screen {
                Color(red: parts[0], green: parts[1], blue: parts[2]).overlay(alignment: .top) { Divider() }
                    .environment(\.colorScheme, scheme)
            }.color(x: 100, y: 0)
        }
        for (found, real) in [(try color(on: 0xE8EDF3, .light), 0xB6B9BF), (try color(on: 0x1F2733, .dark), 0x3E4249)] {
            #expect([0, 8, 16].allSatisfy { abs(Int(found >> $0 & 255) - (real >> $0 & 255)) <= 1 })
        }
    }

    /// hiragram/tweakable: the left, width and height of the ink of its empty states, where the screen's middle is 187.5.
    @Test(
        arguments: [
            ("cart", 48, [159.7, 54, 47.3]), ("cart.badge.plus", 48, [159.7, 63.3, 51]),
            ("link.badge.plus", 60, [156.3, 69.3, 62.3]), ("book.closed", 60, [163, 49.3, 63]),
            ("exclamationmark.triangle", 48, [163, 49, 44.7]), ("sparkles", 48, [165.7, 43.3, 53.7]),
            ("bookmark.slash", 48, [165, 45, 50.3]),
        ] as [(String, CGFloat, [CGFloat])])
    func theInkOfLargeSymbols(name: String, size: CGFloat, real: [CGFloat]) throws {
        let ink = try bands(of: screen(width: 375, height: 100) { Image(systemName: name).font(.system(size: size)) })
            .reduce(CGRect.null) { $0.union($1) }
        #expect([ink.minX, ink.width, ink.height].isNear(real, within: 1.01), "\(ink)")
    }

    @Test func aBadgeAddsToAFrameOnlyOnItsOwnSide() {
        let stage = screen {
            HStack(alignment: .firstTextBaseline) {
                ForEach(["cart", "cart.badge.minus"], id: \.self) { Image(systemName: $0).named($0) }
            }
            .font(.system(size: 48))
        }
        let (plain, badged) = (stage.span("cart"), stage.span("cart.badge.minus"))
        #expect([stage.frame("cart")[2]].isNear([stage.frame("cart.badge.minus")[2]], within: 0.01))
        #expect([plain[1]].isNear([badged[1]]) && plain[0] - badged[0] > 3)
    }

    /// shumpei-nagata/Sandbox-MultiModule: SearchRepository, where an empty list is white.
    @Test func thePlacesInAContentUnavailableView() throws {
        let stage = screen(width: 428, height: 926) {
            List {}.overlay {
                ContentUnavailableView("検索結果なし", systemImage: "magnifyingglass", description: Text("新規検索"))
            }
            .dynamicTypeSize(.medium)
        }
        let found = try bands(of: stage)
        #expect(found.map(\.midY).isNear([422.75, 475, 499.75], within: 1), "\(found)")
        #expect(found.prefix(1).map(\.height).isNear([43.5], within: 1))
        #expect(try stage.color(x: 5, y: 5) == 0xFFFFFF && stage.reports.isEmpty)
        #expect(try screen { List { Text("Row") } }.color(x: 5, y: 5) == 0xF2F2F7)
    }

    @Test func itsFormsWithoutAPictureAreReported() {
        let bare = screen { ContentUnavailableView("None", systemImage: "tray") }
        let acting = screen {
            ContentUnavailableView(label: { Text("None") }, description: { Text("Yet") }, actions: { Button("Add") {} })
        }
        for stage in [bare, acting] { #expect(stage.reports.map(\.name) == ["the spacing of ContentUnavailableView"]) }
    }

    /// hiragram/tweakable: Onboarding, whose pictures show the noise of skipped pixels.
    @Test func aPictureIsShrunkWithoutAveragingUnlessItAsks() throws {
        // At a third, each pixel of the screen falls on a black column.
        let stripes = try Rasterizer.picture(
            of: [.fill(Path(CGRect(x: 0, y: 0, width: 90, height: 90)), .color(.white), FillStyle())]
                + stride(from: 1, to: 90, by: 3).map {
                    .fill(Path(CGRect(x: $0, y: 0, width: 1, height: 90)), .color(.black), FillStyle())
                }, size: CGSize(width: 90, height: 90), scale: 1)
        let (picture, size) = (try Picture(decoding: stripes.png()), CGSize(width: 10, height: 10))
        func grey(_ image: Image, on os: OSVersion = .iOS26) throws -> Int {
            let items = PicturePainter(picture: picture, image: image, scale: 3, look: os.look)
                .items(in: CGRect(origin: .zero, size: size))
            let bitmap = try Rasterizer.picture(of: items, size: size, scale: 3).bitmap()
            return Int(bitmap.pixels.load(fromByteOffset: 15 * bitmap.stride + 60, as: UInt8.self))
        }
        let image = Image("stripes")
        #expect(try [grey(image), grey(image.interpolation(.low))] == [0, 0])
        #expect(
            try [grey(image.interpolation(.high)), grey(image, on: .iOS18)].allSatisfy { (120...220).contains($0) })
    }

    /// hiragram/tweakable: SubstitutionSheet.
    @Test func cancelHasTheRegularWeight() throws {
        let stage = screen(width: 375) {
            NavigationStack {
                Text("Page").toolbar { ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} } }
            }
        }
        let ink = try #require(try bands(of: stage).first)
        #expect([ink.minX, ink.maxX].isNear([33, 83.67]))
    }

    /// shumpei-nagata/Sandbox-MultiModule: LoadingOverlay.
    @Test func theSpokesOfASpinner() throws {
        let stage = screen { Color(uiColor: .systemGroupedBackground).overlay { ProgressView() } }
        let greys = try [(-7, 0), (0, 7), (7, 0), (0, -7)].map {
            CGFloat(try stage.color(x: 195 + $0, y: 422 + $1) >> 16)
        }
        // Which spoke is the darkest depends on the moment.
        let real: [[CGFloat]] = [[150, 180, 212, 212], [165, 196, 212, 212]]
        #expect(real.contains { greys.sorted().isNear($0, within: 2) }, "\(greys)")
    }

    /// hiragram/tweakable: the ink of a large title.
    @Test func boldTextHasKerningOfItsOwn() throws {
        let stage = screen(height: 60) { Text("Saved Recipes").font(.largeTitle.bold()).dynamicTypeSize(.medium) }
        #expect(try bands(of: stage).map(\.width).isNear([223], within: 0.2))
    }
}
