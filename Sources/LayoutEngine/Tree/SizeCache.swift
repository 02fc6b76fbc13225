/// A node's answers, by proposal. Hand-managed storage, because looking here is most of what layout does.
struct SizeCache: ~Copyable {
    /// Bit patterns, which unlike the numbers are equal to themselves whatever they hold.
    struct Key: Equatable {
        let width: UInt64
        let height: UInt64

        init(_ proposal: ProposedViewSize) {
            width = proposal.width.map { Double($0).bitPattern } ?? .max
            height = proposal.height.map { Double($0).bitPattern } ?? .max
        }
    }

    /// Beyond this many answers, those of earlier passes go: a sliding keyboard brings new ones on every frame.
    private static var keptCount: Int { 6 }

    /// Empty until the first answer, which most leaves never have to remember.
    private var entries = UnsafeMutableBufferPointer<(key: Key, size: CGSize)>(start: nil, count: 0)
    private var count = 0
    private var lastPass = 0

    deinit {
        entries.deallocate()
    }

    subscript(key: Key) -> CGSize? {
        var index = count
        while index > 0 {
            index &-= 1
            if entries[index].key == key { return entries[index].size }
        }
        return nil
    }

    @inline(__always)
    mutating func insert(_ size: CGSize, for key: Key, pass: Int) {
        if pass != lastPass, count >= Self.keptCount { count = 0 }
        lastPass = pass
        if count == entries.count { grow() }
        entries.initializeElement(at: count, to: (key, size))
        count += 1
    }

    mutating func removeAll() {
        count = 0
    }

    private mutating func grow() {
        let larger = UnsafeMutableBufferPointer<(key: Key, size: CGSize)>.allocate(
            capacity: max(2 * count, Self.keptCount))
        _ = larger.moveInitialize(fromContentsOf: entries)
        entries.deallocate()
        entries = larger
    }
}
