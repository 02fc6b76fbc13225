@_exported import Inspection
import Support
@_exported import SwiftUICore

/// One entry of `assets/devices.json`. Lengths are points, and sizes are those of portrait.
package struct Device: Codable, Hashable, Sendable {
    /// A notch where `top` is zero, and otherwise an island.
    package struct Cutout: Codable, Hashable, Sendable {
        package let width: CGFloat
        package let height: CGFloat
        package let top: CGFloat
    }

    /// From the bottom of the screen. The plain heights are those without the bar of suggestions.
    package struct KeyboardHeights: Codable, Hashable, Sendable {
        package let portrait: CGFloat
        package let portraitPlain: CGFloat
        package let landscape: CGFloat
        package let landscapePlain: CGFloat
    }

    package let id: String
    package let name: String
    package let width: CGFloat
    package let height: CGFloat
    package let scale: CGFloat
    package let isPad: Bool
    package let top: CGFloat
    package let bottom: CGFloat
    package let landscapeSides: CGFloat
    package let landscapeBottom: CGFloat
    package let statusBarHeight: CGFloat
    package let cornerRadius: CGFloat
    /// The horizontal size class is regular in landscape.
    package let isWideInLandscape: Bool
    /// Zero for a device with a home button.
    package let homeIndicatorWidth: CGFloat
    package let cutout: Cutout?
    package let keyboard: KeyboardHeights

    package static let all: [Device] = {
        let file = Installation.asset("devices.json")
        do {
            return try JSONDecoder().decode([Device].self, from: Data(contentsOf: file))
        } catch {
            FileHandle.standardError.write(Data("error: \(file.path) is missing or damaged: install again\n".utf8))
            exit(2)
        }
    }()

    package static var standard: Device { named("iphone-16") ?? all[0] }

    /// Finds a device by its identifier or its name, in either letter case.
    package static func named(_ name: String) -> Device? {
        all.first { $0.id == name.lowercased() || $0.name.lowercased() == name.lowercased() }
    }

    package func size(isLandscape: Bool) -> CGSize {
        isLandscape ? CGSize(width: height, height: width) : CGSize(width: width, height: height)
    }

    package func insets(isLandscape: Bool, on os: OSVersion) -> EdgeInsets {
        let isRecent = os.rawValue >= 26
        if isPad {
            return EdgeInsets(top: isRecent ? 32 : top, leading: 0, bottom: isRecent ? 25 : bottom, trailing: 0)
        }
        guard isLandscape else { return EdgeInsets(top: top, leading: 0, bottom: bottom, trailing: 0) }
        return EdgeInsets(
            top: 0, leading: landscapeSides, bottom: isRecent ? min(landscapeBottom, 20) : landscapeBottom,
            trailing: landscapeSides)
    }

    /// Where the island or the notch is. In landscape the device's top is on the left.
    package func cutoutFrame(isLandscape: Bool) -> CGRect? {
        cutout.map { cutout in
            let along = (width - cutout.width) / 2
            return isLandscape
                ? CGRect(x: cutout.top, y: along, width: cutout.height, height: cutout.width)
                : CGRect(x: along, y: cutout.top, width: cutout.width, height: cutout.height)
        }
    }
}
