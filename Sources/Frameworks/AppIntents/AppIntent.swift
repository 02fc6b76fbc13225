import SwiftUI

public protocol IntentResult: Sendable {}
public protocol ProvidesDialog: IntentResult {}
public protocol OpensIntent: IntentResult {}
public protocol ReturnsValue<Value>: IntentResult { associatedtype Value }

/// What an intent gives back has no effect: only Siri and Shortcuts would show it.
public struct IntentResultContainer<Value>: ProvidesDialog, OpensIntent, ReturnsValue {}

public typealias IntentDialog = LocalizedStringResource

/// What an intent gives back has no effect: only Siri and Shortcuts would show it.
extension IntentResult {
    public static func result(dialog: IntentDialog? = nil) -> Self where Self == IntentResultContainer<Never> { Self() }
    public static func result<Value>(value: Value, dialog: IntentDialog? = nil) -> Self
    where Self == IntentResultContainer<Value> { Self() }
}

public protocol AppIntent: Sendable {
    typealias Parameter = IntentParameter
    associatedtype PerformResult: IntentResult = IntentResultContainer<Never>

    init()

    @MainActor func perform() async throws -> PerformResult
}

public protocol WidgetConfigurationIntent: AppIntent {}
public protocol LiveActivityIntent: AppIntent {}
public protocol AudioPlaybackIntent: AppIntent {}
public protocol ControlConfigurationIntent: WidgetConfigurationIntent {}
public protocol SetValueIntent: AppIntent {}
public protocol OpenIntent: AppIntent {}
public protocol AppShortcutsProvider {}

extension AppShortcutsProvider {
    public static func updateAppShortcutParameters() {}
}

extension WidgetConfigurationIntent where PerformResult == IntentResultContainer<Never> {
    public func perform() async throws -> IntentResultContainer<Never> { .result() }
}

/// It has no effect: only Shortcuts would show it.
public struct IntentDescription: ExpressibleByStringLiteral, Sendable {
    public init(
        _ text: LocalizedStringResource, categoryName: LocalizedStringResource? = nil,
        searchKeywords: [LocalizedStringResource] = [], resultValueName: LocalizedStringResource? = nil
    ) {}
    public init(stringLiteral value: String) {}
}

public struct DisplayRepresentation: ExpressibleByStringInterpolation, Sendable {
    public let title: LocalizedStringResource
    public let subtitle: LocalizedStringResource?

    /// It has no effect: only Shortcuts would show it.
    public struct Image: Sendable {
        public init(systemName: String, isTemplate: Bool? = nil) {}
        public init(named name: String, isTemplate: Bool? = nil) {}
        public init(data: Data, isTemplate: Bool? = nil) {}
        public init(url: URL, isTemplate: Bool? = nil) {}
    }

    /// `image` and `synonyms` have no effect: only Shortcuts would use them.
    public init(
        title: LocalizedStringResource, subtitle: LocalizedStringResource? = nil, image: Image? = nil,
        synonyms: [LocalizedStringResource] = []
    ) {
        (self.title, self.subtitle) = (title, subtitle)
    }
    public init(name: LocalizedStringResource) { self.init(title: name) }
    public init(stringLiteral value: String) { self.init(title: LocalizedStringResource(stringLiteral: value)) }
}

public typealias TypeDisplayRepresentation = DisplayRepresentation

public protocol AppEnum: CaseIterable, Hashable, Sendable {}
public protocol AppEntity: Identifiable, Sendable {}
public protocol EntityQuery: Sendable {}
public protocol EntityStringQuery: EntityQuery {}

public protocol DynamicOptionsProvider {}
public enum IntentControlStyle: Sendable { case field, stepper, slider }

/// `title`, `description`, `controlStyle`, `inclusiveRange`, `size`, `optionsProvider` and `requestValueDialog` have no effect: only Shortcuts would use them.
@propertyWrapper
public final class IntentParameter<Value>: @unchecked Sendable {
    private var value: Value?

    public init(
        title: LocalizedStringResource = "", description: LocalizedStringResource? = nil,
        default defaultValue: Value? = nil, controlStyle: IntentControlStyle = .field,
        inclusiveRange: (Double, Double)? = nil, size: Int? = nil, requestValueDialog: IntentDialog? = nil,
        optionsProvider: (any DynamicOptionsProvider)? = nil
    ) {
        value =
            defaultValue ?? (Value.self as? any ExpressibleByNilLiteral.Type).map { $0.init(nilLiteral: ()) as! Value }
    }

    public var wrappedValue: Value {
        get {
            guard let value else { fatalError("A @Parameter of type \(Value.self) has no value and no default.") }
            return value
        }
        set { value = newValue }
    }
}

extension Button {
    public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        self.init(role: role, action: { Task { _ = try? await intent.perform() } }, label: label)
    }

    public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent) where Label == Text {
        self.init(role: role, intent: intent) { Text(title) }
    }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
    public init(_ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent) {
        self.init(role: role, intent: intent) { Label(title, systemImage: systemImage) }
    }
}

extension Toggle {
    public init(_ title: LocalizedStringKey, isOn: Bool, intent: some AppIntent) where Label == Text {
        self.init(isOn: isOn, intent: intent) { Text(title) }
    }
    public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        self.init(
            isOn: Binding {
                isOn
            } set: { _ in
                Task { _ = try? await intent.perform() }
            }, label: label)
    }
}
