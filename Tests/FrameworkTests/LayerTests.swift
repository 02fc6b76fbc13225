import CoreImage
import SwiftUI
import TestSupport
import Testing

@MainActor
@Suite struct LayerTests {
    private let view = UIView()

    private func square(_ color: UIColor, side: CGFloat = 4) -> UIImage {
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        return UIGraphicsImageRenderer(size: CGSize(width: side, height: side), format: format).image { context in
            color.setFill()
            context.fill(CGRect(x: 0, y: 0, width: side, height: side))
        }
    }

    private func box(_ color: UIColor) -> CALayer {
        let layer = CALayer()
        (layer.frame, layer.backgroundColor) = (CGRect(x: 0, y: 0, width: 20, height: 20), color.cgColor)
        view.layer.addSublayer(layer)
        return layer
    }

    private func bytes(of image: CIImage?, at point: CGPoint = .zero) throws -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 4)
        CIContext(options: [.workingColorSpace: NSNull()]).render(
            try #require(image), toBitmap: &bytes, rowBytes: 4,
            bounds: CGRect(origin: point, size: CGSize(width: 1, height: 1)), format: .RGBA8, colorSpace: nil)
        return bytes
    }

    @Test func anAnimationMovesThePictureAndNotTheLayer() throws {
        let (stage, layer, move) = (Stage(hosting: view), box(.red), CABasicAnimation(keyPath: "position.x"))
        (move.toValue, move.duration) = (210, 1)
        var hasEnded = false
        CATransaction.begin()
        CATransaction.setCompletionBlock { hasEnded = true }
        layer.add(move, forKey: "move")
        CATransaction.commit()
        stage.wait(0.5)
        #expect(try [stage.color(x: 10, y: 10), stage.color(x: 110, y: 10)] == [0xFFFFFF, 0xFF0000])
        #expect(layer.position.x == 10 && !hasEnded)
        stage.wait(0.6)
        #expect(
            try stage.color(x: 10, y: 10) == 0xFF0000 && hasEnded && layer.animationKeys() == nil
                && stage.reports.isEmpty)
    }

    @Test func keyframesStayAtTheirEndWhenAskedTo() throws {
        let (stage, layer, fade) = (Stage(hosting: view), box(.red), CAKeyframeAnimation(keyPath: "backgroundColor"))
        (fade.values, fade.fillMode, fade.isRemovedOnCompletion) = (
            [UIColor.red, .green, .blue].map(\.cgColor), .forwards, false
        )
        layer.add(fade, forKey: nil)
        layer.add(CABasicAnimation(keyPath: "path"), forKey: nil)
        #expect(stage.reports.map(\.name) == ["the animation of a layer's path"])
        stage.wait(0.5)
        #expect(try stage.color(x: 10, y: 10) == 0x0000FF)
    }

    @Test func theHighestLayerIsInFrontAndTurnsAboutItsAnchor() throws {
        let (stage, first) = (Stage(hosting: view), box(.red))
        _ = box(.blue)
        first.zPosition = 1
        #expect(try stage.color(x: 5, y: 5) == 0xFF0000)
        first.anchorPoint = .zero
        first.setAffineTransform(CGAffineTransform(scaleX: 2, y: 2))
        #expect(first.frame.origin == CGPoint(x: 10, y: 10))
        #expect(try [stage.color(x: 5, y: 5), stage.color(x: 48, y: 48)] == [0x0000FF, 0xFF0000])
    }

    @Test func particlesFlyAndOutliveTheirSource() throws {
        let (stage, emitter, cell) = (Stage(hosting: view), CAEmitterLayer(), CAEmitterCell())
        (cell.contents, cell.color) = (square(.white, side: 20).cgImage, UIColor.red.cgColor)
        (cell.birthRate, cell.lifetime, cell.velocity) = (1, 2.8, 100)
        (emitter.emitterPosition, emitter.emitterCells) = (CGPoint(x: 0, y: 50), [cell])
        view.layer.addSublayer(emitter)
        func reds() throws -> [CGFloat] {
            try [50, 100, 150, 250].filter { try stage.color(x: $0, y: 50) == 0xFF0000 }
        }
        stage.wait(1.5)
        #expect(try reds() == [50, 150])
        emitter.birthRate = 0
        stage.wait(1)
        #expect(try reds() == [150, 250])
    }

    @Test func aBitmapContextHasItsOriginAtTheBottom() throws {
        let stage = Stage(hosting: view)
        let context = try #require(
            CGContext(
                data: nil, width: 1, height: 2, bitsPerComponent: 8, bytesPerRow: 0,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
        context.draw(try #require(square(.red).cgImage), in: CGRect(x: 0, y: 0, width: 1, height: 1))
        let pixels = UnsafeMutableRawBufferPointer(start: context.data, count: 8)
        #expect(Array(pixels) == [0, 0, 0, 0, 255, 0, 0, 255])
        pixels.copyBytes(from: [0, 0, 255, 255])
        #expect(
            try bytes(of: context.makeImage().map { CIImage(cgImage: $0) }, at: CGPoint(x: 0, y: 1)) == [
                0, 0, 255, 255,
            ])
        #expect(stage.reports.isEmpty)
    }

    @Test func aQRCodeHasItsFindersInThreeCorners() throws {
        let (stage, filter) = (Stage(hosting: view), CIFilter.qrCodeGenerator())
        filter.setValue(Data("hi".utf8), forKey: "inputMessage")
        #expect(filter.outputImage?.extent == CGRect(x: 0, y: 0, width: 23, height: 23))
        for corner in [CGPoint(x: 1, y: 1), CGPoint(x: 1, y: 15), CGPoint(x: 15, y: 15)] {
            let diagonal = try (-1..<8).map {
                try bytes(of: filter.outputImage, at: CGPoint(x: corner.x + CGFloat($0), y: corner.y + CGFloat($0)))[0]
            }
            #expect(diagonal == [255, 0, 255, 0, 0, 0, 255, 0, 255])
        }
        filter.message = Data(count: 5000)
        #expect(filter.outputImage == nil && stage.reports.isEmpty)
    }

    @Test func filtersChangeColoursOrSayThatTheyDoNot() throws {
        let stage = Stage(hosting: view)
        let red = try #require(CIImage(image: square(.red)))
        let halves = CIImage(color: .white).cropped(to: CGRect(x: 0, y: 0, width: 2, height: 4)).composited(over: red)
        let average = try bytes(
            of: halves.applyingFilter("CIAreaAverage", parameters: [kCIInputExtentKey: CIVector(cgRect: halves.extent)])
        )
        #expect(average[0] == 255 && (127...128).contains(average[1]))
        #expect(try bytes(of: red.applyingFilter("CIColorInvert")) == [0, 255, 255, 255] && stage.reports.isEmpty)
        #expect(try bytes(of: red.applyingFilter("CIEdges")) == [255, 0, 0, 255])
        #expect(stage.reports.map(\.name) == ["CIFilter.CIEdges"])
        #expect(CIContext().createCGImage(red.applyingGaussianBlur(sigma: 1), from: red.extent)?.width == 4)
        #expect(stage.reports.map(\.name).contains("Core Image's mixing in linear light"))
    }
}
