/// What all nodes of one tree share.
package final class LayoutContext {
    /// Pixels per point.
    package var scale: CGFloat = 2
    /// Off, every question reaches a rule. Tests compare the two ways.
    package var remembersAnswers: Bool = true {
        didSet { takesShortcuts = remembersAnswers && trace == nil }
    }
    /// How often a rule was asked for a size.
    package internal(set) var measurementCount: Int = 0
    /// Counts layout passes, so that a cache never drops what the running pass still needs.
    var pass: Int = 0
    var trace: LayoutTrace? {
        didSet { takesShortcuts = remembersAnswers && trace == nil }
    }
    /// Stored, because every measurement asks.
    private(set) var takesShortcuts = true

    package init() {}
}
