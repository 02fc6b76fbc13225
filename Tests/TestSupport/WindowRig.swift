import Foundation

/// The real previewer on a display of its own, with a scene file to save and private settings.
package final class WindowRig {
    package let folder: URL
    package let display: VirtualDisplay
    package private(set) var previewer: BackgroundProcess?
    /// Added to the previewer's environment.
    package var environment: [String: String]

    private let executable: URL

    package var sceneFolder: URL { folder.appendingPathComponent("scenes") }
    package var sceneFile: URL { sceneFolder.appendingPathComponent("Scene.swift") }
    package var errors: String { previewer?.errors ?? "" }

    package init(
        executable: URL, cacheFolder: URL, width: Int = 1600, height: Int = 1200, displayOptions: [String] = [],
        displayWrapper: [String] = [], isolation: isolated (any Actor)? = #isolation
    ) async throws {
        self.executable = executable
        folder = FileManager.default.temporaryDirectory.appendingPathComponent("swift-preview-" + UUID().uuidString)
        try FileManager.default.createDirectory(
            at: folder.appendingPathComponent("scenes"), withIntermediateDirectories: true)
        display = try await VirtualDisplay(
            width: width, height: height, options: displayOptions, under: displayWrapper, folder: folder)
        environment = [
            "XDG_CACHE_HOME": cacheFolder.path, "XDG_STATE_HOME": folder.appendingPathComponent("state").path,
            "SWIFT_PREVIEW_FRAME_LOG": folder.appendingPathComponent("frames").path, "XMODIFIERS": "",
        ]
    }

    deinit {
        previewer = nil
        try? FileManager.default.removeItem(at: folder)
    }

    package func save(_ source: String, to file: URL? = nil) throws {
        try Data(source.utf8).write(to: file ?? sceneFile)
    }

    /// Starts the previewer, after ending any that runs.
    @discardableResult
    package func launch(_ arguments: [String] = [], path: URL? = nil, under wrapper: [String] = []) throws
        -> BackgroundProcess
    {
        close()
        let process = try display.start(
            wrapper + [executable.path, (path ?? sceneFile).path] + arguments, environment: environment)
        previewer = process
        return process
    }

    package func close() {
        previewer = nil
    }

    /// The previewer and all that it started.
    package var processes: [ProcessStatus] { previewer.map { ProcessStatus(id: $0.id).family } ?? [] }

    /// For each frame that the window has shown, the milliseconds of processor time that went into it.
    package var frameTimes: [Double] {
        let log = (try? String(contentsOf: folder.appendingPathComponent("frames"), encoding: .utf8)) ?? ""
        return log.split(separator: "\n").compactMap { Double($0) }
    }

    /// Waits until the colour is on screen in a box that `accepts` agrees to, and returns that box.
    @discardableResult
    package func waitForColor(
        _ color: UInt32, isolation: isolated (any Actor)? = #isolation, where accepts: (CGRect) -> Bool = { _ in true }
    ) async throws -> CGRect {
        var last: CGRect?
        let name = String(format: "#%06X", color)
        return try await waitFor("\(name), now at \(String(describing: display.bounds(of: color)))\n\(errors)") {
            if let status = previewer?.exitStatus {
                throw WaitTimeout(description: "the previewer ended with \(status) before \(name) showed\n\(errors)")
            }
            // A reading may catch the server halfway through a frame, so it counts only once it repeats.
            let (before, box) = (last, display.bounds(of: color))
            last = box
            return box.flatMap { $0 == before && accepts($0) ? $0 : nil }
        }
    }

    package func press(_ keys: String, isolation: isolated (any Actor)? = #isolation) async throws {
        try await display.xdotool("key", keys)
    }

    package func click(_ point: CGPoint, isolation: isolated (any Actor)? = #isolation) async throws {
        try await display.xdotool("mousemove", "\(Int(point.x))", "\(Int(point.y))", "click", "1")
    }
}
