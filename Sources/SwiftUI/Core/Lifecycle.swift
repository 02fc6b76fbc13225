/// A view also appears and disappears as its page is uncovered and covered, and as its tab comes and goes.
extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        onUpdate { node, environment in
            guard node.exchange(environment.isShown) != true, environment.isShown, let action else { return }
            node.host.afterLayout { if node.isMounted { action() } }
        }
    }

    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        onUpdate { node, environment in
            let disappear = action.map { action in { [weak host = node.host] () -> Void in host?.afterLayout(action) } }
            if node.exchange(environment.isShown) == true, !environment.isShown { disappear?() }
            node.onUnmount = environment.isShown ? disappear : nil
        }
    }
}
