@_exported import Drawing

/// The numbers and colours with which one version of iOS draws. Views read it from the environment.
///
/// The defaults are those of iOS 17 and 18, and each group of them names its source. "Measured" means read from the
/// public simulator pictures that docs/fidelity.md credits. Another version sets what differs, in `OSVersion.look`.
package final class Look: @unchecked Sendable {
    package let version: OSVersion
    package internal(set) var colors: Palette = Palette()
    package internal(set) var materials: MaterialRecipes = MaterialRecipes()
    package internal(set) var text: TypeScale = TypeScale()
    package internal(set) var buttons: ButtonMetrics = ButtonMetrics()
    package internal(set) var controls: ControlMetrics = ControlMetrics()
    package internal(set) var pickers: PickerMetrics = PickerMetrics()
    package internal(set) var fields: FieldMetrics = FieldMetrics()
    package internal(set) var lists: ListMetrics = ListMetrics()
    package internal(set) var bars: BarMetrics = BarMetrics()
    package internal(set) var sheets: SheetMetrics = SheetMetrics()
    package internal(set) var panels: PanelMetrics = PanelMetrics()
    package internal(set) var keyboard: KeyboardMetrics = KeyboardMetrics()
    /// Both are nil before iOS 26.
    package internal(set) var glass: GlassRecipes?
    package internal(set) var glassBars: GlassBarMetrics?

    /// Nothing changes a look once `adjust` has.
    init(_ version: OSVersion, adjust: (Look) -> Void = { _ in }) {
        self.version = version
        adjust(self)
    }
}

/// A black shadow straight below a view.
package struct Shadow: Sendable {
    package let opacity: Double
    package let radius: CGFloat
    package let y: CGFloat

    package var effect: Effect {
        .shadow(RGBA(hex: 0, alpha: opacity), radius: radius, offset: CGSize(width: 0, height: y))
    }
}

extension Look: Equatable {
    package static func == (a: Look, b: Look) -> Bool { a === b }
}
