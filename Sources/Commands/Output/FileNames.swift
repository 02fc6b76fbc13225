import Foundation

/// Turns the names of previews into the names of files.
enum FileNames {
    private static let longestInBytes = 100

    /// One stem for each name. None can leave its folder or hide, and no two are alike, even ignoring case.
    static func stems(for names: [String]) -> [String] {
        var taken: Set<String> = []
        return names.map { name in
            let stem = safe(name)
            var (candidate, number) = (stem, 1)
            while !taken.insert(candidate.lowercased()).inserted {
                number += 1
                candidate = "\(stem)-\(number)"
            }
            return candidate
        }
    }

    private static func safe(_ name: String) -> String {
        let words = name.split { !($0.isLetter || $0.isNumber || $0 == "_") }
        var stem = ""
        for character in words.joined(separator: "-") {
            guard stem.utf8.count + character.utf8.count <= longestInBytes else { break }
            stem.append(character)
        }
        return stem.isEmpty ? "Preview" : stem
    }
}
