extension View {
    public func alert<A: View, M: View, T>(
        _ titleKey: LocalizedStringKey, item data: Binding<T?>, @ViewBuilder actions: (T) -> A,
        @ViewBuilder message: (T) -> M
    ) -> some View {
        alert(Text(titleKey), item: data, actions: actions, message: message)
    }

    public func alert<A: View, T>(
        _ titleKey: LocalizedStringKey, item data: Binding<T?>, @ViewBuilder actions: (T) -> A
    ) -> some View {
        alert(Text(titleKey), item: data, actions: actions, message: { _ in EmptyView() })
    }

    @_disfavoredOverload
    public func alert<A: View, M: View, T>(
        _ title: some StringProtocol, item data: Binding<T?>, @ViewBuilder actions: (T) -> A,
        @ViewBuilder message: (T) -> M
    ) -> some View {
        alert(Text(title), item: data, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert<A: View, T>(
        _ title: some StringProtocol, item data: Binding<T?>, @ViewBuilder actions: (T) -> A
    ) -> some View {
        alert(Text(title), item: data, actions: actions, message: { _ in EmptyView() })
    }

    public func alert<A: View, M: View, T>(
        _ title: Text, item data: Binding<T?>, @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
    ) -> some View {
        alert(
            title, isPresented: data[isSet: T.self], presenting: data.wrappedValue, actions: actions, message: message)
    }

    public func alert<A: View, T>(
        _ title: Text, item data: Binding<T?>, @ViewBuilder actions: (T) -> A
    ) -> some View {
        alert(
            title, isPresented: data[isSet: T.self], presenting: data.wrappedValue, actions: actions,
            message: { _ in EmptyView() })
    }

    public func alert<E: LocalizedError, A: View>(error: Binding<E?>, @ViewBuilder actions: () -> A) -> some View {
        let buttons = actions()
        return alert(error: error, actions: { _ in buttons }, message: { _ in EmptyView() })
    }

    public func alert<E: LocalizedError, A: View, M: View>(
        error: Binding<E?>, @ViewBuilder actions: (E) -> A, @ViewBuilder message: (E) -> M
    ) -> some View {
        alert(Text(error.wrappedValue?.errorDescription ?? ""), item: error, actions: actions, message: message)
    }

    public func confirmationDialog<A: View, M: View, T>(
        _ titleKey: LocalizedStringKey, item data: Binding<T?>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
    ) -> some View {
        confirmationDialog(
            Text(titleKey), item: data, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    public func confirmationDialog<A: View, T>(
        _ titleKey: LocalizedStringKey, item data: Binding<T?>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: (T) -> A
    ) -> some View {
        confirmationDialog(
            Text(titleKey), item: data, titleVisibility: titleVisibility, actions: actions,
            message: { _ in EmptyView() })
    }

    @_disfavoredOverload
    public func confirmationDialog<A: View, M: View, T>(
        _ title: some StringProtocol, item data: Binding<T?>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
    ) -> some View {
        confirmationDialog(
            Text(title), item: data, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func confirmationDialog<A: View, T>(
        _ title: some StringProtocol, item data: Binding<T?>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: (T) -> A
    ) -> some View {
        confirmationDialog(
            Text(title), item: data, titleVisibility: titleVisibility, actions: actions, message: { _ in EmptyView() })
    }

    public func confirmationDialog<A: View, M: View, T>(
        _ title: Text, item data: Binding<T?>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
    ) -> some View {
        confirmationDialog(
            title, isPresented: data[isSet: T.self], titleVisibility: titleVisibility, presenting: data.wrappedValue,
            actions: actions, message: message)
    }

    public func confirmationDialog<A: View, T>(
        _ title: Text, item data: Binding<T?>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: (T) -> A
    ) -> some View {
        confirmationDialog(
            title, isPresented: data[isSet: T.self], titleVisibility: titleVisibility, presenting: data.wrappedValue,
            actions: actions, message: { _ in EmptyView() })
    }
}

extension Binding {
    fileprivate subscript<Wrapped>(isSet _: Wrapped.Type) -> Binding<Bool> where Value == Wrapped? {
        Binding<Bool>(get: { wrappedValue != nil }, set: { if !$0 { wrappedValue = nil } })
    }
}
