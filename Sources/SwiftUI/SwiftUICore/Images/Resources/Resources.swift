private import Synchronization

/// The project's resources, for the API that has no environment to find them in: bundles, colours and UIKit.
package enum Resources {
    private static let state = Mutex<(any ResourceProvider)?>(nil)

    package static var provider: (any ResourceProvider)? { state.withLock { $0 } }

    package static func install(_ provider: (any ResourceProvider)?) {
        state.withLock { $0 = provider }
        provider?.reportProblems { message, isVisible in
            isVisible ? Fidelity.approximate(message, lasts: true) : Fidelity.warn(message, lasts: true)
        }
        ColorSource.catalog = { name, isDark in Self.provider?.color(named: name, for: traits(isDark: isDark)) }
    }

    /// For what has no environment to ask.
    static func traits(isDark: Bool) -> AssetTraits {
        var traits = AssetTraits(isDark: isDark, scale: UIKitHost.current.screenScale)
        (traits.isPad, traits.hasRegularWidth, traits.locale) = (
            UIKitHost.current.isPad, UIKitHost.current.isPad, ScreenRuntime.current.locale
        )
        return traits
    }
}

extension AssetTraits {
    init(_ environment: EnvironmentValues) {
        self.init(isDark: environment.colorScheme == .dark, scale: environment.displayScale)
        (isPad, locale) = (UIKitHost.current.isPad, environment.locale.identifier)
        (isRightToLeft, hasHighContrast) = (
            environment.layoutDirection == .rightToLeft, environment.colorSchemeContrast == .increased
        )
        (hasRegularWidth, hasRegularHeight) = (
            environment.horizontalSizeClass == .regular, environment.verticalSizeClass != .compact
        )
    }
}

extension PictureSource {
    init?(_ source: UIImage.Source) {
        switch source {
        case .named(let name): self = .named(name)
        case .file(let path): self = .file(path)
        case .data(let data): self = .data(data)
        case .empty, .symbol: return nil
        }
    }
}
