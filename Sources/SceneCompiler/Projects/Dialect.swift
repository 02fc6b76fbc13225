/// The settings of a target that decide which code is valid.
struct Dialect {
    /// Scenes compile as Swift 5, whose checks of concurrency only warn. These let it accept what only Swift 6 does.
    private static let swift6Features = [
        "IsolatedDefaultValues", "GlobalActorIsolatedTypesUsability", "ImplicitOpenExistentials",
        "DisableOutwardActorInference",
    ]

    var isSwift6 = false
    var isMainActorByDefault = false

    var arguments: [String] {
        (isSwift6 ? Self.swift6Features.flatMap { ["-enable-upcoming-feature", $0] } : [])
            + (isMainActorByDefault ? ["-default-isolation", "MainActor"] : [])
    }
}
