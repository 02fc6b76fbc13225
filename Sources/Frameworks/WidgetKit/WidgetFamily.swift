import SwiftUI

public enum WidgetFamily: Int, CaseIterable, Sendable {
    case systemSmall, systemMedium, systemLarge, systemExtraLarge
    case accessoryCircular, accessoryRectangular, accessoryInline

    /// On an iPhone 393 points wide. Only an iPad has the largest.
    var size: CGSize {
        switch self {
        case .systemSmall: CGSize(width: 158, height: 158)
        case .systemMedium: CGSize(width: 338, height: 158)
        case .systemLarge: CGSize(width: 338, height: 354)
        case .systemExtraLarge: CGSize(width: 634.5, height: 305.5)
        case .accessoryCircular: CGSize(width: 72, height: 72)
        case .accessoryRectangular: CGSize(width: 160, height: 72)
        case .accessoryInline: CGSize(width: 234, height: 26)
        }
    }

    var isOnLockScreen: Bool { rawValue >= Self.accessoryCircular.rawValue }
}

public enum WidgetRenderingMode: Sendable {
    case fullColor, accented, vibrant
}

private struct WidgetFamilyKey: EnvironmentKey {
    static var defaultValue: WidgetFamily { .systemMedium }
}

extension EnvironmentValues {
    public internal(set) var widgetFamily: WidgetFamily {
        get { self[WidgetFamilyKey.self] }
        set { self[WidgetFamilyKey.self] = newValue }
    }

    public var widgetRenderingMode: WidgetRenderingMode { widgetFamily.isOnLockScreen ? .vibrant : .fullColor }
    public var activityFamily: ActivityFamily { .medium }
    public var isActivityFullscreen: Bool { false }
    public var showsWidgetLabel: Bool { false }
    public var showsWidgetContainerBackground: Bool { !widgetFamily.isOnLockScreen }

    public var widgetContentMargins: EdgeInsets {
        let margin: CGFloat = widgetFamily.isOnLockScreen ? 0 : 16
        return EdgeInsets(top: margin, leading: margin, bottom: margin, trailing: margin)
    }
}

/// `widgetAccentable` has no effect: a previewed widget is in full colour.
extension View {
    public func widgetAccentable(_ isAccentable: Bool = true) -> Self { self }
}

public enum ActivityFamily: Sendable { case small, medium }
public enum WidgetAccentedRenderingMode: Sendable { case accented, accentedDesaturated, desaturated, fullColor }

extension Image {
    /// It has no effect: a previewed widget is in full colour.
    public func widgetAccentedRenderingMode(_ mode: WidgetAccentedRenderingMode?) -> some View { self }
}

/// They have no effect on an iPhone: only a watch face shows such labels.
extension View {
    public func widgetLabel(_ label: some _UnseenText) -> Self { self }
    public func widgetLabel(@ViewBuilder label: () -> some View) -> Self { self }
    public func widgetCurvesContent(_ curves: Bool = true) -> Self { self }
}

public struct AccessoryWidgetBackground: View {
    public init() {}

    public var body: some View { Color.white.opacity(0.2) }
}
