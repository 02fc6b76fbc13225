/// What an adaptive colour depends on.
package struct ColorTraits: Hashable, Sendable {
    package var isDark: Bool
    /// Dark backgrounds are a step lighter in sheets.
    package var isElevated: Bool

    package init(isDark: Bool = false, isElevated: Bool = false) {
        self.isDark = isDark
        self.isElevated = isElevated
    }
}

/// The palette of iOS 17 and 18.
package enum SystemColor: Hashable, CaseIterable, Sendable {
    case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown
    case gray, gray2, gray3, gray4, gray5, gray6
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholderText, link, separator, opaqueSeparator
    case background, secondaryBackground, tertiaryBackground
    case groupedBackground, secondaryGroupedBackground, tertiaryGroupedBackground
    case fill, secondaryFill, tertiaryFill, quaternaryFill

    package func resolved(_ traits: ColorTraits) -> RGBA {
        func pick(_ light: UInt32, _ dark: UInt32, _ lightAlpha: Double = 1, _ darkAlpha: Double = 1) -> RGBA {
            traits.isDark ? RGBA(hex: dark, alpha: darkAlpha) : RGBA(hex: light, alpha: lightAlpha)
        }
        let isElevated = traits.isElevated
        return switch self {
        case .red: pick(0xFF3B30, 0xFF453A)
        case .orange: pick(0xFF9500, 0xFF9F0A)
        case .yellow: pick(0xFFCC00, 0xFFD60A)
        case .green: pick(0x34C759, 0x30D158)
        case .mint: pick(0x00C7BE, 0x63E6E2)
        case .teal: pick(0x30B0C7, 0x40C8E0)
        case .cyan: pick(0x32ADE6, 0x64D2FF)
        case .blue: pick(0x007AFF, 0x0A84FF)
        case .indigo: pick(0x5856D6, 0x5E5CE6)
        case .purple: pick(0xAF52DE, 0xBF5AF2)
        case .pink: pick(0xFF2D55, 0xFF375F)
        case .brown: pick(0xA2845E, 0xAC8E68)
        case .gray: pick(0x8E8E93, 0x8E8E93)
        case .gray2: pick(0xAEAEB2, 0x636366)
        case .gray3: pick(0xC7C7CC, 0x48484A)
        case .gray4: pick(0xD1D1D6, 0x3A3A3C)
        case .gray5: pick(0xE5E5EA, 0x2C2C2E)
        case .gray6: pick(0xF2F2F7, 0x1C1C1E)
        case .label: pick(0x000000, 0xFFFFFF)
        case .secondaryLabel: pick(0x3C3C43, 0xEBEBF5, 0.6, 0.6)
        case .tertiaryLabel, .placeholderText: pick(0x3C3C43, 0xEBEBF5, 0.3, 0.3)
        case .quaternaryLabel: pick(0x3C3C43, 0xEBEBF5, 0.18, 0.16)
        case .link: pick(0x007AFF, 0x0984FF)
        case .separator: pick(0x3C3C43, 0x545458, 0.29, 0.6)
        case .opaqueSeparator: pick(0xC6C6C8, 0x38383A)
        case .background: pick(0xFFFFFF, isElevated ? 0x1C1C1E : 0x000000)
        case .secondaryBackground: pick(0xF2F2F7, isElevated ? 0x2C2C2E : 0x1C1C1E)
        case .tertiaryBackground: pick(0xFFFFFF, isElevated ? 0x3A3A3C : 0x2C2C2E)
        case .groupedBackground: pick(0xF2F2F7, isElevated ? 0x1C1C1E : 0x000000)
        case .secondaryGroupedBackground: pick(0xFFFFFF, isElevated ? 0x2C2C2E : 0x1C1C1E)
        case .tertiaryGroupedBackground: pick(0xF2F2F7, isElevated ? 0x3A3A3C : 0x2C2C2E)
        case .fill: pick(0x787880, 0x787880, 0.2, 0.36)
        case .secondaryFill: pick(0x787880, 0x787880, 0.16, 0.32)
        case .tertiaryFill: pick(0x767680, 0x767680, 0.12, 0.24)
        case .quaternaryFill: pick(0x747480, 0x767680, 0.08, 0.18)
        }
    }
}
