import SwiftUI

/// A view whose body is a closure, so that it follows a `StateCell` that the test sets from outside.
package struct Live<Content: View>: View {
    private let content: () -> Content

    package init(@ViewBuilder content: @escaping () -> Content) {
        self.content = content
    }

    package var body: some View { content() }
}
