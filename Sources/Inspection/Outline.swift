import SwiftUICore

/// One of the user's views or modifiers, with the elements that it stands for.
@MainActor
final class OutlineRow {
    let node: ViewNode
    let name: String
    var elements: [Element]
    var children: [OutlineRow] = []
    weak var parent: OutlineRow?
    var key: String = ""
    var depth: Int = 0
    var identifier: String?
    var text: String?
    var line: Int?
    /// Nil where nothing around it or in its chain turns or scales it.
    var transform: CGAffineTransform?

    init(node: ViewNode, name: String, element: Element) {
        self.node = node
        self.name = name
        elements = [element]
        line = node.source?.line
    }

    var element: Element { elements[0] }

    var isModifier: Bool { node.isModifier }
    var role: Role? { node.role ?? (isBuiltIn && node.type is any Control.Type ? .control : nil) }

    var isBuiltIn: Bool { (node as? CompositeNode)?.shape?.isBuiltIn ?? true }

    /// The row made its element, and did not merely hand one on from its body.
    var ownsElement: Bool { element.node === node }

    var frame: CGRect { elements.dropFirst().reduce(element.pixelFrame) { $0.union($1.pixelFrame) } }

    /// The view that this modifier modifies.
    var modified: OutlineRow? { isModifier ? children.first : nil }

    /// The view inside all modifiers.
    var core: OutlineRow { modified?.core ?? self }

    /// The outermost modifier of the chain that the row is in.
    var outermost: OutlineRow { parent?.modified === self ? parent?.outermost ?? self : self }

    /// A modifier that neither sizes nor moves anything.
    var isNeutral: Bool {
        guard let modified else { return false }
        return ownsElement
            ? element.layout.rule is PassthroughRule : element.core === modified.element.core && frame == modified.frame
    }
}

/// The tree as the user wrote it: the elements, under the names of their views, without the insides of built-in ones.
@MainActor
struct Outline {
    /// Parents first.
    private(set) var rows: [OutlineRow] = []
    /// A line alone does not say where a view is written.
    private(set) var spansFiles = false
    /// The innermost row of each element that has any.
    private var rowsByElement: [ObjectIdentifier: OutlineRow] = [:]

    init(of host: ViewHost) {
        guard let root = host.rootElement else { return }
        var top = build(root.children, under: root, transform: nil).rows
        // Several views at the root, or a sheet above it, need one row to hold them.
        if top.count > 1 {
            let holder = OutlineRow(node: root.node, name: "Screen", element: root)
            holder.children = top
            top = [holder]
        }
        number(top, under: nil, path: "")
        let sources = rows.lazy.compactMap(\.node.source)
        if let first = sources.first {
            spansFiles = sources.contains { $0.fileID.utf8Start != first.fileID.utf8Start && $0.file != first.file }
        }
    }

    /// The row that shows `element`, or else the one that it is folded into.
    func row(around element: Element) -> OutlineRow? {
        sequence(first: element, next: \.parent).lazy.compactMap { rowsByElement[ObjectIdentifier($0)] }.first
    }

    /// The row of `element`, or else that of the first view inside it.
    func row(within element: Element) -> OutlineRow? {
        rowsByElement[ObjectIdentifier(element)] ?? element.children.first.flatMap(row(within:))
    }

    /// The rows for sibling elements, and the first text among what was folded away.
    private mutating func build(_ elements: [Element], under parent: Element, transform outer: CGAffineTransform?) -> (
        rows: [OutlineRow], text: String?
    ) {
        var result: [OutlineRow] = []
        var foldedText: String?
        for element in elements where element.layout.isPlaced && !element.isFiller {
            let own = element.transform?(element.frame) ?? .identity
            let transform = own.isIdentity ? outer : own.concatenating(outer ?? .identity)
            var (rows, text) = build(element.children, under: element, transform: transform)
            text = element.text ?? text
            if let identifier = element[own: IdentifierTrait.self], var target = rows.first {
                while target.isNeutral, let inner = target.modified, inner.identifier == nil { target = inner }
                target.identifier = identifier
            }
            for (node, name) in namedNodes(of: element, under: parent) {
                let row = OutlineRow(node: node, name: name, element: element)
                (row.children, row.transform) = (rows, transform)
                if !node.isModifier { (row.text, text) = (text, nil) }
                rows = [row]
                if rowsByElement[ObjectIdentifier(element)] == nil { rowsByElement[ObjectIdentifier(element)] = row }
            }
            for row in rows { Self.append(row, to: &result) }
            foldedText = foldedText ?? text
        }
        return (result, foldedText)
    }

    /// A view whose body is several views has one row for all of them.
    private static func append(_ row: OutlineRow, to rows: inout [OutlineRow]) {
        guard let last = rows.last, last.node === row.node, !row.ownsElement, !row.isModifier else {
            return rows.append(row)
        }
        last.elements += row.elements
        for child in row.children { append(child, to: &last.children) }
    }

    /// The user's nodes from the element's maker out to its container, innermost first.
    private func namedNodes(of element: Element, under parent: Element) -> [(ViewNode, String)] {
        var found: [(ViewNode, String)] = []
        var node = element.node
        if parent.isWrapper, parent.children.first !== element, element.children.count > 1, parent.node.source != nil {
            found.append((node, "ZStack"))
        }
        while node !== parent.node {
            if let name = node.displayName { found.append((node, name)) }
            guard let outer = node.parent, !(outer is SubviewsNode && outer.children.first === node) else { break }
            node = outer
        }
        return found
    }

    /// A key names the views above a row but not their modifiers, so that adding one of those keeps a selection.
    private mutating func number(_ siblings: [OutlineRow], under parent: OutlineRow?, path: String) {
        var counts: [String: Int] = [:]
        for outermost in siblings {
            let chain = Array(sequence(first: outermost, next: \.modified))
            let core = chain[chain.count - 1]
            core.key = Self.shortened("\(path)/\(core.name)\(counts[core.name, default: 0])")
            counts[core.name, default: 0] += 1
            var modifierCounts: [String: Int] = [:]
            for modifier in chain.dropLast().reversed() {
                modifier.key = "\(core.key).\(modifier.name)\(modifierCounts[modifier.name, default: 0])"
                modifierCounts[modifier.name, default: 0] += 1
            }
            ModifierLines.assign(to: chain.dropLast().reversed())
            for (index, row) in chain.enumerated() {
                row.parent = index == 0 ? parent : chain[index - 1]
                row.depth = row.parent.map { $0.depth + 1 } ?? 0
                rows.append(row)
            }
            for row in chain.reversed() {
                number(row === core ? row.children : Array(row.children.dropFirst()), under: row, path: row.key)
            }
        }
    }

    /// Keeps the keys of a deep tree from growing with its depth (FNV-1a).
    private static func shortened(_ key: String) -> String {
        guard key.utf8.count > 120 else { return key }
        return String(
            key.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
    }
}

extension ViewNode {
    /// Nil for a node that the user did not write, or that has nothing to show.
    var displayName: String? {
        guard source != nil else {
            return self is ImplicitStackNode && children.first?.containsSource == true ? name : nil
        }
        if let name { return name }
        guard let type else { return nil }
        let typeName = TypeName(type)
        let plain = String(typeName.name.drop { $0 == "_" })
        guard isModifier, typeName.isBuiltIn else { return plain }
        let stem = plain.hasSuffix("Modifier") ? plain.dropLast("Modifier".count) : plain[...]
        return stem.prefix(1).lowercased() + stem.dropFirst()
    }

    private var containsSource: Bool { source != nil || children.contains(where: \.containsSource) }
}
