import SwiftUI

/// What a test's closures tell it.
@MainActor @Observable
package final class Box<Value> {
    package var value: Value

    package init(_ value: Value) {
        self.value = value
    }

    package var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}
