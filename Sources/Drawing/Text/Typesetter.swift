/// Measures text, symbols and pictures for views, which know nothing of fonts or files.
package protocol Typesetter: AnyObject {
    func metrics(of font: FontSpec) -> FontMetrics
    func shape(_ text: StyledText) -> ShapedText
}
