/// The root of a scene, which shows what the scene presents over the whole screen.
package struct PresentationRoot: View {
    private let scene: any View
    private let beside: any View
    @Kept private var stage = LayerStack()
    @Carried(EditMode.inactive) private var editMode: StateCell<EditMode>

    /// - Parameter beside: Shows nothing itself, and may present.
    package init(_ scene: any View, beside: any View) {
        (self.scene, self.beside) = (scene, beside)
    }

    package var body: some View {
        let stage = stage
        LayerStackView(stage: stage, scene: scene, beside: beside).changingEnvironment(named: nil) { environment in
            stage.environment = environment
            environment[nearest: StateCell<EditMode>.self] = editMode
            environment[nearest: LayerStack.self] = stage
            environment[nearest: KeyboardBar.self] = stage.keyboardBar
            environment[nearest: ScreenToolbar.self] = stage.toolbar
        }
    }
}

/// Its children are the scene, the presented layers from back to front, and the keyboard's toolbar.
private struct LayerStackView: ElementView {
    let stage: LayerStack
    let scene: any View
    let beside: any View

    @ViewBuilder var content: some View {
        Screen(scene).docking(stage.toolbar)
        _ControlPart(beside)
        PresentedLayers(stage: stage)
    }

    func configure(_ element: Element) {
        element.setRule(KeyboardBarRule())
        element[own: LayerStack.self] = stage
        stage.show(element.children.dropFirst().dropLast(), in: element)
        element.painting = stage.paint
    }
}

private struct PresentedLayers: View {
    let stage: LayerStack

    var body: some View {
        let layers = stage.layers.values.joined().sorted { $0.serial < $1.serial }
        Borrowed(layers)
        let screen = layers.compactMap { $0[Presentation.self] }.last(where: \.endsEditing)
        KeyboardBarView(bar: screen?.keyboardBar ?? stage.keyboardBar)
    }
}

extension Subview {
    var serial: Int { self[Presentation.self]?.serial ?? 0 }
}
