extension EnvironmentValues {
    /// Text fields register nothing with it.
    @MainActor @preconcurrency
    public var undoManager: UndoManager? { UndoManager.ofWindow }
}

extension UndoManager {
    fileprivate static let ofWindow = UndoManager()
}
