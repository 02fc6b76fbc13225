/// The reasons for which a band of the screen is kept clear.
public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    /// The device's edges, and bars.
    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = SafeAreaRegions(rawValue: .max)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}
