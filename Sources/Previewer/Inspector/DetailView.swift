import Inspection
import SwiftUI

/// The selection's numbers, the reasons for them, and what can be tried on it.
struct DetailView: View {
    let detail: ViewDetail
    let whatIf: WhatIf

    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 14) {
                HStack {
                    Text(detail.view.title).font(.system(size: 15, weight: .semibold)).lineLimit(1)
                    Spacer()
                    if let place = detail.view.place { SourceLink(place: place, tip: "Open in your editor (Enter)") }
                }
                VStack(alignment: .leading, spacing: 4) { facts }
                if !detail.view.reasons.isEmpty {
                    section("Why") {
                        ForEach(detail.view.reasons.indices, id: \.self) { Text(detail.view.reasons[$0]) }
                    }
                }
                section("What if") {
                    ForEach(detail.chain.filter { $0.canBeOff || !$0.alignments.isEmpty }, id: \.key) { link in
                        ExperimentRow(
                            link: link, isOff: whatIf.switchedOff.contains(link.key), tried: whatIf.alignments[link.key]
                        )
                    }
                    Text(rootNote).font(Theme.small).foregroundColor(Theme.faintText)
                }
            }
            .padding(12)
            .frame(maxWidth: .infinity, alignment: .leading)
            .keepingPicture()
        }
    }

    private var rootNote: String {
        whatIf.rootProposal.map { "The root is proposed \($0.plain)." }
            ?? "Drag the round handle on the screen to propose another size to the root."
    }

    @ViewBuilder
    private var facts: some View {
        let (frame, insets) = (detail.view.frame, detail.safeAreaInsets)
        let edges = [
            ("top", insets.top), ("leading", insets.leading), ("bottom", insets.bottom), ("trailing", insets.trailing),
        ]
        let seen = edges.filter { $0.1 != 0 }.map { "\($0) \($1.plain)" }.joined(separator: ", ")
        fact("Proposed", detail.view.proposed.description, mark: Mark.proposal)
        fact("Reported", frame.size.plain, mark: Mark.selection)
        fact("Position", "x \(frame.minX.plain), y \(frame.minY.plain)")
        fact("Safe area", seen.isEmpty ? "no insets" : seen)
        ForEach(detail.guides.indices, id: \.self) { index in
            let guide = detail.guides[index]
            fact(
                index == 0 ? "Guides" : "",
                "\(guide.name) at \(guide.isUpright ? "x" : "y") \(guide.value.plain)"
                    + (guide.isExplicit ? ", explicit" : ""),
                mark: Mark.guide)
        }
    }

    /// The dot has the colour of the fact's mark on the screen.
    private func fact(_ name: String, _ value: String, mark: Color = .clear) -> some View {
        HStack(spacing: 6) {
            Text(name).foregroundColor(Theme.faintText).frame(width: 66, alignment: .leading)
            Circle().fill(mark).frame(width: 7, height: 7)
            Text(value)
        }
        .font(Theme.small)
    }

    private func section(_ title: String, @ViewBuilder content: () -> some View) -> some View {
        VStack(alignment: .leading, spacing: 6) {
            Heading(title: title)
            content()
        }
    }
}

/// A switch for a modifier, and a choice of alignments for what has one.
private struct ExperimentRow: View {
    let link: ViewDetail.Link
    let isOff: Bool
    let tried: String?

    var body: some View {
        HStack(spacing: 4) {
            if link.canBeOff {
                ChromeButton(.inspector(.toggle(link.key))) {
                    HStack(spacing: 8) {
                        Capsule().fill(isOff ? Theme.line : Theme.success).frame(width: 24, height: 14)
                            .overlay(alignment: isOff ? .leading : .trailing) {
                                Circle().fill(Color.white).padding(2).frame(width: 14)
                            }
                        Text("." + link.name).strikethrough(isOff)
                    }
                    .padding(.horizontal, 4)
                    .frame(height: 22)
                }
                .padding(.leading, -4)
            } else {
                Text(link.name)
            }
            Spacer()
            if !link.alignments.isEmpty, !isOff {
                Text(tried ?? link.alignment ?? "").font(Theme.small).foregroundColor(
                    tried == nil ? Theme.faintText : Theme.warning)
                alignments
            }
        }
    }

    private var alignments: some View {
        VStack(alignment: .leading, spacing: 0) {
            ForEach(Array(stride(from: 0, to: link.alignments.count, by: 3)), id: \.self) { start in
                HStack(spacing: 0) {
                    ForEach(Array(link.alignments[start...].prefix(3)), id: \.self) { name in
                        let isChosen = name == (tried ?? link.alignment)
                        ChromeButton(.inspector(.align(link.key, to: name)), isOn: isChosen, tip: name) {
                            Circle().fill(isChosen ? Theme.accent : Theme.faintText.opacity(0.6))
                                .frame(width: 5, height: 5).frame(width: 18, height: 16)
                        }
                    }
                }
            }
        }
        .background(RoundedRectangle(cornerRadius: 6).fill(Theme.raised))
    }
}
