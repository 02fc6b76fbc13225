/// Lists and forms.
package struct ListMetrics: Sendable {
    /// A swipe action that stands apart from its neighbours, as OpenUIKit measured it on iOS 26.1.
    package struct SwipeButton: Sendable {
        package let height: CGFloat = 44
        package let leastMargin: CGFloat = 4
        package let cornerRadius: CGFloat = 13
        package let gap: CGFloat = 10
        package let padding: CGFloat = 12
        package let iconGap: CGFloat = 4
        package let fontSize: CGFloat = 13
    }

    // Measured.

    package var margin: CGFloat = 20
    package var cornerRadius: CGFloat = 10
    package var minRowHeight: CGFloat = 44
    package var rowPadding: CGFloat = 11
    /// What stands in for a grouped section's footer where it has none.
    package var footerGap: CGFloat = 53 / 3
    package var headerGap: CGFloat = 52 / 3
    package var groupedHeaderPadding: (top: CGFloat, bottom: CGFloat) = (17, 6)
    package var groupedFooterPadding: (top: CGFloat, bottom: CGFloat) = (6, 12)
    package var prominentHeaderPadding: (top: CGFloat, bottom: CGFloat) = (8, 11)
    /// Headers are as large as rows' text and keep their case, where they would be small capitals.
    package var hasLargeHeaders: Bool = false
    /// Nil is one pixel.
    package var separatorWidth: CGFloat?
    package var insetsSeparatorEnd: Bool = false
    /// A plain list has a separator between a large title and its first row.
    package var separatesTallBar: Bool = false
    /// A grouped list without rows has the background of a plain one.
    package var isPlainWhenEmpty: Bool = false
    /// Nil where the actions are tiles that fill the row's height.
    package var swipeButton: SwipeButton?

    // Estimates.

    package var narrowMargin: CGFloat = 16
    package var widestNarrowScreen: CGFloat = 375
    package var plainHeaderPadding: (top: CGFloat, bottom: CGFloat) = (5, 5)
    package var plainHeaderGap: CGFloat = 22
    package var endGap: CGFloat = 20
    package var indent: CGFloat = 20
    package var chevronSpacing: CGFloat = 26 / 3
    package var editDiscSide: CGFloat = 22
    package var swipeButtonWidth: CGFloat = 74
    /// A swipe across this share of the row performs the outermost action.
    package var fullSwipe: CGFloat = 0.6
}
