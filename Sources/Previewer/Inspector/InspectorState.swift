import PreviewSession
import SwiftUI
import X11Window

/// What the open inspector shows.
struct InspectorState: Equatable {
    enum Tab: CaseIterable {
        case layout, steps, state, warnings
    }

    var answer = InspectorAnswer()
    var whatIf = WhatIf()
    var tab = Tab.layout
    /// Clicks and keys work the inspector. Otherwise they go to the scene.
    var isPicking = true

    /// The step of the selection's layout that is being looked at.
    var step: ViewDetail.Step? {
        let index = answer.place.step - answer.place.steps.first
        guard tab == .steps, let steps = answer.detail?.steps, steps.indices.contains(index) else { return nil }
        return steps[index]
    }

    /// What the root is proposed, on the screen.
    var rootRectangle: CGRect {
        let safe = answer.safeRectangle
        let size = whatIf.rootProposal ?? safe.size
        return CGRect(
            x: safe.midX - size.width / 2, y: safe.midY - size.height / 2, width: size.width, height: size.height)
    }

    /// Without what only the marks on the screen show, so that the panel rests while they move.
    var withoutMarks: InspectorState {
        var state = self
        (state.answer.hovered, state.answer.safeRectangle) = (nil, .zero)
        return state
    }

    func action(for keystroke: Keystroke) -> Action? {
        let selection = answer.detail?.view
        switch keystroke.key {
        case .up: return .inspector(.move(.up))
        case .down: return .inspector(.move(.down))
        case .left: return .inspector(.move(.left))
        case .right: return .inspector(.move(.right))
        case .character("["): return .inspector(.move(.step(by: -1)))
        case .character("]"): return .inspector(.move(.step(by: 1)))
        case .tab: return .inspector(.show(Tab.allCases.drop { $0 != tab }.dropFirst().first ?? .layout))
        case .escape: return .inspector(.undoExperiments)
        case .enter: return selection?.place.map(Action.edit)
        case .character(" "):
            return answer.detail?.chain.first { $0.key == selection?.key && $0.canBeOff }.map {
                .inspector(.toggle($0.key))
            }
        default: return nil
        }
    }
}

enum InspectorAction: Hashable {
    case move(InspectorQuery.Move)
    case show(InspectorState.Tab)
    case setPicking(Bool)
    /// Switches a modifier off or on.
    case toggle(String)
    case align(String, to: String)
    case dragRootProposal
    case undoExperiments
}

extension ViewReport {
    var place: SourcePlace? { file.flatMap { file in line.map { SourcePlace(file: file, line: $0) } } }

    /// As it is seen on the screen.
    var outline: Path { Path(frame).applying(transform ?? .identity) }
}
