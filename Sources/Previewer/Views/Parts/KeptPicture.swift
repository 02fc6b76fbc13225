import SwiftUI

extension View {
    /// Paints the view again only after the body that this is written in has run, or the layout or the hover has changed.
    ///
    /// Nothing inside may change its looks by itself, as state or scrolling would.
    func keepingPicture() -> some View {
        wrapped(named: nil) { element in
            var kept: (occasion: PaintingOccasion, items: DisplayList)?
            element.painting = { element, list in
                let occasion = PaintingOccasion(element)
                if kept?.occasion != occasion {
                    var items: DisplayList = []
                    element.paintChildren(into: &items)
                    kept = (occasion, items)
                }
                list += kept?.items ?? []
            }
        }
    }
}

private struct PaintingOccasion: Equatable {
    let frame: CGRect
    let changeCount: Int
    let hoveredAction: Action?

    @MainActor
    init(_ element: Element) {
        (frame, changeCount) = (element.frame, element.layout.changeCount)
        hoveredAction = element.environment.hover?.action
    }
}
