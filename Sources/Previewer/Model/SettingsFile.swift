import Foundation
import Support

/// The file that holds the settings. One that cannot be understood is never written over.
struct SettingsFile {
    private struct Header: Decodable {
        var version: Int
    }

    let url: URL
    var settings = SavedSettings()
    private var stored = SavedSettings()
    /// Why the file is ignored.
    private(set) var problem: String?

    static func location(environment: [String: String] = ProcessInfo.processInfo.environment) -> URL {
        // The XDG specification has a relative path ignored.
        let state = environment["XDG_STATE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
        let folder = state ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.local/state"
        return URL(fileURLWithPath: folder).appendingPathComponent("swift-preview/window.json")
    }

    init(url: URL = location()) {
        self.url = url
        guard FileManager.default.fileExists(atPath: url.path) else { return }
        let data = (try? Data(contentsOf: url)) ?? Data()
        if let header = try? JSONDecoder().decode(Header.self, from: data),
            header.version > SavedSettings.currentVersion
        {
            problem = "\(url.path) comes from a newer swift-preview, so it is ignored and left as it is"
        } else if let read = try? JSONDecoder().decode(SavedSettings.self, from: data), Self.isSound(read) {
            (settings, stored) = (read, read)
        } else {
            problem =
                "\(url.path) is damaged, so it is ignored and left as it is; delete it to have settings remembered"
        }
    }

    mutating func save() throws {
        guard problem == nil, settings != stored else { return }
        stored = settings
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        try? FileManager.default.createDirectory(
            at: url.deletingLastPathComponent(), withIntermediateDirectories: true,
            attributes: [.posixPermissions: 0o700])
        try WholeFile.write(encoder.encode(settings), to: url)
    }

    private static func isSound(_ settings: SavedSettings) -> Bool {
        settings.version == SavedSettings.currentVersion && Zoom.range.contains(settings.zoom ?? 1)
            && [settings.width, settings.height].allSatisfy { (1...16_384).contains($0 ?? 1) }
    }
}
