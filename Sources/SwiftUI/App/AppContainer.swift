/// The folders that an app has to itself. Foundation's are the user's own, which "clear the cache" would empty.
package enum AppContainer {
    private static let paths: [FileManager.SearchPathDirectory: String] = [
        .documentDirectory: "Documents", .libraryDirectory: "Library", .cachesDirectory: "Library/Caches",
        .applicationSupportDirectory: "Library/Application Support", .downloadsDirectory: "Downloads",
        .picturesDirectory: "Pictures", .moviesDirectory: "Movies", .musicDirectory: "Music",
    ]

    /// Makes `folder` the home of this process, as far as Foundation is concerned. `HOME` stays, for the user's fonts.
    package static func install(at folder: String) {
        for path in ["", "/Documents", "/Library", "/Library/Caches", "/tmp"] { mkdir(folder + path, 0o700) }
        setenv("CFFIXED_USER_HOME", folder, 1)
        setenv("TMPDIR", folder + "/tmp", 1)
    }

    static func url(_ path: String) -> URL { URL.homeDirectory.appending(path: path, directoryHint: .isDirectory) }

    static func url(of directory: FileManager.SearchPathDirectory) -> URL? { paths[directory].map(url) }
}

/// These members hide Foundation's, as those of `Bundle` do.
extension FileManager {
    public func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
        AppContainer.url(of: directory).map { [$0] } ?? []
    }

    public func url(
        for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor reference: URL?,
        create shouldCreate: Bool
    ) throws -> URL {
        let replacement = directory == .itemReplacementDirectory ? AppContainer.url("tmp/\(UUID())") : nil
        guard let url = replacement ?? AppContainer.url(of: directory) else { throw CocoaError(.fileNoSuchFile) }
        if shouldCreate || replacement != nil { try createDirectory(at: url, withIntermediateDirectories: true) }
        return url
    }

    public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
        let url = AppContainer.url("Groups/group-" + groupIdentifier.replacing("/", with: "-"))
        return (try? createDirectory(at: url, withIntermediateDirectories: true)) == nil ? nil : url
    }

    /// The simulated device is not signed in to iCloud.
    public var ubiquityIdentityToken: (any NSObjectProtocol)? { nil }

    public func url(forUbiquityContainerIdentifier containerIdentifier: String?) -> URL? { nil }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSSearchPathForDirectoriesInDomains(
    _ directory: FileManager.SearchPathDirectory, _ domainMask: FileManager.SearchPathDomainMask, _ expandTilde: Bool
) -> [String] {
    AppContainer.url(of: directory).map { [$0.path] } ?? []
}

extension URL {
    public static var documentsDirectory: URL { AppContainer.url("Documents") }
    public static var libraryDirectory: URL { AppContainer.url("Library") }
    public static var cachesDirectory: URL { AppContainer.url("Library/Caches") }
    public static var applicationSupportDirectory: URL { AppContainer.url("Library/Application Support") }
    public static var downloadsDirectory: URL { AppContainer.url("Downloads") }

    /// Nothing here is behind a security scope.
    @discardableResult
    public func startAccessingSecurityScopedResource() -> Bool { true }
    public func stopAccessingSecurityScopedResource() {}
}
