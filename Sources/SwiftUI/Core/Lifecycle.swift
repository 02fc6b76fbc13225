extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        onUpdate { node, _ in
            guard node.isNew, let action else { return }
            node.host.afterLayout { if node.isMounted { action() } }
        }
    }

    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        onUpdate { node, _ in
            node.onUnmount = action.map { action in { [unowned host = node.host] in host.afterLayout(action) } }
        }
    }
}
