/// How a stretch of text looks. What is nil comes from the text or the views around it.
struct TextAttributes: Equatable {
    var font: Font?
    var traits = Font.Traits()
    var foreground: AnyShapeStyle?
    var background: Color?
    /// The inner nil switches the line off.
    var underline: Text.LineStyle??
    var strikethrough: Text.LineStyle??
    var kerning: CGFloat?
    var tracking: CGFloat?
    var baselineOffset: CGFloat?
    var isSecondaryScale: Bool?
    var isLink = false

    /// These attributes, and those of `outer` where none is set.
    func over(_ outer: TextAttributes) -> TextAttributes {
        TextAttributes(
            font: font ?? outer.font, traits: traits.over(outer.traits), foreground: foreground ?? outer.foreground,
            background: background ?? outer.background, underline: underline ?? outer.underline,
            strikethrough: strikethrough ?? outer.strikethrough, kerning: kerning ?? outer.kerning,
            tracking: tracking ?? outer.tracking, baselineOffset: baselineOffset ?? outer.baselineOffset,
            isSecondaryScale: isSecondaryScale ?? outer.isSecondaryScale, isLink: isLink || outer.isLink)
    }

    /// The environment with the foreground that these attributes set.
    func applyingForeground(to environment: EnvironmentValues) -> EnvironmentValues {
        guard let style = isLink ? AnyShapeStyle(TintShapeStyle()) : foreground else { return environment }
        var inner = environment
        inner.foregroundStyles.append([style])
        return inner
    }

    func resolvedFont(_ settings: TextSettings) -> FontSpec {
        let spec = (font ?? settings.defaultFont).resolved(traits, settings)
        return isSecondaryScale == true ? spec.scaled(by: 0.84) : spec
    }
}
