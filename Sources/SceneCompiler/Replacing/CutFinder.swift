import SwiftSyntax

/// Code within a member that makes a view, and that means the same as the body of another member.
struct Cut {
    let range: Range<Int>
    /// Whether it is an `if` or a `switch`, which needs a builder around it.
    let isBranch: Bool
}

/// Finds where a member that gives `some View` can be cut up, from its syntax alone.
///
/// A cut hides the type of what it takes out. So it is made only where any view would do: at a statement that a view
/// builder takes, and between two of SwiftUI's modifiers that see `some View` as it is.
struct CutFinder {
    /// Shorter code costs less to compile than a call to it.
    private static let shortest = 20
    /// A run of modifiers that are all shorter than this, and take no closure, stays whole.
    private static let heavyModifier = 60

    /// Each of their closures is a view builder's.
    private static let containers: Set<String> = [
        "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid", "ScrollView", "List",
        "Form",
        "NavigationStack", "NavigationView", "NavigationSplitView", "NavigationLink", "GeometryReader", "GroupBox",
        "ScrollViewReader", "ViewThatFits", "Grid", "ToolbarItem", "ToolbarItemGroup",
    ]
    /// These hold views only where they stand for one.
    private static let groups: Set<String> = ["Group", "ForEach", "Section", "GridRow"]
    /// Modifiers whose only closure is a view builder's.
    private static let layers: Set<String> = [
        "overlay", "background", "safeAreaInset", "mask", "swipeActions", "sheet", "fullScreenCover", "popover",
        "contextMenu", "navigationDestination",
    ]
    /// Any other may be a builder of the project's own.
    private static let plainAttributes: Set<String> = ["ViewBuilder", "MainActor", "available"]
    /// Only `View` has these, so they give `some View` whatever they modify.
    static let erasingModifiers: Set<String> = [
        "padding", "frame", "background", "overlay", "clipShape", "clipped", "cornerRadius", "contentShape", "disabled",
        "ignoresSafeArea", "onAppear", "onDisappear", "onChange", "onReceive", "onTapGesture", "task", "sheet", "alert",
        "fullScreenCover", "confirmationDialog", "contextMenu", "toolbar", "navigationTitle", "navigationDestination",
        "listStyle", "buttonStyle", "environment", "environmentObject", "safeAreaInset", "searchable", "refreshable",
    ]

    /// The names that the project declares, which may hide or overload SwiftUI's.
    private let ownNames: Set<String>
    private let locals: LocalNames
    private var cuts: [Cut] = []

    /// - Returns: Each cut before those within it.
    static func cuts(in member: [UInt8], ownNames: Set<String>) -> [Cut] {
        guard let node = SourceFileSyntax(parsing: member).statements.first?.item.as(DeclSyntax.self), !node.hasError,
            !node.modifierNames.contains("static"), node.as(FunctionDeclSyntax.self)?.genericWhereClause == nil,
            plainAttributes.isSuperset(of: node.attributeNames), let statements = node.bodyStatements
        else { return [] }
        var finder = CutFinder(ownNames: ownNames, locals: LocalNames(in: node))
        let isBuilder =
            node.attributeNames.contains("ViewBuilder")
            || [["body"], ["makeBody"]].contains(node.declaredNames)
        if isBuilder, statements.ownReturns.isEmpty {
            finder.visit(statements, asViews: true)
        } else if statements.ownReturns.count == (statements.last?.item.is(ReturnStmtSyntax.self) == true ? 1 : 0),
            statements.count == 1 || !statements.ownReturns.isEmpty,
            let result = statements.last.flatMap({ $0.item.as(ReturnStmtSyntax.self)?.expression ?? $0.expression }),
            result.is(FunctionCallExprSyntax.self)
        {
            finder.visit(result, asView: true)
        }
        return finder.cuts.sorted { ($0.range.lowerBound, -$0.range.count) < ($1.range.lowerBound, -$1.range.count) }
    }

    private mutating func cut(_ node: some SyntaxProtocol, isBranch: Bool = false) {
        guard node.byteRange.count >= Self.shortest, !locals.areUsed(by: node) else { return }
        cuts.append(Cut(range: node.byteRange, isBranch: isBranch))
    }

    private mutating func visit(_ statements: CodeBlockItemListSyntax, asViews: Bool) {
        for expression in statements.compactMap(\.expression) { visit(expression, asView: asViews) }
    }

    private mutating func visit(_ expression: ExprSyntax, asView: Bool) {
        if let blocks = expression.branches {
            if asView { cut(expression, isBranch: true) }
            for block in blocks { visit(block, asViews: asView) }
        } else if expression.is(FunctionCallExprSyntax.self) {
            if asView { cut(expression) }
            visit(chain: expression, asView: asView)
        }
    }

    private mutating func visit(chain: ExprSyntax, asView: Bool) {
        let calls = sequence(first: chain, next: \.modified).compactMap { $0.as(FunctionCallExprSyntax.self) }
            .reversed()
        // A package's type may have methods of its own with the names of SwiftUI's.
        let isKnown =
            calls.first?.typeName.map { AppleAPI.swiftUI.contains($0) || ownNames.contains($0) } ?? true
        var (isErased, last): (Bool, FunctionCallExprSyntax?) = (false, nil)
        for call in calls {
            let name = call.calleeName ?? ""
            let isApples = AppleAPI.swiftUI.contains(name) && !ownNames.contains(name)
            if asView, isKnown, isErased, isApples, let last, Self.isHeavy(last) || Self.isHeavy(call) { cut(last) }
            let holdsViews =
                call.typeName == nil
                ? asView && isKnown && Self.layers.contains(name) && call.additionalTrailingClosures.isEmpty
                : Self.containers.contains(name) || asView && Self.groups.contains(name)
            for (label, closure) in call.trailingClosures where closure.signature?.capture == nil {
                guard closure.statements.ownReturns.isEmpty else { continue }
                visit(closure.statements, asViews: isApples && (holdsViews || label == "label" && call.typeName != nil))
            }
            isErased =
                isApples && (isErased || Self.erasingModifiers.contains(name) || holdsViews && name.hasSuffix("Stack"))
            last = call
        }
    }

    private static func isHeavy(_ call: FunctionCallExprSyntax) -> Bool {
        call.trailingClosure != nil || call.arguments.byteRange.count >= heavyModifier
    }
}

extension DeclSyntax {
    fileprivate var bodyStatements: CodeBlockItemListSyntax? {
        if case .getter(let statements) = self.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock?.accessors {
            return statements
        }
        return self.as(FunctionDeclSyntax.self)?.body?.statements
    }
}

extension CodeBlockItemSyntax {
    fileprivate var expression: ExprSyntax? {
        item.as(ExprSyntax.self) ?? item.as(ExpressionStmtSyntax.self)?.expression
    }
}

extension CodeBlockItemListSyntax {
    /// Not those of the closures and functions within. One of them turns a builder off.
    fileprivate var ownReturns: [ReturnStmtSyntax] {
        flatMap { statement -> [ReturnStmtSyntax] in
            if let own = statement.item.as(ReturnStmtSyntax.self) { return [own] }
            if let expression = statement.expression { return expression.branches?.flatMap(\.ownReturns) ?? [] }
            return statement.item.is(DeclSyntax.self)
                ? [] : statement.tokens(viewMode: .sourceAccurate).compactMap { $0.parent?.as(ReturnStmtSyntax.self) }
        }
    }
}

extension ExprSyntax {
    /// Of an `if` or a `switch`.
    fileprivate var branches: [CodeBlockItemListSyntax]? {
        if let choice = self.as(SwitchExprSyntax.self) {
            return choice.cases.compactMap { $0.as(SwitchCaseSyntax.self)?.statements }
        }
        guard let first = self.as(IfExprSyntax.self) else { return nil }
        return sequence(first: first) { $0.elseBody?.as(IfExprSyntax.self) }.flatMap {
            [$0.body.statements] + [$0.elseBody?.as(CodeBlockSyntax.self)?.statements].compactMap(\.self)
        }
    }

    /// The call whose result this one is a method of.
    fileprivate var modified: ExprSyntax? {
        let base = self.as(FunctionCallExprSyntax.self)?.calledExpression.as(MemberAccessExprSyntax.self)?.base
        return base?.is(FunctionCallExprSyntax.self) == true ? base : nil
    }
}

extension FunctionCallExprSyntax {
    /// Where it makes a value, as `Text("a")` does.
    fileprivate var typeName: String? {
        let name = calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.bareText
        return name?.first?.isUppercase == true ? name : nil
    }

    fileprivate var trailingClosures: [(label: String?, closure: ClosureExprSyntax)] {
        (trailingClosure.map { [(nil, $0)] } ?? []) + additionalTrailingClosures.map { ($0.label.text, $0.closure) }
    }
}
