public enum ColorScheme: CaseIterable, Sendable {
    case light, dark
}

public enum ColorSchemeContrast: CaseIterable, Sendable {
    case standard, increased
}

public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

public enum ScenePhase: Comparable, Sendable {
    case background, inactive, active
}

/// What the device and its settings tell every view.
extension EnvironmentValues {
    public var colorScheme: ColorScheme {
        get { self[ColorSchemeKey.self] }
        set { self[ColorSchemeKey.self] = newValue }
    }

    public var colorSchemeContrast: ColorSchemeContrast {
        get { self[ColorSchemeContrastKey.self] }
        set { self[ColorSchemeContrastKey.self] = newValue }
    }

    public var displayScale: CGFloat {
        get { self[DisplayScaleKey.self] }
        set { self[DisplayScaleKey.self] = newValue }
    }

    public var layoutDirection: LayoutDirection {
        get { self[LayoutDirectionKey.self] }
        set { self[LayoutDirectionKey.self] = newValue }
    }

    public var locale: Locale {
        get { self[LocaleKey.self] }
        set { self[LocaleKey.self] = newValue }
    }

    public var calendar: Calendar {
        get { self[CalendarKey.self] }
        set { self[CalendarKey.self] = newValue }
    }

    public var timeZone: TimeZone {
        get { self[TimeZoneKey.self] }
        set { self[TimeZoneKey.self] = newValue }
    }

    public var isEnabled: Bool {
        get { self[IsEnabledKey.self] }
        set { self[IsEnabledKey.self] = newValue }
    }

    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { self[HorizontalSizeClassKey.self] }
        set { self[HorizontalSizeClassKey.self] = newValue }
    }

    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { self[VerticalSizeClassKey.self] }
        set { self[VerticalSizeClassKey.self] = newValue }
    }

    public var scenePhase: ScenePhase {
        get { self[ScenePhaseKey.self] }
        set { self[ScenePhaseKey.self] = newValue }
    }

    package var isKeyboardVisible: Bool {
        get { self[IsKeyboardVisibleKey.self] }
        set { self[IsKeyboardVisibleKey.self] = newValue }
    }

    package var screenSize: CGSize {
        get { self[ScreenSizeKey.self] }
        set { self[ScreenSizeKey.self] = newValue }
    }

    package var screenCornerRadius: CGFloat {
        get { self[ScreenCornerRadiusKey.self] }
        set { self[ScreenCornerRadiusKey.self] = newValue }
    }

    /// The container insets of the whole screen.
    package var screenInsets: EdgeInsets {
        get { self[ScreenInsetsKey.self] }
        set { self[ScreenInsetsKey.self] = newValue }
    }

    package var statusBarHeight: CGFloat {
        get { self[StatusBarHeightKey.self] }
        set { self[StatusBarHeightKey.self] = newValue }
    }

    public var pixelLength: CGFloat { 1 / displayScale }
}

private enum ColorSchemeKey: EnvironmentKey {
    static var defaultValue: ColorScheme { .light }
}

private enum ColorSchemeContrastKey: EnvironmentKey {
    static var defaultValue: ColorSchemeContrast { .standard }
}

private enum DisplayScaleKey: EnvironmentKey {
    static var defaultValue: CGFloat { 2 }
}

private enum LayoutDirectionKey: EnvironmentKey {
    static var defaultValue: LayoutDirection { .leftToRight }
}

private enum LocaleKey: EnvironmentKey {
    static var defaultValue: Locale { Locale(identifier: "en_US") }
}

private enum CalendarKey: EnvironmentKey {
    static var defaultValue: Calendar { Calendar.current }
}

private enum TimeZoneKey: EnvironmentKey {
    static var defaultValue: TimeZone { TimeZone.current }
}

private enum IsEnabledKey: EnvironmentKey {
    static var defaultValue: Bool { true }
}

private enum HorizontalSizeClassKey: EnvironmentKey {
    static var defaultValue: UserInterfaceSizeClass? { .compact }
}

private enum VerticalSizeClassKey: EnvironmentKey {
    static var defaultValue: UserInterfaceSizeClass? { .regular }
}

private enum ScenePhaseKey: EnvironmentKey {
    static var defaultValue: ScenePhase { .active }
}

private enum IsKeyboardVisibleKey: EnvironmentKey {
    static var defaultValue: Bool { false }
}

private enum ScreenSizeKey: EnvironmentKey {
    static var defaultValue: CGSize { .zero }
}

private enum StatusBarHeightKey: EnvironmentKey {
    static var defaultValue: CGFloat { 0 }
}

private enum ScreenCornerRadiusKey: EnvironmentKey {
    static var defaultValue: CGFloat { 0 }
}

private enum ScreenInsetsKey: EnvironmentKey {
    static var defaultValue: EdgeInsets { EdgeInsets() }
}
