extension AttributedString {
    public enum LineHeight: Hashable, Sendable {
        case normal, loose, tight, variable
        case multiple(factor: CGFloat)
        case leading(increase: CGFloat)
        case exact(points: CGFloat)
    }
}

extension Text {
    public enum WritingDirectionStrategy: Hashable, Sendable {
        case `default`, layoutBased, contentBased
    }

    public enum AlignmentStrategy: Hashable, Sendable {
        case `default`, layoutBased, writingDirectionBased
    }
}

extension View {
    public func lineHeight(_ lineHeight: AttributedString.LineHeight?) -> some View { ignoring("lineHeight") }

    public func writingDirection(strategy: Text.WritingDirectionStrategy) -> some View {
        ignoring("writingDirection(strategy:)")
    }

    public func multilineTextAlignment(strategy: Text.AlignmentStrategy) -> some View {
        ignoring("multilineTextAlignment(strategy:)")
    }
}
