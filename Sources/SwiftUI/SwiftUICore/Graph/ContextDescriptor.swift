/// What the compiler records of a type or a module. The layout is that of Swift's stable ABI.
struct ContextDescriptor: Equatable {
    /// The flags come first, then the relative addresses of the parent and of the name.
    let address: UnsafeRawPointer

    var parent: ContextDescriptor? { (address + 4).relativeTarget.map(ContextDescriptor.init) }

    var name: String {
        let field = address + 8
        return String(cString: (field + Int(field.load(as: Int32.self))).assumingMemoryBound(to: CChar.self))
    }

    /// False for a type of C's, of which each library has a descriptor of its own.
    var isUnique: Bool { address.load(as: UInt32.self) & 0x40 != 0 }
}

extension ContextDescriptor {
    /// Nil unless the type is a struct or an enum.
    init?(ofValueType type: Any.Type) {
        let metadata = unsafeBitCast(type, to: UnsafeRawPointer.self)
        let (structKind, optionalKind) = (0x200, 0x202)
        guard (structKind...optionalKind).contains(metadata.load(as: Int.self)) else { return nil }
        address = metadata.load(fromByteOffset: MemoryLayout<Int>.size, as: UnsafeRawPointer.self)
    }
}

extension UnsafeRawPointer {
    /// Where the 32-bit offset at this address leads. An odd one leads to a pointer to the target.
    var relativeTarget: UnsafeRawPointer? {
        let offset = Int(load(as: Int32.self))
        guard offset != 0 else { return nil }
        let target = self + (offset & ~1)
        return offset & 1 == 0 ? target : target.load(as: UnsafeRawPointer?.self)
    }
}
