import Simulator

/// A preview's name, and the screen that its traits ask for.
package struct PreviewSummary: Codable, Equatable, Sendable {
    /// "Preview 2" for one that has none.
    package var name: String
    /// It asks for a screen no larger than its content. Only pictures get one: the window shows the device.
    package var fitsContent: Bool
    var isLandscape: Bool?
    var deviceName: String?
    var fixedSize: CGSize?

    /// - Parameter keepsDevice: The user chose a device or a size, which wins over the preview's.
    package func applied(to configuration: ScreenConfiguration, keepsDevice: Bool) -> ScreenConfiguration {
        var configuration = configuration
        if isLandscape == true { configuration.isLandscape = true }
        guard !keepsDevice else { return configuration }
        configuration.device = deviceName.flatMap(Device.named) ?? configuration.device
        if let fixedSize, fixedSize.width >= 1, fixedSize.height >= 1 { configuration.bareSize = fixedSize }
        return configuration
    }
}
