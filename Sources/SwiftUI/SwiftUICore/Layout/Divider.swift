/// A thin line: upright in an `HStack`, and flat anywhere else.
public struct Divider: Sendable {
    public init() {}
}

extension Divider: ElementView {
    package func configure(_ element: Element) {
        let environment = element.environment
        element.setRule(
            DividerRule(thickness: environment.dynamicTypeSize.isAccessibilitySize ? 1 : environment.pixelLength))
        element.painting = { element, list in
            let color = Color(source: environment.look.controls.dividerColor).rgba(in: environment)
            list.append(.fill(Path(element.pixelFrame), .color(color), FillStyle()))
        }
    }
}
