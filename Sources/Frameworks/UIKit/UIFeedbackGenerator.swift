/// Haptics cannot be seen, so they do nothing.
open class UIFeedbackGenerator {
    public init() {}

    public func prepare() {}
}

/// Haptics have no effect on the screen.
public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackStyle: Int, Sendable {
        case light, medium, heavy, soft, rigid
    }

    public init(style: FeedbackStyle = .medium, view: UIView? = nil) {}

    public func impactOccurred(intensity: CGFloat = 1, at location: CGPoint = .zero) {}
}

/// Haptics have no effect on the screen.
public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackType: Int, Sendable {
        case success, warning, error
    }

    public func notificationOccurred(_ type: FeedbackType) {}
}

public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    public func selectionChanged() {}
}
