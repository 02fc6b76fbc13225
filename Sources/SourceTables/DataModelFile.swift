import Foundation

/// The entities of a Core Data model. The build makes classes of them, and the running scene a schema.
package enum DataModelFile {
    /// An element of the file, by its XML attributes.
    package typealias Fields = [String: String]

    package struct Entity: Sendable {
        package let fields: Fields
        package var attributes: [Fields] = []
        package var relationships: [Fields] = []
        package var uniqueKeys: [[String]] = []

        package var name: String { fields["name"] ?? "" }
        package var className: String {
            String((fields["representedClassName"] ?? name).split(separator: ".").last ?? "")
        }
    }

    /// The file of the current version in an `.xcdatamodeld` folder.
    package static func contents(ofModel folder: String) -> String? {
        let versions = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).filter {
            $0.hasSuffix(".xcdatamodel")
        }.sorted()
        let current = FileManager.default.contents(atPath: folder + "/.xccurrentversion").flatMap {
            try? PropertyListDecoder().decode([String: String].self, from: $0)
        }?["_XCCurrentVersionName"]
        return (versions.first { $0 == current } ?? versions.last).map { "\(folder)/\($0)/contents" }
    }

    package static func entities(in path: String) -> [Entity] {
        var entities: [Entity] = []
        for tag in ((try? String(contentsOfFile: path, encoding: .utf8)) ?? "").split(separator: "<") {
            let pieces = tag.split(separator: "\"", omittingEmptySubsequences: false)
            let fields = Fields(
                stride(from: 1, to: pieces.count, by: 2).map { index in
                    (
                        String((pieces[index - 1].split(whereSeparator: \.isWhitespace).last ?? "").dropLast()),
                        unescaped(pieces[index])
                    )
                }
            ) { $1 }
            let kind = tag.prefix(while: \.isLetter)
            if kind == "entity" { entities.append(Entity(fields: fields)) }
            guard let last = entities.indices.last else { continue }
            switch kind {
            case "attribute": entities[last].attributes.append(fields)
            case "relationship": entities[last].relationships.append(fields)
            case "uniquenessConstraint": entities[last].uniqueKeys.append([])
            case "constraint" where !entities[last].uniqueKeys.isEmpty:
                entities[last].uniqueKeys[entities[last].uniqueKeys.count - 1].append(fields["value"] ?? "")
            default: break
            }
        }
        return entities
    }

    private static func unescaped(_ text: Substring) -> String {
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")].reduce(String(text)) {
            $0.replacingOccurrences(of: $1.0, with: $1.1)
        }
    }
}
