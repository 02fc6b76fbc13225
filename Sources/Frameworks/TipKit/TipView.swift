import SwiftUI

/// As on iOS, it shows nothing until `Tips.configure` has run.
public struct TipView: View {
    private let tip: (any Tip)?
    private let hasArrow: Bool
    @Environment(nearest: TipBackground.self) private var background: TipBackground?
    @Environment(nearest: TipCorners.self) private var corners: TipCorners?
    private let action: (Tips.Action) -> Void

    public init(_ tip: (any Tip)?, arrowEdge: Edge? = nil, action: @escaping (Tips.Action) -> Void = { _ in }) {
        (self.tip, hasArrow, self.action) = (tip, arrowEdge != nil, action)
    }

    public var body: some View {
        if let tip, tip.shouldDisplay {
            TipContent(tip: tip, action: action).background(
                background?.style ?? AnyShapeStyle(Color(system: .secondaryBackground)),
                in: RoundedRectangle(cornerRadius: corners?.radius ?? 12)
            ).ignoring("the arrow of a TipView", if: hasArrow)
        }
    }
}

private struct TipContent: View {
    let tip: any Tip
    let action: (Tips.Action) -> Void

    var body: some View {
        HStack(alignment: .top, spacing: 12) {
            tip.image?.font(.system(size: 38)).foregroundStyle(.tint)
            VStack(alignment: .leading, spacing: 3) {
                tip.title.font(.headline)
                tip.message?.font(.subheadline).foregroundStyle(.secondary)
                ForEach(tip.actions.indices, id: \.self) { index in
                    Divider().padding(.vertical, 7)
                    Button {
                        tip.actions[index].handler()
                        action(tip.actions[index])
                    } label: {
                        tip.actions[index].label().font(.headline)
                    }
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            Button {
                tip.invalidate(reason: .tipClosed)
            } label: {
                Image(systemName: "xmark").font(.footnote.bold()).foregroundStyle(Color(system: .tertiaryLabel))
            }
        }
        .buttonStyle(.borderless).padding(14).onUpdate { _, _ in Fidelity.approximate("the look of a tip") }
    }
}

private struct TipBackground { let style: AnyShapeStyle }
private struct TipCorners { let radius: CGFloat }

extension View {
    public func tipBackground(_ style: some ShapeStyle) -> some View {
        changingEnvironment(named: "tipBackground") {
            $0[nearest: TipBackground.self] = TipBackground(style: AnyShapeStyle(style))
        }
    }

    /// `antialiased` has no effect: edges are always smooth.
    public func tipCornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
        changingEnvironment(named: "tipCornerRadius") { $0[nearest: TipCorners.self] = TipCorners(radius: radius) }
    }
    public func popoverTip(
        _ tip: (any Tip)?, arrowEdge: Edge? = nil, action: @escaping (Tips.Action) -> Void = { _ in }
    ) -> some View {
        popover(
            isPresented: Binding {
                tip?.shouldDisplay == true
            } set: {
                if !$0 { tip?.invalidate(reason: .tipClosed) }
            }, arrowEdge: arrowEdge
        ) {
            tip.map { TipContent(tip: $0, action: action).frame(width: 320).presentationCompactAdaptation(.popover) }
        }
    }
}
