import SwiftUI
import TestSupport
import Testing

@MainActor
struct ScrollPositionTests {
    private struct Hundreds: ScrollTargetBehavior {
        func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
            target.rect.origin.y = (target.rect.minY / 100).rounded(.up) * 100
        }
    }

    private func rows(_ count: Int = 200) -> some View {
        ScrollView {
            LazyVStack(spacing: 0) {
                ForEach(0..<count, id: \.self) {
                    Text(verbatim: "Row \($0)").frame(height: 50).accessibilityIdentifier("\($0)")
                }
            }
            .scrollTargetLayout()
        }
    }

    @Test func aPositionMovesTheContentAndFollowsTheWheel() {
        let position = StateCell(ScrollPosition(edge: .bottom))
        let stage = Stage { rows().scrollPosition(position.binding) }
        #expect(stage.span("199") == [750, 800])
        position.value.scrollTo(y: 500)
        #expect(stage.span("10") == [0, 50] && !position.value.isPositionedByUser)
        stage.scroll(by: 100)
        #expect(position.value.isPositionedByUser && position.value.viewID(type: Int.self) == 12)
        position.value.scrollTo(id: 100, anchor: .top)
        #expect(stage.span("100") == [0, 50])
    }

    @Test func anIdentifierNamesTheTargetAtTheAnchor() {
        let id = StateCell<Int?>(nil)
        let stage = Stage { rows().scrollPosition(id: id.binding, anchor: .bottom) }
        stage.scroll(by: 100)
        #expect(id.value == 17)
    }

    @Test func anAnimatedRequestTakesTime() throws {
        let position = StateCell(ScrollPosition())
        let stage = Stage { rows(30).scrollPosition(position.binding) }
        withAnimation(.linear(duration: 1)) { position.value.scrollTo(y: 100) }
        stage.screen.update()
        stage.wait(0.5)
        let shown = try stage.element("Row 5")
        #expect([shown.pixelFrame.minY - shown.frame.minY].isNear([50], within: 1))
    }

    @Test func aBehaviourDecidesWhereADragEnds() {
        let stage = Stage { rows().scrollTargetBehavior(Hundreds()) }
        stage.swipe(from: CGPoint(x: 200, y: 400), by: CGSize(width: 0, height: -130))
        #expect(stage.span("4").isNear([0, 50]))
        let limited = Stage { rows().scrollTargetBehavior(.viewAligned(limitBehavior: .alwaysByOne)) }
        limited.swipe(from: CGPoint(x: 200, y: 400), by: CGSize(width: 0, height: -300))
        #expect(limited.span("1").isNear([0, 50]))
    }

    @Test func visibleTargetsAreReported() {
        let visible = StateCell<[Int]>([])
        let stage = Stage { rows().onScrollTargetVisibilityChange(idType: Int.self) { visible.value = $0 } }
        stage.scroll(by: 110)
        #expect(visible.value == Array(2...17))
    }

    @Test func anAnchorHoldsForItsRoleAlone() {
        #expect(Stage { rows(2).defaultScrollAnchor(.bottom) }.span("1") == [750, 800])
        #expect(
            Stage { rows(2).defaultScrollAnchor(.top, for: .alignment).defaultScrollAnchor(.bottom) }.span("1") == [
                50, 100,
            ])
    }

    @Test func aTurnedScrollViewFollowsTheFinger() {
        let stage = Stage { rows().rotationEffect(.degrees(180)) }
        stage.swipe(from: CGPoint(x: 200, y: 300), by: CGSize(width: 0, height: 100))
        #expect(stage.span("2").isNear([0, 50]))
    }
}
