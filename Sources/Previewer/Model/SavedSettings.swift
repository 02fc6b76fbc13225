/// What the window remembers from one run to the next.
struct SavedSettings: Codable, Equatable {
    static let currentVersion = 1

    var version = Self.currentVersion
    var device: String?
    /// Nil fits the window.
    var zoom: Double?
    /// In pixels, with one upright device and no panel open. Nil until the user has resized the window.
    var width: Int?
    var height: Int?
}
