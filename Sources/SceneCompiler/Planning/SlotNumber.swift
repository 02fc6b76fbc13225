/// The numbers of slots. All have 18 digits, so that code keeps its columns when its slots are numbered anew.
enum SlotNumber {
    /// A file has fewer literals, and fewer members, than this.
    private static let span = 1 << 20
    private static let first = 100_000_000_000_000_000

    /// Each member counts its own literals, so that the others keep their code.
    static func inPiece(_ piece: Int, part: Int, _ ordinal: Int) -> Int {
        first + (piece * span + part) * span + ordinal
    }

    static func inFragment(_ digest: Digest, _ ordinal: Int) -> Int {
        2 * first + Int(digest.low % (1 << 39)) * span + ordinal
    }
}
