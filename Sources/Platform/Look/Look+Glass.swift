extension Look {
    /// What iOS 26 changed. The figures are OpenUIKit's and swiftui-web's measurements, where no estimate is named.
    func adoptGlass() {
        (glass, glassBars) = (GlassRecipes(), GlassBarMetrics())
        adoptColors()
        adoptControls()

        (bars.height, bars.heightOnPad, bars.shortHeight, bars.heightInSheet) = (54, 54, 54, 54)
        (bars.badgeHeight, bars.searchFieldHeight, bars.searchFieldCornerRadius, bars.searchHeight) = (20, 44, 22, 60)

        (lists.cornerRadius, lists.minRowHeight, lists.rowPadding, lists.widestNarrowScreen) = (26, 52, 15, 402)
        (lists.separatorWidth, lists.insetsSeparatorEnd, lists.hasLargeHeaders) = (1, true, true)
        (lists.separatesTallBar, lists.isPlainWhenEmpty) = (true, true)
        (lists.swipeButton, lists.fullSwipe) = (ListMetrics.SwipeButton(), 0.68)
        (lists.groupedHeaderPadding, lists.groupedFooterPadding) = ((10, 10), (7.67, 6.67))

        (sheets.cornerRadius, sheets.peek, sheets.dimming, sheets.floatingMargin) = (38, 0, (0.2, 0.48), 8)
        sheets.popoverCornerRadius = 32.5
        (panels.alertWidth, panels.cornerRadius, panels.alertButton) = (320, 34, (48, 17))
        (panels.menuCornerRadius, panels.menuRowHeight, panels.menuGroupGap) = (32.5, 42, 21)
        (panels.dialogWidth, panels.dialogButton) = (238, (45.5, 17))

        (keyboard.backdrop, keyboard.cornerRadius, keyboard.keyCornerRadius) = (.shade(0xE2E4E8, 0x171717), 26, 7)
        (keyboard.letterKey, keyboard.functionKey) = (.shade(0xFFFFFF, 0x3D3D3D), .shade(0xFFFFFF, 0x3D3D3D))
        (keyboard.keyShadow, keyboard.slideFrequency) = (.fixed(.clear), 555.027.squareRoot())
    }

    /// Apple describes more diffusion, a darker edge and brighter highlights, and gives no figures: all are estimates.
    func refineGlass() {
        glass?.blurRadius *= 1.6
        glass?.edgeOpacity = 0.1
        glass?.highlightOpacity = 0.7
    }

    private func adoptColors() {
        typealias Shades = Palette.Shades
        let changed: [SystemColor: Shades] = [
            .red: Shades(0xFF383C, 0xFF4245), .orange: Shades(0xFF8D28, 0xFF9230), .yellow: Shades(0xFFCC00, 0xFFD600),
            .mint: Shades(0x00C8B3, 0x00DAC3), .teal: Shades(0x00C3D0, 0x00D2E0), .cyan: Shades(0x00C0E8, 0x3CD3FE),
            .blue: Shades(0x0088FF, 0x0091FF), .indigo: Shades(0x6155F5, 0x6D7CFF), .purple: Shades(0xCB30E0, 0xDB34F2),
            .brown: Shades(0xAC7F5E, 0xB78A66), .separator: Shades(0x3C3C43, 0x545458, alpha: (0.12, 0.5)),
        ]
        colors.shades.merge(changed) { $1 }
        typealias Recipe = MaterialRecipes.Recipe
        materials.ultraThin = Recipe(blur: 22.5, saturation: (1.1, 1.1), lightGreys: (245, 88), darkGreys: (177, 31))
        materials.thin = Recipe(blur: 29.5, saturation: (1.35, 1.35), lightGreys: (245, 142), darkGreys: (125, 31))
        materials.regular = Recipe(blur: 29.5, saturation: (1.5, 1.5), lightGreys: (245, 197), darkGreys: (83, 31))
        materials.thick = Recipe(blur: 45, saturation: (1.5, 1.5), lightGreys: (245, 232), darkGreys: (37, 31))
        materials.bar = Recipe(blur: 22.5, saturation: (1.1, 2), lightGreys: (247, 178), darkGreys: (87, 18))
    }

    private func adoptControls() {
        (controls.switchSize, controls.switchWidthInLayout) = (CGSize(width: 63, height: 28), 61)
        (controls.thumbSize, controls.sliderTrackHeight) = (CGSize(width: 37, height: 24), 6)
        controls.thumbShadows = (Shadow(opacity: 0.04, radius: 0.5, y: 0), Shadow(opacity: 0.11, radius: 3, y: 1))
        (controls.stepperCornerRadius, controls.stepperSign) = (16, CGSize(width: 13, height: 2))
        (pickers.segmentsCornerRadius, pickers.segmentThumbCornerRadius, pickers.pillCornerRadius) = (16, 14, 17)
        pickers.segmentThumbShadow = Shadow(opacity: 0.06, radius: 4, y: 2)
        (fields.borderCornerRadius, fields.borderedInset, fields.leastHeight) = (4, 7.5, 22)
        // Measured in the snapshot tests of hiragram/tweakable and shumpei-nagata/Sandbox-MultiModule.
        (controls.pictureSampling, controls.spokeOpacity, bars.dotOpacityOnPlate) = (.linear, (0.85, 0.14, 0.28), 0.25)
        controls.unavailable = UnavailableMetrics(
            iconGap: 15, descriptionPadding: (3, 12), actionsGap: 6, padding: (20, 32, 28), isMeasured: true)
        // Measured on iOS 27.
        (pickers.calendarHeadingTop, pickers.calendarWeekdays, pickers.calendarBottom) = (12.7, (11.7, 18), 11)
        (pickers.calendarGridShare, pickers.calendarSelectsInLabelColor) = (0.709, true)
        // Estimates.
        (fields.menuHeight, fields.menuCornerRadius, pickers.wheelBar.cornerRadius) = (44, 22, 17)
    }
}
