/// An edit that takes out code which cannot compile here, so that the rest can.
struct Repair {
    var edit: TextEdit
    /// The name that could not be found.
    var cause: String
    /// What happened to the code, to finish "... so ".
    var effect: String
    /// The names that are gone with it, whose uses must be repaired in turn.
    var removedNames: [String] = []

    var explanation: String { "'\(cause)' is not available in this previewer, so \(effect)" }

    func supersedes(_ other: Repair) -> Bool {
        edit.range != other.edit.range && covers(other)
    }

    func covers(_ other: Repair) -> Bool {
        edit.range.lowerBound <= other.edit.range.lowerBound && other.edit.range.upperBound <= edit.range.upperBound
    }
}
