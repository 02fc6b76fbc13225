/// One thing that a scene file can show.
package struct ScenePreview {
    package var name: String?
    package var line: Int
    package var layout: PreviewLayout = .device
    /// Nil leaves the choice to the user.
    package var isLandscape: Bool?
    /// As Xcode names it: "iPhone SE (3rd generation)".
    package var deviceName: String?
    package var makeView: @MainActor () -> any View
}

/// Receives the previews of a scene's library.
@MainActor
package enum PreviewRegistry {
    static var collected: [ScenePreview] = []

    /// Runs a library's entry point. The `previews` of a provider are evaluated, but no view's body is.
    package static func collect(from entryPoint: @convention(c) () -> Void) -> [ScenePreview] {
        defer { collected = [] }
        entryPoint()
        return collected
    }
}

/// What `#Preview` expands to.
@MainActor @preconcurrency
public func _registerPreview<Content: View>(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>..., line: Int = #line,
    @ViewBuilder body: @escaping @MainActor () -> Content
) {
    var preview = ScenePreview(name: name, line: LiveSource.line(line), makeView: body)
    for trait in traits { trait.apply(&preview) }
    PreviewRegistry.collected.append(preview)
}

@MainActor @preconcurrency
public func _registerEachPreview<Content: View, Argument>(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>..., arguments: [Argument], line: Int = #line,
    @ViewBuilder body: @escaping @MainActor (Argument) -> Content
) {
    for argument in arguments {
        var preview = ScenePreview(
            name: [name, "\(argument)"].compactMap(\.self).joined(separator: " "), line: LiveSource.line(line)
        ) { body(argument) }
        for trait in traits { trait.apply(&preview) }
        PreviewRegistry.collected.append(preview)
    }
}

@MainActor @preconcurrency
public func _registerPreviews<Provider: PreviewProvider>(of provider: Provider.Type, line: Int = #line) {
    let parts = PreviewPart.parts(of: Provider.previews)
    for (index, part) in parts.enumerated() {
        var preview = ScenePreview(line: LiveSource.line(line)) {
            // Each showing gets models of its own, as it does from `#Preview`.
            let previews = Provider.previews
            return parts.count == 1
                ? previews : PreviewPart.parts(of: previews).dropFirst(index).first?.view ?? part.view
        }
        for setting in part.settings.reversed() { setting(&preview) }
        PreviewRegistry.collected.append(preview)
    }
}

/// Under the name `_registerPreview`, the compiler would blame it for mistakes inside a `#Preview`.
@MainActor @preconcurrency
public func _registerFirstWindow<Application: App>(of app: Application.Type, line: Int = #line) {
    PreviewRegistry.collected.append(ScenePreview(line: LiveSource.line(line)) { FirstWindow(app: Application()) })
}

/// For a closure with `return` statements, which may give views of different types.
@MainActor @preconcurrency
public func _registerReturningPreview(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>..., line: Int = #line,
    body: @escaping @MainActor () -> any View
) {
    var preview = ScenePreview(name: name, line: LiveSource.line(line), makeView: body)
    for trait in traits { trait.apply(&preview) }
    PreviewRegistry.collected.append(preview)
}
