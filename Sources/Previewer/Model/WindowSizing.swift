import Foundation

/// Chooses the window's size and the zoom. When a device turns or a panel opens, the zoom stays and the window
/// follows, as far as the desktop has room. Lengths are pixels.
struct WindowSizing: Equatable {
    /// What the window has to hold.
    struct Demand: Equatable {
        var content: StageLayout.Content
        /// The room that the bars and panels take.
        var surround: CGSize
        var minimumSize: CGSize

        fileprivate func stageSize(in window: CGSize) -> CGSize {
            CGSize(width: window.width - surround.width, height: window.height - surround.height)
        }
    }

    /// Nil fits the window.
    var fixedZoom: Double? {
        didSet { slack = .zero }
    }
    private(set) var isUserSized = false
    private let largestSize: CGSize
    private var preferredZoom: Double
    /// The room that the user left around the devices.
    private var slack = CGSize.zero

    init(fixedZoom: Double?, desktopScale: Double, largestSize: CGSize) {
        self.fixedZoom = fixedZoom
        self.largestSize = largestSize
        preferredZoom = desktopScale
    }

    func zoom(for demand: Demand, in window: CGSize) -> Double {
        fixedZoom ?? min(preferredZoom, demand.content.fittingZoom(in: demand.stageSize(in: window)))
    }

    func windowSize(for demand: Demand) -> CGSize {
        let snug = snugSize(for: demand, within: largestSize)
        return CGSize(
            width: min(max(snug.width + slack.width, demand.minimumSize.width), largestSize.width).rounded(.up),
            height: min(max(snug.height + slack.height, demand.minimumSize.height), largestSize.height).rounded(.up))
    }

    mutating func userResized(to size: CGSize, demand: Demand) {
        isUserSized = true
        preferredZoom = demand.content.fittingZoom(in: demand.stageSize(in: size))
        let snug = snugSize(for: demand, within: size)
        slack = CGSize(width: size.width - snug.width, height: size.height - snug.height)
    }

    private func snugSize(for demand: Demand, within limit: CGSize) -> CGSize {
        let stage = demand.content.size(zoom: zoom(for: demand, in: limit), in: demand.stageSize(in: limit))
        return CGSize(width: stage.width + demand.surround.width, height: stage.height + demand.surround.height)
    }
}
