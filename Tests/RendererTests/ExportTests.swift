import CairoRenderer
import SwiftUI
import Testing

@MainActor
@Suite struct ExportTests {
    private let size = CGSize(width: 120, height: 120)

    private func list(_ view: some View) -> DisplayList {
        [box(0, 0, 120, 120, 0xFFFFFF)] + Specimen(view, width: 120, height: 120, scale: 2).host.displayList()
    }

    private var shapes: some View {
        VStack {
            Text("<b>&\"")
            Image(systemName: "checkmark.circle.fill").font(.largeTitle)
            Circle().fill(AngularGradient(colors: [.red, .blue], center: .center)).opacity(0.8)
            Capsule().fill(LinearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing))
        }
    }

    /// Reads a file back as a scene's picture would be read, at the size of `original`.
    private func meanDifference(of data: Data, from original: PixelBuffer) throws -> Double {
        let typesetter = CairoTypesetter()
        typesetter.useResources(in: "/nonexistent")
        let picture = try #require(try typesetter.resources?.picture(.data(data), for: AssetTraits()))
        let frame = original.bounds.cgRect
        let copy = try Rasterizer.picture(
            of: [.bitmap(try #require(picture.bitmap(frame.size)), in: frame)], size: frame.size, scale: 1)
        let samples = stride(from: 0, to: copy.width * copy.height, by: 7).map { ($0 % copy.width, $0 / copy.width) }
        return Double(samples.reduce(0) { $0 + distance(copy[$1.0, $1.1], original[$1.0, $1.1]) })
            / Double(samples.count)
    }

    @Test func pngKeepsEveryPixelAndGivesTheSameBytes() throws {
        let picture = try Rasterizer.picture(of: list(shapes), size: size, scale: 2)
        #expect(try PixelBuffer(png: picture.png()).hasSamePixels(as: picture))
        #expect(try picture.png() == Rasterizer.picture(of: list(shapes), size: size, scale: 2).png())
        #expect(throws: RenderError.unreadable("the PNG file is damaged")) {
            try PixelBuffer(png: picture.png().prefix(200))
        }
        #expect(throws: RenderError.unreadable("not a PNG file")) { try PixelBuffer(png: Data()) }
    }

    @Test func svgHoldsBitmapsOnlyForBlursAndLooksLikeThePicture() throws {
        let blurred = shapes.overlay { Rectangle().fill(.thinMaterial).frame(height: 50) }
        for (list, bitmaps) in [(list(shapes), 0), (list(blurred), 1)] {
            let svg = try VectorFormat.svg.data(of: list, size: size, scale: 2)
            #expect(String(decoding: svg, as: UTF8.self).components(separatedBy: "<image").count - 1 == bitmaps)
            #expect(try svg == VectorFormat.svg.data(of: list, size: size, scale: 2))
            #expect(try meanDifference(of: svg, from: Rasterizer.picture(of: list, size: size, scale: 2)) < 2.5)
        }
    }

    @Test func pdfKeepsTextAsTextAndGivesTheSameBytes() throws {
        let pdf = try VectorFormat.pdf.data(of: list(shapes), size: size, scale: 2)
        let text = String(decoding: pdf, as: UTF8.self)
        #expect(text.hasPrefix("%PDF") && text.contains("/FontFile") && !text.contains("/Subtype /Image"))
        #expect(try pdf == VectorFormat.pdf.data(of: list(shapes), size: size, scale: 2))
    }

    @Test(.enabled(if: !CairoTypesetter.missingResources().contains { $0.package == "libpoppler-glib8" }))
    func pdfLooksLikeThePicture() throws {
        let pdf = try VectorFormat.pdf.data(of: list(shapes), size: size, scale: 2)
        #expect(try meanDifference(of: pdf, from: Rasterizer.picture(of: list(shapes), size: size, scale: 2)) < 3)
    }

    @Test func gifDecodesToThePictureAndMergesRepeatedFrames() throws {
        let picture = try Rasterizer.picture(of: list(shapes), size: size, scale: 3)
        var gif = GIFWriter()
        gif.add(picture, duration: 0.1)
        let single = gif.data
        #expect(try meanDifference(of: single, from: picture) < 1.5)
        gif.add(picture, duration: 0.15)
        #expect(gif.data.count == single.count)
        #expect(gif.data.firstRange(of: [0x21, 0xF9, 4, 0x05, 25, 0]) != nil)
        picture[7, 9] = 0xFF00_FF00
        gif.add(picture, duration: 0.1)
        #expect(gif.data.dropFirst(single.count - 1).firstRange(of: [0x2C, 7, 0, 9, 0, 1, 0, 1, 0]) != nil)
    }
}
