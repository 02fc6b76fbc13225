/// Tips that show one at a time.
public final class TipGroup: Sendable {
    public enum Priority: Sendable { case firstAvailable, ordered }

    private let priority: Priority
    private let tips: [any Tip]

    public init(_ priority: Priority = .firstAvailable, @Tips.Builder<any Tip> _ tips: () -> [any Tip]) {
        (self.priority, self.tips) = (priority, tips())
    }

    /// In an ordered group, a tip waits until those before it have been invalidated.
    public var currentTip: (any Tip)? {
        tips.first { $0.shouldDisplay || priority == .ordered && $0.status == .pending }.flatMap {
            $0.shouldDisplay ? $0 : nil
        }
    }
}
