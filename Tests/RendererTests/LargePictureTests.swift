import Drawing
import Testing

@testable import CairoRenderer

@MainActor
struct LargePictureTests {
    /// All of it is middle grey, for which each block needs two zero bits.
    private func jpeg(width: Int, height: Int) -> Data {
        func segment(_ marker: UInt8, _ body: [UInt8]) -> [UInt8] { [0xFF, marker, 0, UInt8(body.count + 2)] + body }
        let size = [height >> 8, height & 255, width >> 8, width & 255].map(UInt8.init)
        let oneCode: [UInt8] = [1] + repeatElement(0, count: 16)
        let segments: [[UInt8]] = [
            [0xFF, 0xD8], segment(0xDB, [0] + repeatElement(1, count: 64)),
            segment(0xC0, [8] + size + [1, 1, 0x11, 0]),
            segment(0xC4, [0] + oneCode), segment(0xC4, [0x10] + oneCode), segment(0xDA, [1, 1, 0, 0, 63, 0]),
            Array(repeating: 0, count: (width + 7) / 8 * ((height + 7) / 8) / 4 + 1), [0xFF, 0xD9],
        ]
        return Data(segments.joined())
    }

    @Test func aPhotographKeepsLittleAndIsDecodedAgainOnlyForDetail() throws {
        let data = jpeg(width: 4001, height: 3000)
        var rereads = 0
        let picture = try PictureDecoder.decode(data) {
            rereads += 1
            return data
        }
        #expect(picture.size == CGSize(width: 4001, height: 3000) && picture.byteCount < 1 << 20)
        func width(for wanted: CGFloat) -> Int? { picture.bitmap(CGSize(width: wanted, height: 1))?.width }
        #expect([500, 200].map(width) == [501, 250] && rereads == 0)
        #expect([1500, 1500, 9000].map(width) == [2001, 2001, 4001] && rereads == 2)
    }

    @Test func aJPEGPastTheLimitIsRefusedBeforeItIsDecoded() {
        #expect(throws: RenderError.size(width: 20000, height: 8)) {
            try PictureDecoder.decode(jpeg(width: 20000, height: 8))
        }
    }
}
