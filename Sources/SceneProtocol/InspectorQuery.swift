import Support
import SwiftUICore

/// What the inspector wants to see of a screen. The tree stays in the scene process: only what is in view is sent.
package struct InspectorQuery: Codable, Equatable, Sendable {
    /// The user's place in the tree. The front keeps it, so it outlives reloads and scene processes.
    package struct Place: Codable, Equatable, Sendable {
        package var selection: String?
        package var folded: Set<String> = []
        package var rows: RowWindow = RowWindow()
        /// The step of the selection's layout that is shown.
        package var step: Int = 0
        package var steps: RowWindow = RowWindow()

        package init() {}
    }

    /// A change of place that only the holder of the tree can work out.
    package enum Move: Codable, Hashable, Sendable {
        /// Selects the smallest view at a point. Each further pick of the same point takes the next larger.
        case pick(x: Double, y: Double)
        case select(String)
        case toggleFold(String)
        case up, down, left, right
        case scrollRows(Int)
        case step(by: Int)
    }

    package var place: Place = Place()
    package var moves: [Move] = []
    package var hoverPoint: CGPoint?
    /// The tree is read again when this differs from the query before.
    package var revision: Int = 0

    package init() {}
}

/// The answer to an `InspectorQuery`.
package struct InspectorAnswer: Codable, Equatable, Sendable {
    /// Only what the tree shows of a view: rows are sent with every answer, and a view's moving must not update one.
    package struct Row: Codable, Equatable, Sendable {
        package var key: String
        package var depth: Int
        package var title: String
        /// The identifier and the start of the text.
        package var caption: String
        package var size: CGSize
        package var isModifier: Bool
        package var hasChildren: Bool
        package var hasWarning: Bool

        package init(view: ViewReport, hasChildren: Bool, hasWarning: Bool) {
            (key, depth, title, size) = (view.key, view.depth, view.title, view.frame.size)
            caption = [view.id.map { "#" + $0 }, view.text.flatMap { $0.isEmpty ? nil : "“\($0.prefix(60))”" }]
                .compactMap(\.self).joined(separator: " ")
            isModifier = view.isModifier
            self.hasChildren = hasChildren
            self.hasWarning = hasWarning
        }
    }

    package static let warningLimit: Int = 50

    package var place: InspectorQuery.Place = InspectorQuery.Place()
    /// Those of `place.rows.visible`.
    package var rows: [Row] = []
    /// How many views and modifiers the tree has, folded or not.
    package var viewCount: Int = 0
    package var hovered: ViewReport?
    /// Its steps are those of `place.steps.visible`.
    package var detail: ViewDetail?
    package var warnings: [LayoutWarning] = []
    package var warningCount: Int = 0
    /// The first of those that ran at the last change.
    package var bodies: [BodyRun] = []
    package var bodyCount: Int = 0
    /// What the root is proposed when nothing is being tried.
    package var safeRectangle: CGRect = .zero

    package init() {}
}
