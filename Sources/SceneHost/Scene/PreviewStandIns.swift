import SwiftUI

// The SwiftUI module does not register previews yet.

struct ScenePreview {
    enum Layout {
        case device
        case fixed(width: CGFloat, height: CGFloat)
    }
    var name: String?
    var layout: Layout
    var isLandscape: Bool?
    var deviceName: String?
    var makeView: @MainActor () -> any View
}

enum PreviewRegistry {
    static func collect(from entry: @convention(c) () -> Void) -> [ScenePreview] { [] }
}

extension LiveSource {
    static func install(literals: [Int: String], lineOrigins: [Int: Int]) {}
}
