extension Color {
    public struct ResolvedHDR: Hashable, Codable, CustomStringConvertible, ShapeStyle {
        private let base: Resolved
        public var headroom: Float?

        public init(_ color: Resolved, headroom: Float? = nil) { (base, self.headroom) = (color, headroom) }

        public var red: Float { base.red }
        public var green: Float { base.green }
        public var blue: Float { base.blue }
        public var opacity: Float { base.opacity }
        public var linearRed: Float { base.linearRed }
        public var linearGreen: Float { base.linearGreen }
        public var linearBlue: Float { base.linearBlue }
        public var cgColor: CGColor { base.cgColor }
        public var description: String { base.description }

        public func _ink(in context: _StyleContext) -> _Ink { base._ink(in: context) }
    }

    public init(_ resolved: ResolvedHDR) {
        self.init(Resolved(red: resolved.red, green: resolved.green, blue: resolved.blue, opacity: resolved.opacity))
    }

    public func resolveHDR(in environment: EnvironmentValues) -> ResolvedHDR { ResolvedHDR(resolve(in: environment)) }

    /// The screen is no brighter than white, so `stops` is reported as "exposureAdjust".
    public func exposureAdjust(_ stops: Double) -> Color {
        if stops != 0 { Fidelity.ignore("exposureAdjust") }
        return self
    }

    /// `headroom` has no effect on a screen that is no brighter than white.
    public func headroom(_ headroom: Double?) -> Color { self }
}
