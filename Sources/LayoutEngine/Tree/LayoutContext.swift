/// What all nodes of one tree share.
package final class LayoutContext {
    /// Pixels per point.
    package var scale: CGFloat = 2
    /// Off, every question reaches a rule. Tests compare the two ways.
    package var remembersAnswers: Bool = true
    /// How often a rule was asked for a size.
    package internal(set) var measurementCount: Int = 0
    /// Counts layout passes, so that a cache never drops what the running pass still needs.
    var pass: Int = 0
    var trace: LayoutTrace? {
        didSet { isTracing = trace != nil }
    }
    /// Cheaper to ask than `trace`, which every measurement would have to retain.
    private(set) var isTracing = false

    package init() {}
}
