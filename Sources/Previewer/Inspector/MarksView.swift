import Inspection
import SwiftUI

/// The colours of what the inspector draws on a screen.
enum Mark {
    static let selection = Theme.color(0x1E8BFF)
    static let proposal = Theme.color(0xFF8A1F)
    static let padding = Theme.color(0x30C46B)
    static let guide = Theme.color(0xFF3EA5)
    static let distance = Theme.color(0xE5352B)
}

/// The outlines, bands and lines over the inspected screen. It fills the window, and the panels cover what strays.
struct MarksView: View {
    let inspector: InspectorState
    /// From the screen's points to the window's.
    let transform: CGAffineTransform
    let stage: CGRect

    var body: some View {
        ZStack {
            marks.allowsHitTesting(false)
            if !inspector.answer.rows.isEmpty {
                let root = inspector.rootRectangle.applying(transform)
                Circle().fill(Color.white).overlay(Circle().strokeBorder(Mark.proposal, lineWidth: 3))
                    .frame(width: 14, height: 14)
                    .padding(4)
                    .allowsHitTesting(false)
                    .hotspot(Hotspot(.inspector(.dragRootProposal), tip: "Drag to propose another size to the root"))
                    .position(x: root.maxX, y: root.maxY)
            }
        }
    }

    @ViewBuilder
    private var marks: some View {
        let answer = inspector.answer
        ForEach(answer.warnings.indices, id: \.self) { index in
            let frame = answer.warnings[index].frame
            outline(frame, Theme.warning, dash: [2, 2])
            Image(systemName: "exclamationmark.triangle.fill").font(.system(size: 9)).foregroundColor(.black)
                .frame(width: 16, height: 16).background(Circle().fill(Theme.warning))
                .position(
                    inside(
                        CGPoint(x: frame.maxX, y: frame.minY).applying(transform), margin: CGSize(width: 8, height: 8)))
        }
        if inspector.whatIf.rootProposal != nil { outline(inspector.rootRectangle, Mark.proposal) }
        if let step = inspector.step, let detail = answer.detail {
            let color = step.isAnswer ? Mark.selection : Mark.proposal
            outline(detail.view.frame, Color.gray)
            Path(step.frame.applying(transform)).fill(color.opacity(0.18))
            outline(step.frame, color, dash: step.isAnswer ? [] : [5, 3])
            label(step.isAnswer ? "Answer" : "Proposal", above: step.frame, color)
        } else if let detail = answer.detail {
            selection(detail)
        }
        if let hovered = answer.hovered, hovered.key != answer.detail?.view.key {
            hovered.outline.applying(transform).fill(Mark.selection.opacity(0.14))
            hovered.outline.applying(transform).stroke(Mark.selection.opacity(0.8), lineWidth: 2)
            label("\(hovered.title)  \(hovered.frame.size.plain)", above: hovered.outline.boundingRect, Theme.raised)
            if let selected = answer.detail?.view {
                ruler(Ruler(from: selected.outline.boundingRect, to: hovered.outline.boundingRect))
            }
        }
    }

    private func ruler(_ ruler: Ruler) -> some View {
        ForEach(ruler.spans.indices, id: \.self) { index in
            let span = ruler.spans[index]
            let (start, end) = (span.start.applying(transform), span.end.applying(transform))
            Path { $0.addLines([start, end]) }.stroke(Mark.distance, lineWidth: 1.5)
            Text(span.length.plain).font(.system(size: 10, weight: .semibold)).foregroundColor(.white)
                .padding(.horizontal, 4).frame(height: 15).background(
                    RoundedRectangle(cornerRadius: 4).fill(Mark.distance)
                )
                .position(
                    x: (start.x + end.x) / 2 + (start.x == end.x ? 20 : 0),
                    y: (start.y + end.y) / 2 + (start.y == end.y ? 11 : 0))
        }
    }

    @ViewBuilder
    private func selection(_ detail: ViewDetail) -> some View {
        let frame = detail.view.frame
        Path { path in
            for pair in detail.paddings { path.addRects(pair, transform: transform) }
        }
        .fill(Mark.padding.opacity(0.35), style: FillStyle(eoFill: true))
        outline(detail.proposalFrame, Mark.proposal, dash: [5, 3])
        Path { path in
            let reach = frame.insetBy(dx: -28, dy: -28)
            for guide in detail.guides {
                let ends =
                    guide.isUpright
                    ? [CGPoint(x: guide.position, y: reach.minY), CGPoint(x: guide.position, y: reach.maxY)]
                    : [CGPoint(x: reach.minX, y: guide.position), CGPoint(x: reach.maxX, y: guide.position)]
                path.addLines(ends.map { $0.applying(transform) })
            }
        }
        .stroke(Mark.guide, lineWidth: 1)
        // The pale edge keeps the outline visible on a scene of its own colour.
        detail.view.outline.applying(transform).stroke(Color.white.opacity(0.8), lineWidth: 4)
        detail.view.outline.applying(transform).stroke(Mark.selection, lineWidth: 2)
        label("\(detail.view.title)  \(frame.size.plain)", above: detail.view.outline.boundingRect, Mark.selection)
    }

    private func outline(_ rect: CGRect, _ color: Color, dash: [CGFloat] = []) -> some View {
        Path(rect.applying(transform)).stroke(color, style: StrokeStyle(lineWidth: 2, dash: dash))
    }

    private func label(_ text: String, above rect: CGRect, _ color: Color) -> some View {
        let top = CGPoint(x: rect.midX, y: rect.minY).applying(transform)
        return Text(text).font(.system(size: 11, weight: .medium)).foregroundColor(.white).lineLimit(1)
            .padding(.horizontal, 6).frame(height: 18).background(RoundedRectangle(cornerRadius: 4).fill(color))
            .position(inside(CGPoint(x: top.x, y: top.y - 13), margin: CGSize(width: 70, height: 10)))
    }

    private func inside(_ point: CGPoint, margin: CGSize) -> CGPoint {
        CGPoint(
            x: min(max(point.x, stage.minX + margin.width), stage.maxX - margin.width),
            y: min(max(point.y, stage.minY + margin.height), stage.maxY - margin.height))
    }
}
