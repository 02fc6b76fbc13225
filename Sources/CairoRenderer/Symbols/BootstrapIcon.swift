import Drawing

/// Reads Bootstrap Icons, whose files hold filled paths on a grid of 16, drawn with lines one unit wide.
enum BootstrapIcon {
    private static let folder: String = "/usr/share/bootstrap-icons/svg"

    /// Nil where there is no such icon.
    static func parts(named name: String) -> [Stencil.Part]? {
        guard let data = FileManager.default.contents(atPath: "\(folder)/\(name).svg") else { return nil }
        let parts = Array(data).split(separator: UInt8(ascii: "<")).compactMap { element -> Stencil.Part? in
            // Attribute names and values alternate between the quotation marks.
            let pieces = element.split(separator: UInt8(ascii: "\"")).map { String(decoding: $0, as: UTF8.self) }
            guard let index = pieces.dropLast().firstIndex(where: { $0.hasSuffix(" d=") }) else { return nil }
            return Stencil.Part(path: SVGPath.parse(pieces[index + 1]), isEvenOdd: pieces.contains("evenodd"))
        }
        return parts.isEmpty ? nil : parts
    }
}
