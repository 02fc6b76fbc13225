import Foundation

/// What the user did to a window. Positions are in pixels from its top left.
package enum WindowEvent: Equatable, Sendable {
    case resized(width: Int, height: Int)
    case pointerMoved(CGPoint)
    case pointerLeft
    case buttonPressed(CGPoint)
    case buttonReleased(CGPoint)
    /// The wheel turned by whole notches, counted rightwards and downwards.
    case wheel(at: CGPoint, columns: Int, rows: Int, modifiers: Keystroke.Modifiers)
    case key(Keystroke)
    case closeRequested
}
