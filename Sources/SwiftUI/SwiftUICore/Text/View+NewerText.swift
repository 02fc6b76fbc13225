extension AttributedString {
    public enum LineHeight: Hashable, Sendable {
        case normal, loose, tight, variable
        case multiple(factor: CGFloat)
        case leading(increase: CGFloat)
        case exact(points: CGFloat)

        /// Nil leaves it to the fonts. Apple publishes no factors for the named heights.
        func points(forFontSize size: CGFloat) -> CGFloat? {
            let height: CGFloat? =
                switch self {
                case .normal, .loose, .tight, .variable: nil
                case .multiple(let factor): size * factor
                case .leading(let increase): size + increase
                case .exact(let points): points
                }
            return height?.checked("lineHeight").map { max(0, $0) }
        }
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
    public func lineHeight(_ lineHeight: AttributedString.LineHeight?) -> some View {
        changingEnvironment(named: "lineHeight") { environment in
            environment.textSettings.lineHeight = lineHeight
            switch lineHeight {
            case nil, .variable: break
            case .normal, .loose, .tight: Fidelity.ignore("lineHeight")
            case .multiple, .leading, .exact: Fidelity.approximate("the first baseline under lineHeight")
            }
        }
    }

    public func writingDirection(strategy: Text.WritingDirectionStrategy) -> some View {
        ignoring("writingDirection(strategy:)")
    }

    public func multilineTextAlignment(strategy: Text.AlignmentStrategy) -> some View {
        ignoring("multilineTextAlignment(strategy:)")
    }
}
