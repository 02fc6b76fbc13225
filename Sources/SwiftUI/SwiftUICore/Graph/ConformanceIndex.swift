/// The structs and enums that declare a conformance to one protocol.
///
/// For each type that it has not seen, a cast searches every conformance in the process, and most of the graph's casts
/// fail. This searches each library once, and rules those out.
@MainActor
final class ConformanceIndex {
    private typealias Visitor =
        @convention(c) (_ sections: UnsafeRawPointer, _ context: UnsafeMutableRawPointer) -> Bool
    private typealias Enumerator = @convention(c) (Visitor, _ context: UnsafeMutableRawPointer) -> Void

    /// Visits the libraries in the order of their loading. Swift Testing finds its tests by it too.
    private static let enumerator: Enumerator? = dlsym(nil, "swift_enumerateAllMetadataSections").map {
        unsafeBitCast($0, to: Enumerator.self)
    }

    private let protocolDescriptor: UnsafeRawPointer
    private var conformers: [UnsafeRawPointer] = []
    private var libraryCount = 0

    /// - Parameter existential: `(any P).self`, for a single protocol.
    init(of existential: Any.Type) {
        // Its metadata has a kind, 32 bits of flags and 32 of a count, and then the protocols.
        protocolDescriptor = unsafeBitCast(existential, to: UnsafeRawPointer.self)
            .load(fromByteOffset: MemoryLayout<Int>.size + 8, as: UnsafeRawPointer.self)
    }

    /// The type, if it is a struct or an enum that a cast could succeed for.
    func candidate(_ type: Any.Type) -> Any.Type? {
        guard let descriptor = ContextDescriptor(ofValueType: type) else { return nil }
        guard descriptor.isUnique, let enumerator = Self.enumerator else { return type }
        var libraries: [UnsafeRawPointer] = []
        withUnsafeMutablePointer(to: &libraries) {
            enumerator(
                { sections, libraries in
                    libraries.assumingMemoryBound(to: [UnsafeRawPointer].self).pointee.append(sections)
                    return true
                }, $0)
        }
        for sections in libraries.dropFirst(libraryCount) { read(sections.assumingMemoryBound(to: UInt.self)) }
        libraryCount = libraries.count
        return conformers.contains(descriptor.address) ? type : nil
    }

    /// - Parameter sections: The runtime's `MetadataSections`, whose words 6 and 7 span the conformances' offsets.
    private func read(_ sections: UnsafePointer<UInt>) {
        guard let start = UnsafeRawPointer(bitPattern: sections[6]) else { return }
        for offset in stride(from: 0, to: Int(sections[7]), by: 4) {
            // A conformance has the offsets of its protocol, its type and its witnesses, and then flags.
            guard let conformance = (start + offset).relativeTarget, conformance.relativeTarget == protocolDescriptor,
                let type = (conformance + 4).relativeTarget
            else { continue }
            let isIndirect = conformance.load(fromByteOffset: 12, as: UInt32.self) >> 3 & 7 == 1
            if let descriptor = isIndirect ? type.load(as: UnsafeRawPointer?.self) : type {
                conformers.append(descriptor)
            }
        }
    }
}
