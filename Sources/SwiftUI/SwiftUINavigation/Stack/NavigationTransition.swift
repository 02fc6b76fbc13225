public enum NavigationTransition {
    case automatic, crossFade
    case zoom(sourceID: AnyHashable, in: Namespace.ID)
}

extension View {
    public func navigationTransition(_ style: NavigationTransition) -> some View {
        onUpdate(named: "navigationTransition") { _, _ in
            if case .crossFade = style { Fidelity.approximate("navigationTransition(.crossFade)") }
            if case .zoom = style { Fidelity.approximate("navigationTransition(.zoom)") }
        }
    }

    /// Has no effect: it only marks where a zoom starts.
    public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }

    /// Styles the view at which a zoom starts.
    /// `id` and `in` are reported as "navigationTransition(.zoom)".
    public func matchedTransitionSource(
        id: some Hashable, in namespace: Namespace.ID, configuration: (Self) -> some View
    ) -> some View {
        configuration(self)
    }
}
