@_exported import AVFoundation
import SwiftUI

/// Black, under its overlay. `player` is reported as "the picture of a video".
public struct VideoPlayer<VideoOverlay: View>: View {
    private let overlay: VideoOverlay

    public init(player: AVPlayer?, @ViewBuilder videoOverlay: () -> VideoOverlay = { EmptyView() }) {
        overlay = videoOverlay()
    }

    public var body: some View {
        Color.black.overlay { overlay }.overlay {
            Image(systemName: "play.fill").font(.largeTitle).foregroundStyle(.white)
        }.onUpdate { _, _ in Fidelity.standIn("the picture of a video") }
    }
}

/// Its settings have no effect: it is black.
open class AVPlayerViewController: UIViewController {
    public var player: AVPlayer?
    public var showsPlaybackControls: Bool = true
    public var allowsPictureInPicturePlayback: Bool = true
    public var entersFullScreenWhenPlaybackBegins: Bool = false
    public var exitsFullScreenWhenPlaybackEnds: Bool = false
    public var canStartPictureInPictureAutomaticallyFromInline: Bool = false
    public var updatesNowPlayingInfoCenter: Bool = true
    public var allowsVideoFrameAnalysis: Bool = true
    public var requiresLinearPlayback: Bool = false
    public var videoGravity: AVLayerVideoGravity = .resizeAspect

    open override func loadView() {
        super.loadView()
        view.layer.standInName = "the picture of a video"
    }
}
