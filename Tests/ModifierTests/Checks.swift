import Simulator
import SwiftUI
import TestSupport
import Testing

/// The screen is 400 by 800, so a view is centred on (200, 400).
@MainActor
func stage(_ view: some View, on configuration: ScreenConfiguration = .bare()) -> Stage {
    let stage = Stage(configuration) { view }
    stage.settle()
    return stage
}

@MainActor
func pixels(_ view: some View) throws -> Data { try stage(view).picture().png() }

/// `view` is drawn as `same` is, and not as `other`.
@MainActor
func expect(
    _ view: some View, toLookLike same: some View, unlike other: some View,
    at place: Testing.SourceLocation = #_sourceLocation
) throws {
    let drawn = try pixels(view)
    #expect(try drawn == pixels(same), "it differs from its equivalent", sourceLocation: place)
    #expect(try drawn != pixels(other), "it has no effect", sourceLocation: place)
}

@MainActor
func expect(
    _ view: some View, at x: CGFloat = 200, _ y: CGFloat = 400, toBe color: UInt32,
    place: Testing.SourceLocation = #_sourceLocation
) throws {
    #expect(String(try stage(view).color(x: x, y: y), radix: 16) == String(color, radix: 16), sourceLocation: place)
}

/// Of the view that is named "it".
@MainActor
func frame(in view: some View) -> [CGFloat] { stage(view).frame("it") }

extension Color {
    static let pureRed = Color(red: 1, green: 0, blue: 0)
    static let pureBlue = Color(red: 0, green: 0, blue: 1)

    @MainActor var square: some View { frame(width: 100, height: 100) }
}

extension Stage {
    func center(of text: String) throws -> CGPoint {
        var found: Element?
        screen.host.rootElement?.forEachElement { if $0.text == text { found = $0 } }
        let frame = try #require(found, "no text is \(text)").frame(in: .global)
        return CGPoint(x: frame.midX, y: frame.midY)
    }

    func tap(text: String) throws {
        tap(at: try center(of: text))
        settle()
    }

    /// Every colour in one column of pixels.
    func colors(atX x: Int) throws -> Set<UInt32> {
        let picture = try picture()
        return Set((0..<picture.height).map { picture[x * 2, $0] & 0xFF_FFFF })
    }
}
