/// The way back's chevron, or the picture that UIKit's appearance has in its place.
struct BackIndicator: View {
    @Environment(\.uiKitNavigationBar) private var bar: UINavigationBar

    var body: some View {
        (bar.restingAppearance.backIndicatorImage ?? bar.backIndicatorImage).map(Image.init(uiImage:))
            ?? Image(systemName: "chevron.backward")
    }
}

/// Gives the way back's title the font and the colour of UIKit's appearance.
struct BackTitleAppearance: ViewModifier {
    @Environment(\.uiKitNavigationBar) private var bar: UINavigationBar

    func body(content: Content) -> some View {
        let look = bar.restingAppearance
        let attributes = look.backButtonAppearance.normal.titleTextAttributes.merging(
            look.buttonAppearance.normal.titleTextAttributes
        ) { own, _ in own }
        content.foregroundStyle(
            (attributes[.foregroundColor] as? UIColor).map { AnyShapeStyle(Color(uiColor: $0)) } ?? AnyShapeStyle(.tint)
        )
        .transformEnvironment(\.font) { $0 = (attributes[.font] as? UIFont).map { Font($0) } ?? $0 }
    }
}

extension UINavigationBar {
    fileprivate var restingAppearance: UINavigationBarAppearance { scrollEdgeAppearance ?? standardAppearance }
}
