/// Segments, wheels, dates and colour wells.
package struct PickerMetrics: Sendable {
    // Measured.

    package var segmentsHeight: CGFloat = 32
    package var pillPadding: CGSize = CGSize(width: 12, height: 7)
    package var colorWellSide: CGFloat = 28

    // From Flutter's Cupertino constants.

    package var segmentsCornerRadius: CGFloat = 9
    package var segmentThumbCornerRadius: CGFloat = 7
    package var segmentFontSize: CGFloat = 13

    // Estimates.

    package var segmentsHeightInLayout: CGFloat = 31
    package var segmentThumbColor: ColorSource = .shade(0xFFFFFF, 0x636366)
    package var segmentThumbShadow: Shadow = Shadow(opacity: 0.12, radius: 4, y: 3)
    package var pillCornerRadius: CGFloat = 8
    package var wheelSize: CGSize = CGSize(width: 320, height: 216)
    package var wheelFontSize: CGFloat = 21
    package var dateWheelFontSize: CGFloat = 23
    package var wheelPitch: CGFloat = 31
    package var wheelRadius: CGFloat = 87
    package var wheelBar: (height: CGFloat, cornerRadius: CGFloat, margin: CGFloat) = (34, 8, 9)
    package var calendarHeadingHeight: CGFloat = 44
    package var calendarHeadingTop: CGFloat = 0
    package var calendarWeekdays: (top: CGFloat, height: CGFloat) = (0, 24)
    package var calendarGridHeight: CGFloat = 240
    /// Where the weeks' height follows the width, as this share of it, up to that of the widest phone.
    package var calendarGridShare: CGFloat?
    package var calendarWidestGrid: CGFloat = 408
    package var calendarBottom: CGFloat = 0
    package var calendarSelectsInLabelColor: Bool = false
    package var calendarDay: (side: CGFloat, fontSize: CGFloat) = (44, 20)
}
