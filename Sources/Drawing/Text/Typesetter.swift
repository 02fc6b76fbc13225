/// Measures text, symbols and pictures for views, which know nothing of fonts or files.
package protocol Typesetter: AnyObject {
    /// Nil until a scene's project is known.
    var resources: (any ResourceProvider)? { get }

    func metrics(of font: FontSpec) -> FontMetrics
    func shape(_ text: StyledText) -> ShapedText
    /// A name without an icon gives a placeholder. `scale` is 1 for the medium image scale.
    func symbol(named name: String, font: FontSpec, scale: CGFloat) -> Symbol

    /// The major version of iOS that first had the symbol. Nil where none has.
    func firstVersion(ofSymbol name: String) -> Int?
    func nearestSymbol(to name: String) -> String?
}
