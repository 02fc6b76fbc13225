import Foundation
import TestSupport

/// Colours that nothing in the window itself has.
enum Marker {
    static let first: UInt32 = 0xFA0A32
    static let second: UInt32 = 0xFA0AC8
    static let third: UInt32 = 0xFAC80A

    /// The colour as a scene writes it.
    static func code(_ color: UInt32) -> String {
        "Color(red: \(color >> 16).0 / 255, green: \(color >> 8 & 0xFF).0 / 255, blue: \(color & 0xFF).0 / 255)"
    }

    /// A scene that fills the safe area with the colour.
    static func scene(_ color: UInt32, name: String = "Patch") -> String {
        "import SwiftUI\n#Preview(\"\(name)\") {\n    \(code(color))\n}\n"
    }
}

extension WindowRig {
    /// Runs the debug executable that lies beside the tests.
    static func make(displayOptions: [String] = [], displayWrapper: [String] = []) async throws -> WindowRig {
        try await WindowRig(
            executable: Sandbox.executable, cacheFolder: Sandbox.cache, width: 1400, height: 1100,
            displayOptions: displayOptions, displayWrapper: displayWrapper)
    }

    var title: String {
        get async throws { try await display.xdotool("search", "--class", "swift-preview", "getwindowname") }
    }

    func waitForTitle(_ text: String) async throws {
        try await waitUntil("the title to have '\(text)'\n\(errors)", every: .milliseconds(50)) {
            try await title.contains(text)
        }
    }

    func waitForError(_ text: String) async throws {
        try await waitUntil("'\(text)' in:\n\(errors)") { errors.contains(text) }
    }

    /// Scenes tell what they see by printing it.
    func waitForPrint(_ text: String) async throws {
        var printed: String { (previewer?.output ?? "") + errors }
        try await waitUntil("'\(text)' in:\n\(printed)") { printed.contains(text) }
    }

    /// Returns the exit status, once every process of the previewer has gone.
    func end(by action: () async throws -> Void) async throws -> Int32? {
        let family = processes
        try await action()
        let status = try await previewer?.finish()
        try await waitUntil("its processes to end") { !family.contains(where: \.isRunning) }
        return status
    }
}

extension CGRect {
    var middle: CGPoint { CGPoint(x: midX, y: midY) }
}
