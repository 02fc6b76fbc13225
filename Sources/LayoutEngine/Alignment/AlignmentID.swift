/// Names a custom alignment guide and gives its value for a view that sets none.
public protocol AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// Identifies a guide on either axis.
package enum AlignmentKey: Equatable, @unchecked Sendable {
    /// An edge or the centre, as a fraction of the view's length.
    case edge(Axis, fraction: CGFloat)
    case firstBaseline
    case lastBaseline
    case custom(Axis, any AlignmentID.Type)

    package var axis: Axis {
        switch self {
        case .edge(let axis, _), .custom(let axis, _): axis
        case .firstBaseline, .lastBaseline: .vertical
        }
    }

    package var isEdge: Bool {
        if case .edge = self { true } else { false }
    }

    package var name: String {
        switch self {
        case .edge(let axis, 0): axis == .horizontal ? "leading" : "top"
        case .edge(let axis, 1): axis == .horizontal ? "trailing" : "bottom"
        case .edge: "center"
        case .firstBaseline: "firstTextBaseline"
        case .lastBaseline: "lastTextBaseline"
        case .custom(_, let id): "\(id)"
        }
    }

    package func defaultValue(in size: CGSize) -> CGFloat {
        switch self {
        case .edge(let axis, let fraction): fraction == 0 ? 0 : size[axis] * fraction
        case .firstBaseline, .lastBaseline: size.height
        case .custom(_, let id): id.defaultValue(in: ViewDimensions(size: size))
        }
    }

    /// What a container reports for the explicit values of its children.
    package func combine(_ values: [CGFloat]) -> CGFloat? {
        switch self {
        case .edge: nil
        case .firstBaseline: values.min()
        case .lastBaseline: values.max()
        case .custom: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
        }
    }

    package static func == (a: AlignmentKey, b: AlignmentKey) -> Bool {
        switch (a, b) {
        case (.edge(let axis, let fraction), .edge(let other, let otherFraction)):
            axis == other && fraction == otherFraction
        case (.firstBaseline, .firstBaseline), (.lastBaseline, .lastBaseline): true
        case (.custom(let axis, let id), .custom(let other, let otherID)): axis == other && id == otherID
        default: false
        }
    }
}
