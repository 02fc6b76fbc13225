extension Font {
    /// What a font's size and weight depend on.
    public struct Context: Hashable, Sendable {
        fileprivate let typeSize: DynamicTypeSize
        fileprivate let legibilityWeight: LegibilityWeight?
        fileprivate let version: OSVersion
    }

    public struct Resolved: Hashable, Sendable {
        fileprivate let spec: FontSpec
        public let width: Width
        public let leading: Leading

        public var pointSize: CGFloat { spec.size }
        public var weight: Weight { Weight(value: spec.weight ?? Weight.regular.value) }
        public var isBold: Bool { weight.value >= Weight.semibold.value }
        public var isItalic: Bool { spec.isItalic }
        public var isMonospaced: Bool { spec.family == .monospaced }
        public var isLowercaseSmallCaps: Bool { spec.hasSmallLowercase }
        public var isUppercaseSmallCaps: Bool { spec.hasSmallUppercase }
        public var isSmallCaps: Bool { isLowercaseSmallCaps && isUppercaseSmallCaps }
    }

    public func resolve(in context: Context) -> Resolved {
        var settings = TextSettings()
        (settings.dynamicTypeSize, settings.legibilityWeight) = (context.typeSize, context.legibilityWeight)
        return Resolved(
            spec: resolved(Traits(), settings, in: context.version.look), width: traits.width ?? .standard,
            leading: leading)
    }
}

extension EnvironmentValues {
    public var fontResolutionContext: Font.Context {
        Font.Context(typeSize: dynamicTypeSize, legibilityWeight: legibilityWeight, version: look.version)
    }
}
