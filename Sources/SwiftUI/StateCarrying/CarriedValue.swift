/// One piece of state on its way from one build of a scene to the next.
package struct CarriedValue: Codable, Equatable, Sendable {
    package enum Outcome: Equatable, Sendable {
        case kept
        /// The new initial value stands, and nothing was lost, or the user asked for it by editing that value.
        case initial
        /// The value had changed since it was made, and some of that is lost.
        case lost
    }

    var initial: PortableValue
    var current: PortableValue

    var wasChanged: Bool { !current.isSame(as: initial) }

    /// Brings `value`, which holds the new build's initial value, up to date. Objects are filled in where they are.
    @MainActor
    func restore<Value>(into value: inout Value) -> Outcome {
        let fresh = ValueArchiver.archive(value)
        if case .object(let type, let saved) = current, case .object(type, let before) = initial,
            case .object(type, _) = fresh, Value.self is AnyClass
        {
            let object = value as AnyObject
            guard case .reflected(.object(let fields)) = ReflectedType.of(Swift.type(of: object)).treatment else {
                return .lost
            }
            return Self.restore(fields, at: Unmanaged.passUnretained(object).toOpaque(), saved: saved, before: before)
        }
        if var wrapper = value as? any CarriedWrapper, !ReflectedType.of(Value.self).isDeclaredByScene {
            let outcome = restore(intoWrapper: &wrapper)
            value = wrapper as? Value ?? value
            return outcome
        }
        let isEdited = !fresh.isSameExpression(as: initial)
        if isEdited {
            let keepsShape = ValueBuilder.build(initial, as: Value.self) != nil
            // An object inside a value changes in its initial value too, so there a change looks like an edit.
            let holdsObject = current.contains { if case .object = $0 { true } else { false } }
            return !keepsShape && (wasChanged || holdsObject) ? .lost : .initial
        }
        if current.isSame(as: fresh) { return .kept }
        if let rebuilt = ValueBuilder.build(current, as: Value.self) {
            value = rebuilt
            return .kept
        }
        if case .record(_, let saved) = current, case .record(_, let before) = initial,
            case .reflected(.record(let fields)) = ReflectedType.of(Value.self).treatment,
            ReflectedType.of(Value.self).isDeclaredByScene
        {
            return withUnsafeMutablePointer(to: &value) { Self.restore(fields, at: $0, saved: saved, before: before) }
        }
        return wasChanged ? .lost : .initial
    }

    @MainActor
    private func restore(intoWrapper wrapper: inout some CarriedWrapper) -> Outcome {
        restore(into: &wrapper.carriedValue)
    }

    /// Carries each stored property as if it were a piece of state of its own.
    @MainActor
    private static func restore(
        _ fields: [TypeShape.Field], at base: UnsafeMutableRawPointer, saved: [PortableValue.Field],
        before: [PortableValue.Field]
    ) -> Outcome {
        var outcome = Outcome.kept
        for field in fields where ReflectedType.canLoad(field) {
            guard let current = saved[field.name], let initial = before[field.name], current != .opaque else {
                continue
            }
            func restoreField<Field>(_: Field.Type) -> Outcome {
                let address = (base + field.offset).assumingMemoryBound(to: Field.self)
                return CarriedValue(initial: initial, current: current).restore(into: &address.pointee)
            }
            if _openExistential(field.type, do: restoreField) == .lost { outcome = .lost }
        }
        return outcome
    }
}
