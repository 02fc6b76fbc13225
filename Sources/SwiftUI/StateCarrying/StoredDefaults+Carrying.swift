@MainActor
extension StoredDefaults {
    /// What `@AppStorage` holds, for another process to take over. Nil when it holds nothing.
    package static var portable: PortableValue? { values.isEmpty ? nil : ValueArchiver.archive(values) }

    package static func restore(_ portable: PortableValue) {
        values = ValueBuilder.build(portable, as: [String: Any].self) ?? [:]
    }
}
