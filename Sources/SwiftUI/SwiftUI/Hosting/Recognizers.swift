/// Feeds a view's gesture recognisers from SwiftUI's gestures.
struct Recognizers: ViewModifier {
    let view: UIView
    let revision: Int

    func body(content: Content) -> some View {
        (view.gestureRecognizers ?? []).reduce(AnyView(content)) { AnyView(Self.attach($1, to: $0)) }
    }

    static func attach(_ recognizer: UIGestureRecognizer, to content: AnyView) -> any View {
        switch recognizer {
        case let tap as UITapGestureRecognizer:
            return content.gesture(
                SpatialTapGesture(count: tap.numberOfTapsRequired).onEnded {
                    if tap.numberOfTouchesRequired == 1 { tap.report(.ended, at: $0.location) }
                })
        case let hold as UILongPressGestureRecognizer:
            return content.simultaneousGesture(
                LongPressGesture(minimumDuration: hold.minimumPressDuration).onEnded { _ in
                    hold.report(.began, at: hold.view?.bounds.center ?? .zero)
                }
                .simultaneously(
                    with: DragGesture(minimumDistance: 0).onEnded {
                        if hold.state != .possible { hold.report(.ended, at: $0.location) }
                    }))
        case let pan as UIPanGestureRecognizer:
            func follow(_ drag: DragGesture.Value, _ state: UIGestureRecognizer.State) {
                if state == .began { pan.origin = .zero }
                pan.motion = (drag.translation, drag.velocity)
                pan.report(state, at: pan.view?.convert(drag.location, from: nil) ?? drag.location)
            }
            return content.gesture(
                DragGesture(coordinateSpace: .global).onChanged {
                    follow($0, pan.state == .possible ? .began : .changed)
                }.onEnded { follow($0, .ended) })
        case let swipe as UISwipeGestureRecognizer:
            return content.simultaneousGesture(
                DragGesture(minimumDistance: 30).onEnded { drag in
                    let way = drag.translation
                    let direction: UISwipeGestureRecognizer.Direction =
                        abs(way.width) > abs(way.height)
                        ? (way.width > 0 ? .right : .left) : (way.height > 0 ? .down : .up)
                    if swipe.direction.contains(direction) { swipe.report(.ended, at: drag.startLocation) }
                })
        case is UIPinchGestureRecognizer, is UIRotationGestureRecognizer:
            return content.simultaneousGesture(MagnifyGesture())
        case is UIHoverGestureRecognizer: return content
        default: return content.ignoring("\(type(of: recognizer))")
        }
    }
}

extension CGRect {
    fileprivate var center: CGPoint { CGPoint(x: midX, y: midY) }
}
