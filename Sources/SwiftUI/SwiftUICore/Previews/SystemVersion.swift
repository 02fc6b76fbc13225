/// Generated code adds this to `#available`, so that screens of older versions beside the newest take their own branch.
public func _systemIsAtLeast(_ major: Int, _ minor: Int) -> Bool {
    ScreenRuntime.current.look.version.release >= (major, minor)
}

/// Generated code calls this in a branch that it cannot make depend on the screen.
public func _noteBranch(forSystem major: Int, _ minor: Int) {
    if !_systemIsAtLeast(major, minor) {
        Fidelity.approximate("a `return` under #available, beside a newer version", lasts: true)
    }
}

/// Generated code calls this for what it could expand only in part.
public func _noteApproximation(_ name: String) -> Bool {
    Fidelity.approximate(name, lasts: true)
    return true
}
