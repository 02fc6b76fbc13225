/// Text fields and editors, and the menu that edits them.
package struct FieldMetrics: Sendable {
    // Measured.

    /// What a field of one line is taller than its font.
    package var extraHeight: CGFloat = 1.5
    /// Of a field without a border.
    package var leastHeight: CGFloat = 0
    package var borderedHeight: CGFloat = 34
    package var borderedInset: CGFloat = 7
    package var caretWidth: CGFloat = 2
    package var borderColor: ColorSource = .faded(.shade(0x000000, 0xFFFFFF), by: 0.2)

    // From Flutter's Cupertino constants.

    package var borderCornerRadius: CGFloat = 5
    package var borderedFill: ColorSource = .shade(0xFFFFFF, 0x000000)

    // Estimates.

    package var editorInset: CGSize = CGSize(width: 5, height: 8)
    package var menuHeight: CGFloat = 36
    package var menuCornerRadius: CGFloat = 8
    package var menuFontSize: CGFloat = 15
    package var menuShadow: Shadow = Shadow(opacity: 0.15, radius: 12, y: 2)
}
