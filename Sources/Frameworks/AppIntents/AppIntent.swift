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

extension WidgetConfigurationIntent where PerformResult == IntentResultContainer<Never> {
    public func perform() async throws -> IntentResultContainer<Never> { .result() }
}

/// It has no effect: only Shortcuts would show it.
public struct IntentDescription: ExpressibleByStringLiteral, Sendable {
    public init(_ text: LocalizedStringResource, categoryName: LocalizedStringResource? = nil) {}
    public init(stringLiteral value: String) {}
}

public struct DisplayRepresentation: ExpressibleByStringInterpolation, Sendable {
    public let title: LocalizedStringResource
    public let subtitle: LocalizedStringResource?

    public init(title: LocalizedStringResource, subtitle: LocalizedStringResource? = nil) {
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

/// `title`, `description` and `requestValueDialog` have no effect: only Shortcuts would show them.
@propertyWrapper
public final class IntentParameter<Value>: @unchecked Sendable {
    private var value: Value?

    public init(
        title: LocalizedStringResource, description: LocalizedStringResource? = nil, default defaultValue: Value? = nil,
        requestValueDialog: IntentDialog? = nil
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

extension Toggle {
    public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        self.init(
            isOn: Binding {
                isOn
            } set: { _ in
                Task { _ = try? await intent.perform() }
            }, label: label)
    }
}
