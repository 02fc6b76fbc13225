/// The root of a scene, which shows what the scene presents over the whole screen.
package struct PresentationRoot: View {
    private let scene: any View

    package init(_ scene: any View) {
        self.scene = scene
    }

    package var body: some View {
        Screen(scene)
    }
}
