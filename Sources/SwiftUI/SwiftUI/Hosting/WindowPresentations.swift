/// Shows the controllers that others have presented, as SwiftUI's alerts and sheets, and the windows over the main one.
package struct WindowPresentations: PrimitiveView {
    package init() {}

    package func _update(_ node: _ViewNode) {
        let (host, changes) = (UIKitHost.current, node.storage(Dependency.init))
        node.tracking(changes.noteRead)
        host.presentedDidChange = changes.noteChange
        node.onUnmount = {
            host.presentedDidChange = {}
            (host.presented, host.overlays, host.windowStyle) = ([], [], .unspecified)
        }
        let revision = node.revision
        node.setContent(
            Group {
                ForEach(host.presented, id: \.self) { PresentedController(controller: $0, revision: revision) }
                ForEach(host.overlays.sorted { $0.windowLevel < $1.windowLevel }, id: \.self) { window in
                    Presented(role: .group, dismiss: {}, endsEditing: false) { _ in
                        Represented(window).frame(window.frame.size).offset(x: window.frame.minX, y: window.frame.minY)
                            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading).ignoresSafeArea()
                    }
                }
                if host.windowStyle != .unspecified {
                    Color.clear.frame(width: 0, height: 0).preferredColorScheme(
                        host.windowStyle == .dark ? .dark : .light)
                }
            })
    }
}

private struct PresentedController: View {
    let controller: UIViewController
    let revision: Int

    var body: some View {
        let isShown = Binding {
            true
        } set: { [controller] in
            if !$0 { controller.close() }
        }
        let anchor = Color.clear.frame(width: 0, height: 0).frame(maxWidth: .infinity, maxHeight: .infinity)
            .allowsHitTesting(false)
        if let alert = controller as? UIAlertController {
            let (title, message) = (Text(verbatim: alert.title ?? ""), alert.message.map(Text.init(verbatim:)))
            if alert.preferredStyle == .alert {
                anchor.alert(title, isPresented: isShown) {
                    actions(of: alert)
                } message: {
                    message
                }
            } else {
                anchor.confirmationDialog(
                    title, isPresented: isShown, titleVisibility: alert.title == nil ? .hidden : .visible
                ) {
                    actions(of: alert)
                } message: {
                    message
                }
            }
        } else if [.automatic, .pageSheet, .formSheet, .popover].contains(controller.modalPresentationStyle) {
            let sheet = controller.sheetPresentationController
            anchor.sheet(isPresented: isShown) {
                ControllerPage(controller: controller).interactiveDismissDisabled(controller.isModalInPresentation)
                    .presentationDetents(Set((sheet?.detents ?? [.large()]).map { $0 == .medium() ? .medium : .large }))
                    .presentationDragIndicator(sheet?.prefersGrabberVisible == true ? .visible : .hidden)
                    .presentationCornerRadius(sheet?.preferredCornerRadius)
            }
        } else {
            let isOver = [.overFullScreen, .overCurrentContext, .custom].contains(controller.modalPresentationStyle)
            anchor.fullScreenCover(isPresented: isShown) {
                ControllerPage(controller: controller).presentationBackground(
                    isOver ? Color.clear : Color(system: .background))
            }
        }
    }

    @ViewBuilder
    private func actions(of alert: UIAlertController) -> some View {
        ForEach(alert.textFields ?? [], id: \.self) { field in
            let text = Binding {
                field.text ?? ""
            } set: {
                field._edit(to: $0)
                UIKitHost.current.presentedDidChange()
            }
            if field.isSecureTextEntry {
                SecureField(field.placeholder ?? "", text: text)
            } else {
                TextField(field.placeholder ?? "", text: text)
            }
        }
        ForEach(alert.actions, id: \.self) { action in
            Button(action.title ?? "", role: [.cancel: .cancel, .destructive: .destructive][action.style]) {
                // The handler may present the next one.
                alert.close()
                action.handler?(action)
            }
            .disabled(!action.isEnabled).keyboardShortcut(action === alert.preferredAction ? .defaultAction : nil)
        }
    }
}
