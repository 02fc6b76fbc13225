import CairoRenderer
import Drawing
import Testing

func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, _ paint: Paint) -> DisplayItem {
    .fill(Path(CGRect(x: x, y: y, width: width, height: height)), paint, FillStyle())
}

func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, _ hex: UInt32) -> DisplayItem {
    box(x, y, width, height, .color(RGBA(hex: hex)))
}

@Suite struct RasterizerTests {
    @Test func aPartialRedrawGivesThePixelsOfAFullOneAndReportsAllThatChanged() throws {
        // The last three draw first on an empty layer in a partial redraw, and second in a full one.
        for seed in Array(0..<40) + [113, 272, 419] as [UInt64] {
            var random = try RandomDrawing(seed: seed)
            let (rasterizer, scale) = (Rasterizer(), CGFloat(1 + seed % 3))
            var list = [box(0, 0, 90, 160, 0xFFFFFF)] + random.list() + random.list()
            var before = try Rasterizer.picture(of: [], size: RandomDrawing.size, scale: scale)
            let buffer = try PixelBuffer(width: before.width, height: before.height)
            for step in 0..<8 {
                let damage = rasterizer.draw(list, scale: scale, into: buffer) ?? .zero
                let fresh = try Rasterizer.picture(of: list, size: RandomDrawing.size, scale: scale)
                try #require(buffer.hasSamePixels(as: fresh), "seed \(seed), step \(step)")
                // What the window does with the damage.
                for y in damage.y..<damage.maxY {
                    let offset = y * fresh.stride + damage.x * 4
                    (before.pixels + offset).copyMemory(from: fresh.pixels + offset, byteCount: damage.width * 4)
                }
                try #require(before.hasSamePixels(as: fresh), "damage, seed \(seed), step \(step)")
                before = fresh
                random.edit(&list)
            }
        }
    }

    @Test func badNumbersNeverStopLaterItemsFromBeingDrawn() throws {
        for seed in 0..<150 as Range<UInt64> {
            var random = try RandomDrawing(seed: seed, isWild: true)
            let list = random.list() + [box(0, 0, 4, 4, 0x123456)]
            #expect(
                try Rasterizer.picture(of: list, size: RandomDrawing.size, scale: 1)[1, 1] == 0xFF12_3456,
                "seed \(seed)")
        }
    }

    @Test func anInfiniteRectangleFillsTheCanvas() throws {
        let picture = try Rasterizer.picture(
            of: [box(-5, -5, .infinity, .infinity, 0xFF0000)], size: RandomDrawing.size, scale: 2)
        #expect(picture[179, 319] == 0xFFFF_0000)
    }

    @Test func onlyWhatChangedIsDamaged() throws {
        let (rasterizer, buffer) = (Rasterizer(), try PixelBuffer(width: 100, height: 100))
        func list(_ hex: UInt32) -> DisplayList {
            [box(0, 0, 50, 50, 0), .group(.opacity(0.5), [box(0, 0, 9, 9, 1), box(10, 20, 5, 5, hex)])]
        }
        #expect(rasterizer.draw(list(1), scale: 2, into: buffer) == buffer.bounds)
        #expect(rasterizer.draw(list(1), scale: 2, into: buffer) == nil)
        #expect(rasterizer.draw(list(2), scale: 2, into: buffer) == PixelRect(x: 20, y: 40, width: 10, height: 10))
    }

    @Test func aBitmapIsCopiedExactlyAndDamagesOnlyWhatItSaysChanged() throws {
        let (source, buffer, rasterizer) = (
            try PixelBuffer(width: 20, height: 20), try PixelBuffer(width: 40, height: 40), Rasterizer()
        )
        func list(_ generation: Int, changed: PixelRect?) -> DisplayList {
            let bitmap = Bitmap(
                pixels: source.pixels, width: 20, height: 20, stride: source.stride, generation: generation,
                changed: changed)
            return [.bitmap(bitmap, in: CGRect(x: 5, y: 5, width: 10, height: 10))]
        }
        rasterizer.draw(list(1, changed: nil), scale: 2, into: buffer)
        source[3, 4] = 0xFF01_0203
        let damage = rasterizer.draw(
            list(2, changed: PixelRect(x: 3, y: 4, width: 1, height: 1)), scale: 2, into: buffer)
        #expect(damage == PixelRect(x: 13, y: 14, width: 1, height: 1))
        #expect(buffer[13, 14] == source[3, 4])
        #expect(rasterizer.computedLayerCount == 0)
    }

    @Test func aRepeatedStripOfAGradientHasThePixelsOfTheWhole() throws {
        let stops = [Paint.Stop(color: .white, location: 0), Paint.Stop(color: RGBA(hex: 0x3050A0), location: 1)]
        let paint = Paint.gradient(stops, .linear(start: CGPoint(x: 9, y: 7), end: CGPoint(x: 9, y: 150)))
        let rectangle = Path(CGRect(x: 3, y: 5, width: 83, height: 150))
        // With one more element it is no longer known for a rectangle.
        var general = rectangle
        general.closeSubpath()
        let pictures = try [rectangle, general].map {
            try Rasterizer.picture(of: [.fill($0, paint, FillStyle())], size: RandomDrawing.size, scale: 6)
        }
        #expect(pictures[0].hasSamePixels(as: pictures[1]))
    }

    @Test func aSlidingPanelAndTheGradientBehindItAreComputedOnce() throws {
        let stops = [Paint.Stop(color: .white, location: 0), Paint.Stop(color: .black, location: 1)]
        let gradient = box(0, 0, 90, 160, .gradient(stops, .linear(start: .zero, end: CGPoint(x: 90, y: 160))))
        let keys = (0..<12).map { index in
            DisplayItem.fill(
                Path(roundedRect: CGRect(x: 1 + index * 7, y: 4, width: 6, height: 40), cornerRadius: 2),
                .color(.white), FillStyle())
        }
        let (rasterizer, buffer) = (Rasterizer(), try PixelBuffer(width: 270, height: 480))
        for step in 1...20 {
            let slide = CGAffineTransform(translationX: 0, y: 145 - CGFloat(step * 5) / 3)
            let list = [gradient, .group(.transform(slide), [box(0, 0, 90, 50, 0xD1D4DA)] + keys)]
            rasterizer.draw(list, scale: 3, into: buffer)
            #expect(buffer.hasSamePixels(as: try Rasterizer.picture(of: list, size: RandomDrawing.size, scale: 3)))
        }
        #expect(rasterizer.computedLayerCount == 2)
    }

    @Test func paintsAndEffectsGiveTheColoursThatArithmeticDoes() throws {
        let stops = [Paint.Stop(color: .black, location: 0), Paint.Stop(color: .white, location: 1)]
        let center = CGPoint(x: 50.5, y: 50.5)
        func ramp(_ ramp: Paint.Ramp) -> DisplayItem { box(0, 0, 100, 100, .gradient(stops, ramp)) }
        let (red, half) = (box(0, 0, 100, 100, 0xFF0000), box(-100, -100, 150.5, 300, 0x000000))
        let glass = box(0, 0, 100, 100, .material(blurRadius: 10, saturation: 1, tint: RGBA(hex: 0xFF0000, alpha: 0.5)))
        let cases: [(name: String, list: DisplayList, x: Int, y: Int, color: UInt32)] = [
            ("linear", [ramp(.linear(start: .zero, end: CGPoint(x: 101, y: 101)))], 50, 50, 0x808080),
            ("radial", [ramp(.radial(center: center, startRadius: 10, endRadius: 50, aspect: 1))], 70, 50, 0x404040),
            (
                "elliptical", [ramp(.radial(center: center, startRadius: 0, endRadius: 40, aspect: 0.5))], 50, 60,
                0x808080
            ),
            ("angular", [ramp(.angular(center: center, startAngle: 0, endAngle: 2 * .pi))], 50, 90, 0x404040),
            ("angular gap", [ramp(.angular(center: center, startAngle: 0, endAngle: .pi))], 90, 40, 0x000000),
            ("opacity of a whole", [.group(.opacity(0.5), [half, red])], 10, 10, 0xFF8080),
            ("mask", [.group(.mask([box(0, 0, 20, 20, .color(RGBA(hex: 0, alpha: 0.5)))]), [red])], 10, 10, 0xFF8080),
            (
                "clip", [.group(.clip(Path(ellipseIn: CGRect(x: 0, y: 0, width: 99, height: 99)), FillStyle()), [red])],
                2, 2, 0xFFFFFF
            ),
            ("multiply", [box(0, 0, 9, 9, 0x808080), .group(.blend(.multiply), [red])], 1, 1, 0x800000),
            (
                "plusDarker", [box(0, 0, 9, 9, 0xC0C0C0), .group(.blend(.plusDarker), [box(0, 0, 9, 9, 0x808080)])], 1,
                1, 0x414141
            ),
            ("isolate", [.group(.isolate, [red, .group(.blend(.destinationOut), [half])])], 1, 1, 0xFFFFFF),
            (
                "matrix",
                [.group(.colorMatrix([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0.5, 0, 0, 0, 1, 0]), [red])], 1, 1,
                0x00FF80
            ),
            // One standard deviation from an edge, a Gaussian has covered 84%.
            ("blur", [.group(.blur(radius: 10, isOpaque: false), [half])], 60, 50, 0xD7D7D7),
            ("narrow blur", [.group(.blur(radius: 2, isOpaque: false), [half])], 52, 50, 0xD6D6D6),
            (
                "shadow", [.group(.shadow(.black, radius: 10, offset: CGSize(width: 20, height: 0)), [half])], 80, 50,
                0xD7D7D7
            ),
            ("material", [half, glass], 60, 50, 0xEB6B6B),
            ("material in a layer", [half, .group(.opacity(0.999), [glass])], 60, 50, 0xEB6B6B),
            ("projection", [.group(.projection([1, 0, 0.01, 0, 1, 0, 0, 0, 1]), [red])], 48, 10, 0xFF0000),
            ("beyond a projection", [.group(.projection([1, 0, 0.01, 0, 1, 0, 0, 0, 1]), [red])], 52, 10, 0xFFFFFF),
        ]
        for (name, list, x, y, color) in cases {
            let picture = try Rasterizer.picture(
                of: [box(0, 0, 100, 100, 0xFFFFFF)] + list, size: CGSize(width: 100, height: 100), scale: 1)
            #expect(distance(picture[x, y], 0xFF00_0000 | color) <= 2, "\(name): \(String(picture[x, y], radix: 16))")
        }
    }

    @Test func aPictureBeyondTheLimitIsRefusedByName() {
        let error = #expect(throws: RenderError.self) {
            try Rasterizer.picture(of: [], size: CGSize(width: 9000, height: 9), scale: 2)
        }
        #expect(error?.description.contains("18000x18 pixels is outside the limit of 1 to 16,384") == true)
    }
}
