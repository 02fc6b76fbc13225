import Foundation

/// The command without a name: opens the window.
@MainActor
enum WindowCommand {
    static func run(_ invocation: Invocation) throws -> Never {
        _ = try invocation.operands.first.map(SceneFiles.existing)
        _ = try Settings(invocation)
        throw UsageError("this build has no window")
    }
}
