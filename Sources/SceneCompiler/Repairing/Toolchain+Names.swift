import Support

extension Toolchain {
    /// Those of the names that are in no table of identifiers of a module that a scene can import.
    func undeclared(among names: Set<String>) -> Set<String> {
        moduleFiles.reduce(names) { rest, file in
            guard !rest.isEmpty, let bytes = [UInt8](contentsOfFile: modules + "/" + file) else { return rest }
            // A search starts from the first byte, and a module is full of zeros.
            return rest.filter { !(bytes.holds(Array($0.utf8) + [0]) && bytes.holds([0] + $0.utf8 + [0])) }
        }
    }
}
