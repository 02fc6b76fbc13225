extension UIColor {
    public static var black: UIColor { fixed(0, 0, 0) }
    public static var darkGray: UIColor { fixed(1 / 3, 1 / 3, 1 / 3) }
    public static var gray: UIColor { fixed(0.5, 0.5, 0.5) }
    public static var lightGray: UIColor { fixed(2 / 3, 2 / 3, 2 / 3) }
    public static var white: UIColor { fixed(1, 1, 1) }
    public static var red: UIColor { fixed(1, 0, 0) }
    public static var green: UIColor { fixed(0, 1, 0) }
    public static var blue: UIColor { fixed(0, 0, 1) }
    public static var cyan: UIColor { fixed(0, 1, 1) }
    public static var yellow: UIColor { fixed(1, 1, 0) }
    public static var magenta: UIColor { fixed(1, 0, 1) }
    public static var orange: UIColor { fixed(1, 0.5, 0) }
    public static var purple: UIColor { fixed(0.5, 0, 0.5) }
    public static var brown: UIColor { fixed(0.6, 0.4, 0.2) }
    public static var clear: UIColor { fixed(0, 0, 0, alpha: 0) }
    public static var darkText: UIColor { fixed(0, 0, 0) }
    public static var lightText: UIColor { fixed(1, 1, 1, alpha: 0.6) }

    public static var tintColor: UIColor { UIColor(source: .accent) }
    public static var systemRed: UIColor { system(.red) }
    public static var systemOrange: UIColor { system(.orange) }
    public static var systemYellow: UIColor { system(.yellow) }
    public static var systemGreen: UIColor { system(.green) }
    public static var systemMint: UIColor { system(.mint) }
    public static var systemTeal: UIColor { system(.teal) }
    public static var systemCyan: UIColor { system(.cyan) }
    public static var systemBlue: UIColor { system(.blue) }
    public static var systemIndigo: UIColor { system(.indigo) }
    public static var systemPurple: UIColor { system(.purple) }
    public static var systemPink: UIColor { system(.pink) }
    public static var systemBrown: UIColor { system(.brown) }
    public static var systemGray: UIColor { system(.gray) }
    public static var systemGray2: UIColor { system(.gray2) }
    public static var systemGray3: UIColor { system(.gray3) }
    public static var systemGray4: UIColor { system(.gray4) }
    public static var systemGray5: UIColor { system(.gray5) }
    public static var systemGray6: UIColor { system(.gray6) }
    public static var systemBackground: UIColor { system(.background) }
    public static var systemGroupedBackground: UIColor { system(.groupedBackground) }
    public static var groupTableViewBackground: UIColor { systemGroupedBackground }
    public static var systemFill: UIColor { system(.fill) }
    public static var label: UIColor { system(.label) }
    public static var secondaryLabel: UIColor { system(.secondaryLabel) }
    public static var tertiaryLabel: UIColor { system(.tertiaryLabel) }
    public static var quaternaryLabel: UIColor { system(.quaternaryLabel) }
    public static var placeholderText: UIColor { system(.placeholderText) }
    public static var link: UIColor { system(.link) }
    public static var separator: UIColor { system(.separator) }
    public static var opaqueSeparator: UIColor { system(.opaqueSeparator) }
    public static var secondarySystemBackground: UIColor { system(.secondaryBackground) }
    public static var tertiarySystemBackground: UIColor { system(.tertiaryBackground) }
    public static var secondarySystemGroupedBackground: UIColor { system(.secondaryGroupedBackground) }
    public static var tertiarySystemGroupedBackground: UIColor { system(.tertiaryGroupedBackground) }
    public static var secondarySystemFill: UIColor { system(.secondaryFill) }
    public static var tertiarySystemFill: UIColor { system(.tertiaryFill) }
    public static var quaternarySystemFill: UIColor { system(.quaternaryFill) }

    private static func fixed(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat, alpha: CGFloat = 1) -> UIColor {
        UIColor(red: red, green: green, blue: blue, alpha: alpha)
    }

    private static func system(_ color: SystemColor) -> UIColor { UIColor(source: .system(color)) }
}
