import Foundation

/// How the inspector shares its height between the tree and the tabs under it.
struct InspectorLayout {
    static let barHeight: CGFloat = 38
    static let rowHeight: CGFloat = 21
    static let stepHeight: CGFloat = 36

    let height: CGFloat

    var rowCapacity: Int { max(1, Int(height * 0.36 / Self.rowHeight)) }
    var treeHeight: CGFloat { CGFloat(rowCapacity) * Self.rowHeight + 8 }
    var treeBottom: CGFloat { Self.barHeight + treeHeight }
    var stepCapacity: Int { max(1, Int((height - treeBottom - 2 * Self.barHeight - 8) / Self.stepHeight)) }
}
