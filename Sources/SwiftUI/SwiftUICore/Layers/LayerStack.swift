/// Holds the layers that a scene presents, moves them in and out, and paints them over it.
@MainActor
final class LayerStack {
    private struct Layer {
        let element: Element
        let presentation: Presentation
    }

    let layers = Collector<[Subview]>()
    let statusBar = Collector<Change<StatusBarStyle>>()
    let keyboardBar = KeyboardBar()
    let toolbar = ScreenToolbar()
    /// That of the screen. The system's own views use it, so that the scene's fonts and colours do not reach them.
    var environment = EnvironmentValues()
    private var shown: [Layer] = []
    /// Their views are gone, and only their elements are still painted.
    private var leaving: [Layer] = []

    /// Whether the status bar stands on the black behind a sheet.
    var hasReceded: Bool { shown.contains { $0.presentation.recession * $0.presentation.progress.value > 0.5 } }

    func show(_ elements: some Sequence<Element>, in stage: Element) {
        let old = shown
        shown = elements.compactMap { element in
            element[trait: Presentation.self].map { Layer(element: element, presentation: $0) }
        }
        for layer in shown where !old.contains(where: { $0.presentation === layer.presentation }) {
            if stage.node.isNew { layer.presentation.progress.jump(to: 1) }
            layer.presentation.progress.move(to: 1, in: stage.host)
        }
        for layer in old where !shown.contains(where: { $0.presentation === layer.presentation }) {
            leaving.append(layer)
            layer.presentation.progress.move(to: 0, in: stage.host) { [weak self] in
                self?.leaving.removeAll { $0.presentation === layer.presentation }
            }
        }
    }

    func paint(_ stage: Element, into list: inout DisplayList) {
        // `front` is the topmost screen, which is the one that a sheet pushes back.
        var (front, isFrontASheet): (DisplayList, Bool) = ([], false)
        stage.children.first?.paint(into: &front)
        for layer in (shown + leaving).sorted(by: { $0.presentation.serial < $1.presentation.serial }) {
            let recession = layer.presentation.recession * layer.presentation.progress.value
            if recession > 0 {
                list += receded(front, by: recession, isSheet: isFrontASheet, in: stage)
                (front, isFrontASheet) = ([], true)
            }
            layer.element.paint(into: &front)
        }
        list += front
        stage.children.last?.paint(into: &list)
    }

    private func receded(_ items: DisplayList, by amount: CGFloat, isSheet: Bool, in stage: Element) -> DisplayList {
        let viewport = stage.host.viewport
        let screen = CGRect(origin: .zero, size: viewport.size)
        let look = environment.look
        let sheetTop = look.sheets.top(under: viewport.insets.top)
        let top = isSheet ? sheetTop : 0
        let scale = 1 - amount * 2 * look.bars.margin(screenWidth: screen.width) / max(screen.width, 100)
        let shift = CGAffineTransform(translationX: 0, y: amount * (sheetTop - look.sheets.peek - top))
        let transform = CGAffineTransform(scale: scale, around: CGPoint(x: screen.midX, y: top)).concatenating(shift)
        guard !isSheet else { return [.group(.transform(transform), items)] }

        var raised = environment
        raised.isElevated = true
        let paper = DisplayItem.fill(Path(screen), .color(Color(system: .background).rgba(in: raised)), FillStyle())
        let card = Path(roundedRect: screen, cornerRadius: look.sheets.cornerRadius)
        return [
            .fill(Path(screen), .color(.black), FillStyle()),
            .group(.transform(transform), [.group(.clip(card, FillStyle()), [paper] + items)]),
        ]
    }
}

extension LayerStack: TraitKey {
    typealias Value = LayerStack
}

extension View {
    /// Gives one of the system's own views the screen's environment.
    package func unstyled() -> some View {
        changingEnvironment(named: nil) { environment in
            environment = environment[nearest: LayerStack.self]?.environment ?? environment
        }
    }
}
