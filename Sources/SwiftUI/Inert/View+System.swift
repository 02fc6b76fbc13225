public enum ButtonRepeatBehavior: Sendable {
    case automatic, enabled, disabled
}

public typealias SpringLoadingBehavior = ButtonRepeatBehavior

public enum WritingToolsBehavior: Sendable {
    case automatic, complete, limited, disabled
}

/// What concerns other apps, or services that the simulated device lacks.
extension View {
    public func textContentType(_ type: UITextContentType?) -> Self { self }
    public func writingToolsBehavior(_ behavior: WritingToolsBehavior) -> Self { self }
    public func findDisabled(_ isDisabled: Bool = true) -> Self { self }
    public func replaceDisabled(_ isDisabled: Bool = true) -> Self { self }
    public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> Self { self }
    public func springLoadingBehavior(_ behavior: SpringLoadingBehavior) -> Self { self }
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> Self { self }
    public func widgetURL(_ url: URL?) -> Self { self }
    public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> Self { self }
    public func defersSystemGestures(on edges: Edge.Set) -> Self { self }
    public func invalidatableContent(_ invalidatable: Bool = true) -> Self { self }
}
