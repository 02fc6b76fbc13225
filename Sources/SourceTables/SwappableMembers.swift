/// Members of SwiftUI's types that can stand in one another's place without a compile.
package enum SwappableMembers {
    /// Every type that takes a slot and has one name of a family has all of them.
    package static let families: [[String]] = [
        [
            "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown",
            "white", "gray", "black", "clear",
        ],
        ["primary", "secondary"],
        [
            "largeTitle", "title", "title2", "title3", "headline", "subheadline", "body", "callout", "footnote",
            "caption", "caption2",
        ],
        ["ultraLight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy"],
        ["top", "bottom"],
        ["leading", "trailing"],
        ["topLeading", "topTrailing", "bottomLeading", "bottomTrailing"],
        ["horizontal", "vertical"],
        ["fit", "fill"],
        ["ultraThinMaterial", "thinMaterial", "regularMaterial", "thickMaterial", "ultraThickMaterial"],
    ]

    /// The first name of each name's family.
    package static let heads: [String: String] = families.reduce(into: [:]) { heads, family in
        for name in family { heads[name] = family[0] }
    }
}
