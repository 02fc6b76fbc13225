import Simulator

/// What is shown side by side, in the window and on a sheet.
package enum Comparison: String, CaseIterable, Sendable {
    case previews, devices, appearance
    case typeSizes = "type-sizes"
    case keyboard, versions

    package struct Panel: Equatable, Sendable {
        package var label: String
        package var preview: Int
        package var configuration: ScreenConfiguration

        package init(label: String, preview: Int, configuration: ScreenConfiguration) {
            (self.label, self.preview, self.configuration) = (label, preview, configuration)
        }
    }

    private static let deviceIdentifiers = ["iphone-se", "iphone-16", "iphone-16-pro-max", "ipad-mini"]
    private static let typeSizeNames = ["xSmall", "large", "xxxLarge", "accessibility3"]

    package var title: String {
        switch self {
        case .previews: "All previews"
        case .devices: "Devices"
        case .appearance: "Light and dark"
        case .typeSizes: "Type sizes"
        case .keyboard: "Keyboard"
        case .versions: "iOS versions"
        }
    }

    /// A build for the newest version also has the branches of the older ones.
    package var systemToBuildFor: OSVersion? { self == .versions ? OSVersion.allCases.last : nil }

    /// Every panel is like `base` but for the one thing that is compared.
    package func panels(preview: Int, names: [String], base: ScreenConfiguration) -> [Panel] {
        func panel(_ label: String, change: (inout ScreenConfiguration) -> Void) -> Panel {
            var configuration = base
            change(&configuration)
            return Panel(label: label, preview: preview, configuration: configuration)
        }
        switch self {
        case .previews:
            return names.enumerated().map { Panel(label: $1, preview: $0, configuration: base) }
        case .devices:
            let devices = Device.all.filter { $0 == base.device || Self.deviceIdentifiers.contains($0.id) }
            return devices.map { device in panel(device.name) { ($0.device, $0.bareSize) = (device, nil) } }
        case .versions:
            return OSVersion.allCases.filter { $0 != .iOS17 || base.os == $0 }.map { os in
                panel("iOS \(os.rawValue)") { $0.os = os }
            }
        case .appearance:
            return [panel("Light") { $0.isDark = false }, panel("Dark") { $0.isDark = true }]
        case .typeSizes:
            return Self.typeSizeNames.map { name in panel(name) { $0.typeSize = name } }
        case .keyboard:
            return [
                panel("Keyboard down") { $0.showsKeyboard = false }, panel("Keyboard up") { $0.showsKeyboard = true },
            ]
        }
    }
}
