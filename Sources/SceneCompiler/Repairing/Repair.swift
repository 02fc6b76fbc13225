/// An edit that takes out code which cannot compile here, so that the rest can.
struct Repair: Codable {
    /// A place where the scene traps, since it needs a value that cannot be had.
    struct DeadEnd: Codable {
        /// How the trap's message names the place.
        var label: String
        /// Takes the whole member away, so that the code which wanted its value is repaired in turn.
        /// It is a list of one, since a value cannot hold itself.
        var removal: [Repair]
    }

    var edit: TextEdit
    /// The name that could not be found.
    var cause: String
    /// What happened to the code, to finish "... so ".
    var effect: String
    /// The names that are gone with it, whose uses must be repaired in turn.
    var removedNames: [String] = []
    var deadEnd: DeadEnd?
    /// What else must change along with the edit.
    var insertion: TextEdit?
    /// Where no missing name explains the repair, what the compiler said.
    var compilerError: String?
    /// Whether it took away a dead end that the scene had reached, or a member that led only to one.
    var removesDeadEnd = false
    /// Whether nothing but an absent name called for it, so that it holds whatever else the project says.
    var isCertain = false
    /// The names whose removal by other repairs it may follow from.
    var needs: [String] = []
    /// How many of the project's files may have declared its cause.
    var declarers = 0

    func shifted(by distance: Int) -> Repair {
        var moved = self
        (moved.edit, moved.insertion) = (edit.shifted(by: distance), insertion?.shifted(by: distance))
        moved.deadEnd?.removal = deadEnd?.removal.map { $0.shifted(by: distance) } ?? []
        return moved
    }

    /// Whether all the code still runs, so that there is nothing to tell.
    var losesNothing: Bool { cause == Self.uiKitPreview || cause == ExtensionOverride.cause }

    /// The cause of the repair that wraps a preview of a UIKit view.
    static let uiKitPreview = "#Preview of a UIKit view"
    /// Stands among the removed names for an initialiser of this type.
    static func initializer(of type: String) -> String { type + ".init" }

    /// Stands among the removed names for a conformance of this type.
    static func conformance(of type: String) -> String { type + ":" }

    /// The type, if any, of which the message asks a conformance after it has lost one.
    static func type(wantingConformanceIn message: CompilerMessage?, removed: Set<String>) -> String? {
        guard let message, message.isAboutConformance else { return nil }
        return message.quotations.first { removed.contains(conformance(of: $0)) }
    }

    var explanation: String {
        compilerError.map { "this use of '\(cause)' does not compile in this previewer (\($0)), so \(effect)" }
            ?? "'\(cause)' is not available in this previewer, so \(effect)"
    }

    func supersedes(_ other: Repair) -> Bool {
        edit.range != other.edit.range && covers(other)
    }

    func covers(_ other: Repair) -> Bool {
        edit.range.lowerBound <= other.edit.range.lowerBound && other.edit.range.upperBound <= edit.range.upperBound
    }
}
