/// What a tab tells its tab view.
struct TabEntry: TraitKey {
    typealias Value = TabEntry

    let label: _ControlPart
    let setSelected: (Bool) -> Void
}

extension View {
    public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
        modifier(TabItemModifier(label: _ControlPart(label()), modified: self as? any Modified))
    }
}

/// Builds its tab only once that has been selected, as iOS does.
private struct TabItemModifier: ViewModifier {
    let label: _ControlPart
    /// The bar needs a tag or a badge among the view's modifiers before the view itself is built.
    let modified: (any Modified)?
    @State private var wasSelected = false
    @State private var isSelected = false
    @Environment(nearest: TabSlot.self) private var slot: TabSlot?

    func body(content: Content) -> some View {
        let (isBuilt, isHidden) = (wasSelected || slot == nil, slot != nil && !isSelected)
        let entry = TabEntry(label: label) { isNow in
            isSelected = isNow
            if isNow { wasSelected = true }
        }
        ImplicitStack(isBuilt ? content : modified?.keepingTraits(around: Color.clear) ?? Color.clear)
            .trait(TabEntry.self, entry)
            .changingEnvironment(named: nil) { environment in
                environment[nearest: TabSlot.self] = nil
                guard isHidden else { return }
                environment.isShown = false
                environment.page = nil
            }
    }
}

@MainActor
private protocol Modified {
    /// `core` with those of the view's modifiers that a tab bar reads.
    func keepingTraits(around core: any View) -> any View
}

extension _Fragment: Modified {
    fileprivate func keepingTraits(around core: any View) -> any View {
        (content as? any Modified)?.keepingTraits(around: core) ?? core
    }
}

extension ModifiedContent: Modified {
    fileprivate func keepingTraits(around core: any View) -> any View {
        let inner = (content as? any Modified)?.keepingTraits(around: core) ?? core
        guard let trait = modifier as? WrappingModifier, trait.role == .tabSetting else {
            return inner
        }
        return _ControlPart(inner).modifier(trait)
    }
}
