import SwiftSyntax

/// Wraps code that was pasted from the inside of a view: bare expressions, state, or a `body`.
enum Snippet {
    private static let plainAttributes: Set<String> = [
        "MainActor", "available", "ViewBuilder", "usableFromInline", "TaskLocal",
    ]

    /// Whether an item cannot stand at the top level of a library.
    static func isLoose(_ item: CodeBlockItemSyntax) -> Bool {
        if let macro = item.item.asProtocol((any FreestandingMacroExpansionSyntax).self) {
            return !["Preview", "Playground", "warning", "error"].contains(macro.macroName.text)
        }
        guard let variable = item.item.as(VariableDeclSyntax.self) else { return !item.item.is(DeclSyntax.self) }
        return isBody(variable) || !plainAttributes.isSuperset(of: variable.attributeNames)
    }

    private static func isBody(_ variable: VariableDeclSyntax) -> Bool {
        variable.names == ["body"] && !variable.isStored
    }

    /// The items that go inside the view: the loose ones, and the helpers that use their state.
    static func contents(of items: [CodeBlockItemSyntax]) -> [CodeBlockItemSyntax] {
        var contents = items.filter(isLoose)
        while true {
            let names = Set(contents.flatMap { $0.item.as(DeclSyntax.self)?.declaredNames ?? [] })
            let wider = items.filter { isLoose($0) || uses(names, $0) }
            if wider.count == contents.count { return contents }
            contents = wider
        }
    }

    /// Makes one preview of the contents. The other declarations among them stay outside it.
    static func declaration(
        of loose: [CodeBlockItemSyntax], besides others: [CodeBlockItemSyntax], text: ChunkText, on systemVersion: [Int]
    ) -> Declaration? {
        guard let first = loose.first?.byteRange, let last = loose.last?.byteRange else { return nil }
        let range = first.lowerBound..<last.upperBound
        let declaration = Declaration(text: text, range: range, kind: .preview)
        let statements = loose.filter { !$0.item.is(DeclSyntax.self) }
        let needsView = statements.count < loose.count
        let opening = needsView ? MacroExpansion.viewOpening : "_registerPreview { "

        declaration.edits.append(TextEdit(inserting: opening, at: range.lowerBound))
        declaration.edits += others.filter { range.contains($0.byteRange.lowerBound) }
            .map { TextEdit($0.byteRange) }
        declaration.edits += loose.compactMap { $0.item.attribute(named: "Previewable") }.map { TextEdit($0.byteRange) }
        if needsView, let start = statements.first?.byteRange, let end = statements.last?.byteRange {
            declaration.edits.append(TextEdit(inserting: "var body: some SwiftUI.View { ", at: start.lowerBound))
            declaration.edits.append(TextEdit(inserting: " }", at: end.upperBound))
        }
        declaration.edits.append(
            TextEdit(inserting: needsView ? MacroExpansion.viewClosing() : " }", at: range.upperBound))
        declaration.header = PartReader.read(
            loose.map(Syntax.init), as: declaration.header, of: declaration, on: systemVersion)
        return declaration
    }

    private static func uses(_ names: Set<String>, _ item: CodeBlockItemSyntax) -> Bool {
        (item.item.is(FunctionDeclSyntax.self) || item.item.as(VariableDeclSyntax.self)?.isStored == false)
            && item.tokens(viewMode: .sourceAccurate).contains { names.contains(String($0.text.trimmingPrefix("$"))) }
    }
}
