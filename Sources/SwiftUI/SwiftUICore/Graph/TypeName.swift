/// The plain name and the module of a struct or an enum, read from its descriptor.
///
/// `String(describing:)` would spell out every generic argument, which for a view runs to thousands of characters.
package struct TypeName {
    private static let swiftUIModules: Set<String> = Set(
        ["", "Core", "Controls", "Scrolling", "TextInput", "Presentation", "Lists", "Navigation", "Pickers"].map {
            "SwiftUI" + $0
        })

    package let name: String
    package let module: String

    /// The type comes from one of the modules that hold our own views.
    package var isBuiltIn: Bool { module == "Charts" || Self.swiftUIModules.contains(module) }

    package init(_ type: Any.Type) {
        guard var descriptor = ContextDescriptor(ofValueType: type) else {
            (name, module) = (String(describing: type), "")
            return
        }
        name = descriptor.name
        while let outer = descriptor.parent { descriptor = outer }
        module = descriptor.name
    }
}
