/// What is drawn in place of a picture that cannot be loaded: a grey box with a symbol and, where it fits, the name.
enum ImagePlaceholder {
    /// That of a resizable one, where it is offered none.
    static let size: CGSize = CGSize(width: 64, height: 64)

    static func items(labelled label: String, in rect: CGRect, environment: EnvironmentValues) -> DisplayList {
        guard rect.width > 0, rect.height > 0 else { return [] }
        let (typesetter, ink) = (environment.typesetter, Paint.color(Color.gray.rgba(in: environment)))
        let side = min(rect.width, rect.height)
        let options = TextLayoutOptions(width: rect.width - 8, scale: environment.displayScale, lineLimit: 1)
        let name = TextLayout(
            StyledText(label, font: FontSpec(size: side < 100 ? 10 : 13)), options, typesetter: typesetter)
        let nameHeight = side >= 48 ? name.size.height : 0
        let symbol = typesetter.symbol(
            named: "photo", font: FontSpec(size: min(side / 2.5, 34).rounded(), weight: 300), scale: 1)
        let top = rect.midY - (symbol.size.height + nameHeight) / 2
        let items: DisplayList = [
            .fill(Path(rect), .color(Color(uiColor: .systemGray5).rgba(in: environment)), FillStyle()),
            .stencil(symbol.stencil, CGAffineTransform(translationX: rect.midX - symbol.size.width / 2, y: top), ink),
        ]
        let origin = CGPoint(x: rect.minX, y: top + symbol.size.height)
        return nameHeight == 0
            ? items : items + name.displayList(at: origin, width: rect.width, alignment: 0.5, paint: ink)
    }
}
