/// What a stack knows of one child. Lengths are along the stack, and breadths across it.
struct StackRow {
    /// A `QuickAnswer` as the limits that the offer is held between, which takes no branch for each kind of leaf.
    struct Limits {
        /// Smaller offers must be put to the child. Every number is smaller than NaN here.
        var leastOffer: (length: CGFloat, breadth: CGFloat) = (0, 0)
        var length: (least: CGFloat, greatest: CGFloat) = (0, .infinity)
        var breadth: (least: CGFloat, greatest: CGFloat) = (0, .infinity)

        init(of child: LayoutNode, along axis: Axis) {
            switch child.quickAnswer {
            case .offer:
                break
            case .givenWidth(let size):
                leastOffer = axis == .horizontal ? (size.width, 0) : (0, size.width)
                (length, breadth) = ((size[axis], size[axis]), (size[axis.cross], size[axis.cross]))
            case .spacer(let least) where child.stackAxis == axis:
                (length.least, breadth.greatest) = (least > 0 ? least : 0, 0)
            case .spacer, .none:
                leastOffer.length = .nan
            }
        }

        /// - Parameters: NaN for an offer that is unspecified.
        @inline(__always)
        func answer(along: CGFloat, across: CGFloat) -> (length: CGFloat, breadth: CGFloat)? {
            func held(_ offer: CGFloat, _ limits: (least: CGFloat, greatest: CGFloat)) -> CGFloat {
                let raised = offer > limits.least ? offer : limits.least
                return raised < limits.greatest ? raised : limits.greatest
            }
            guard along >= leastOffer.length, across >= leastOffer.breadth else { return nil }
            return (held(along, length), held(across, breadth))
        }
    }

    /// Unmanaged, because counting references was a quarter of the time of a layout. The stack keeps it alive.
    let child: Unmanaged<LayoutNode>
    let limits: Limits
    let priority: Double
    let gapBefore: CGFloat
    var least: CGFloat = 0
    var flexibility: CGFloat = 0
    /// Its part of the last division. The offer means nothing if the stack was offered no length.
    var offer: CGFloat = 0
    var size: (length: CGFloat, breadth: CGFloat) = (0, 0)
    /// The index of the child whose turn to choose is this row's index.
    var chooser: Int32
    /// Its least and greatest length do not depend on the breadth that it is offered.
    let isFree: Bool
    let setsEdgeGuide: Bool

    init(_ child: LayoutNode, index: Int, gapBefore: CGFloat, along axis: Axis) {
        self.child = .passUnretained(child)
        self.gapBefore = gapBefore
        (limits, priority, chooser) = (Limits(of: child, along: axis), child.priority, Int32(index))
        (isFree, setsEdgeGuide) = (child.traits.contains(.free(axis)), child.traits.contains(.setsEdgeGuide))
    }

    @inline(__always)
    func withChild<Result>(_ body: (LayoutNode) -> Result) -> Result {
        child._withUnsafeGuaranteedRef(body)
    }
}
