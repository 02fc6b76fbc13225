import Foundation

/// As on iOS, a repeated or an unknown identifier stops the app.
///
/// `reloadItems`, `reconfigureItems` and `reloadSections` have no effect: applying any snapshot makes all cells anew.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    private var sections: [ItemIdentifierType: SectionIdentifierType] = [:]

    public init() {}

    public var numberOfItems: Int { sections.count }
    public var numberOfSections: Int { sectionIdentifiers.count }
    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers(inSection:)) }

    public func itemIdentifiers(inSection section: SectionIdentifierType) -> [ItemIdentifierType] {
        items[section] ?? []
    }
    public func numberOfItems(inSection section: SectionIdentifierType) -> Int { items[section]?.count ?? 0 }
    public func sectionIdentifier(containingItem item: ItemIdentifierType) -> SectionIdentifierType? { sections[item] }
    public func indexOfItem(_ item: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: item) }
    public func indexOfSection(_ section: SectionIdentifierType) -> Int? { sectionIdentifiers.firstIndex(of: section) }

    public mutating func appendSections(_ added: [SectionIdentifierType]) { insert(added, at: numberOfSections) }
    public mutating func insertSections(_ added: [SectionIdentifierType], beforeSection other: SectionIdentifierType) {
        insert(added, at: index(of: other))
    }
    public mutating func insertSections(_ added: [SectionIdentifierType], afterSection other: SectionIdentifierType) {
        insert(added, at: index(of: other) + 1)
    }

    public mutating func appendItems(_ added: [ItemIdentifierType], toSection section: SectionIdentifierType? = nil) {
        guard let section = section ?? sectionIdentifiers.last else {
            fatalError("There are currently no sections in the data source. Please add a section first.")
        }
        insert(added, in: sectionIdentifiers[index(of: section)]) { $0.count }
    }

    public mutating func insertItems(_ added: [ItemIdentifierType], beforeItem other: ItemIdentifierType) {
        insert(added, in: section(of: other)) { $0.firstIndex(of: other) ?? 0 }
    }
    public mutating func insertItems(_ added: [ItemIdentifierType], afterItem other: ItemIdentifierType) {
        insert(added, in: section(of: other)) { ($0.firstIndex(of: other) ?? -1) + 1 }
    }
    public mutating func moveItem(_ item: ItemIdentifierType, beforeItem other: ItemIdentifierType) {
        insertItems([item], beforeItem: other)
    }
    public mutating func moveItem(_ item: ItemIdentifierType, afterItem other: ItemIdentifierType) {
        insertItems([item], afterItem: other)
    }

    public mutating func deleteItems(_ gone: [ItemIdentifierType]) {
        for section in Set(gone.compactMap { sections.removeValue(forKey: $0) }) {
            items[section] = items[section]?.filter { sections[$0] != nil }
        }
    }

    public mutating func deleteSections(_ gone: [SectionIdentifierType]) {
        for item in gone.flatMap({ items.removeValue(forKey: $0) ?? [] }) { sections[item] = nil }
        sectionIdentifiers.removeAll(where: gone.contains)
    }

    public mutating func deleteAllItems() { self = Self() }
    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {}
    public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {}
    public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {}

    func section(at index: Int) -> SectionIdentifierType? {
        sectionIdentifiers.indices.contains(index) ? sectionIdentifiers[index] : nil
    }

    func item(at path: IndexPath) -> ItemIdentifierType? {
        section(at: path.section).flatMap { items[$0] }.flatMap { $0.indices.contains(path.item) ? $0[path.item] : nil }
    }

    func path(of item: ItemIdentifierType) -> IndexPath? {
        sections[item].flatMap { section in
            items[section]?.firstIndex(of: item).map { IndexPath(item: $0, section: index(of: section)) }
        }
    }

    private func index(of section: SectionIdentifierType) -> Int {
        guard let index = indexOfSection(section) else { fatalError("The section \(section) is not in the snapshot.") }
        return index
    }

    private func section(of item: ItemIdentifierType) -> SectionIdentifierType {
        guard let section = sections[item] else { fatalError("The item \(item) is not in the snapshot.") }
        return section
    }

    private mutating func insert(_ added: [SectionIdentifierType], at index: Int) {
        for section in added where items.updateValue([], forKey: section) != nil {
            fatalError("Section identifiers are not unique: \(section).")
        }
        sectionIdentifiers.insert(contentsOf: added, at: index)
    }

    /// An item that is there already moves.
    private mutating func insert(
        _ added: [ItemIdentifierType], in section: SectionIdentifierType, at index: ([ItemIdentifierType]) -> Int
    ) {
        deleteItems(added)
        for item in added where sections.updateValue(section, forKey: item) != nil {
            fatalError("The supplied item identifiers are not unique: \(item).")
        }
        let place = index(itemIdentifiers(inSection: section))
        items[section]?.insert(contentsOf: added, at: place)
    }
}

extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
