/// Decides whose fault an error is: that of a module or an API that is absent here, or the code's own.
struct Blame {
    let plan: CompilationPlan
    let selection: Selection
    let scene: SceneSource
    let index: ProjectIndex
    let toolchain: Toolchain
    let amendments: Amendments
    /// The names that earlier cuts took away.
    let removed: Set<String>
    /// The files that have changed since the scene was opened.
    let edited: Set<String>

    func cause(of finding: Finding) -> Finding.Cause {
        let cause = likelyCause(of: finding)
        // In a file that the user is working on, a doubt goes against the edit.
        let file = file(of: finding)
        if file === scene.file, !cause.isNamed, cause != .mistake, let call = callOfPartialAPI(finding) {
            return .foreign(call)
        }
        guard file !== scene.file, !edited.contains(file.path) else {
            if case .incompatible = cause { return .unknown }
            return cause
        }
        // What cutting out a whole package does to the types around it cannot all be traced.
        if cause == .mistake, !finding.complaint.isAboutName, !removed.isEmpty,
            let package = absentModules(of: file).subtracting(AppleAPI.frameworks).min()
        {
            return .incompatible(package)
        }
        return cause
    }

    /// Whether the compiler gave up on code that may well be right. On wrong code, more time would be wasted.
    func isMerelyHard(_ finding: Finding) -> Bool {
        let names = part(of: finding).references
        return finding.complaint == .tooComplex && absentImports(of: file(of: finding)).isEmpty
            && !names.contains { removed.contains(String($0.trimmingPrefix("."))) || AppleAPI.isOfOtherFramework($0) }
    }

    /// Whether it could be API of Apple's that no list here has.
    func mayBeUnlisted(_ finding: Finding) -> Bool {
        switch finding.complaint {
        case .unknownMember(let name, let owner):
            !owner.isEmpty && !selection.declaresType(owner) && !AppleAPI.isClosed(owner) && !AppleAPI.isSpecific(name)
                && !isMisspelling(name, of: AppleAPI.swiftUI)
        case .unknownLabel(let label):
            !plan.pieces.flatMap(\.parts).contains { $0.signature.contains(label) } && AppleAPI.swiftUI.contains(label)
        default: false
        }
    }

    func line(of finding: Finding) -> String {
        let text = plan.pieces[finding.piece].declaration.text.bytes
        let start = text[..<finding.offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0
        return String(decoding: text[start...].prefix { $0 != .newline }, as: UTF8.self)
    }

    private func likelyCause(of finding: Finding) -> Finding.Cause {
        if !finding.complaint.isAboutName, line(of: finding).contains("#selector(") { return .foreign("#selector") }
        switch finding.complaint {
        case .unknownName(let name): return cause(of: finding, name: name)
        case .unknownMember(let name, let owner): return cause(of: finding, member: name, of: owner)
        case .unavailable(let name):
            if name == "buildExpression" { return causeOfMismatch(finding) }
            return selection.declaredNames.contains(name) && name != "init" && !AppleAPI.knows(name)
                ? causeOfMismatch(finding) : .foreign(name == "init" ? word(at: finding) : name)
        case .unknownLabel(let label):
            if removed.contains(":" + label) { return .foreign(label) }
            let cause = causeOfMismatch(finding)
            // UIKit's classes have far more initialisers than are here.
            guard case .incompatible(let call) = cause, call.hasPrefix("UI") else { return cause }
            return .foreign(call)
        case .overridesNothing:
            // UIKit's classes are here only in part.
            let supertypes = selection.supertypes(of: plan.pieces[finding.piece].declaration.name)
            let names = plan.pieces[finding.piece].parts.flatMap(\.interfaceReferences).filter { $0.hasPrefix("UI") }
            if let name = names.filter(AppleAPI.isOfOtherFramework).min() { return .foreign(name) }
            return supertypes.first(where: isOutside).map {
                cause(inheriting: part(of: finding).names.first ?? "", from: $0)
            } ?? .unknown
        case .needsObjectiveC: return .foreign("Objective-C")
        case .tooComplex:
            return .incompatible(
                part(of: finding).names.first.map { plan.pieces[finding.piece].declaration.name + "." + $0 }
                    ?? "an expression")
        case .isolation:
            // Apple's API is bound to the main actor in more places than ours.
            let declaration = plan.pieces[finding.piece].declaration
            let names =
                selection.supertypes(of: declaration.name) + part(of: finding).references.sorted()
                + finding.message.quotedTypes
            return names.first {
                $0.first?.isUppercase == true && isOutside($0) && !["Task", "MainActor"].contains($0)
            }.map { .incompatible($0) } ?? .unknown
        case .other:
            // They are other names for `View` here.
            if finding.message.isRedeclaration,
                let alias = ["ToolbarContent", "TabContent"].first(where: { alias in
                    plan.pieces.contains { piece in
                        piece.parts.contains {
                            $0.names == part(of: finding).names
                                && (piece.declaration.name == alias || $0.interfaceReferences.contains(alias))
                        }
                    }
                })
            {
                return .foreign(alias)
            }
            if isOfUIKitPreview(finding) { return .foreign(Repair.uiKitPreview) }
            guard let key = environmentKey(of: finding) else { return causeOfMismatch(finding) }
            if AppleAPI.swiftUI.contains(key) { return .missing(key) }
            let isForeign =
                AppleAPI.isOfOtherFramework(key) || removed.contains(key)
                || !absentImports(of: file(of: finding)).isEmpty
            return isForeign
                ? .foreign(key)
                : unlessMistyped(key, in: finding, among: AppleAPI.swiftUI.union(selection.declaredNames))
        }
    }

    // MARK: Modules

    func absentImports(of file: SourceFile) -> Set<String> { absent(among: selection.graph.imports(of: file)) }

    func absentModules(of file: SourceFile) -> Set<String> {
        index.project.isLoose && file.module.isEmpty
            ? absent(among: Set(selection.files.flatMap(\.imports)))
            : absent(among: selection.graph.loaded(by: file.module))
    }

    private func absent(among modules: Set<String>) -> Set<String> {
        modules.filter {
            (!plan.importable.contains($0) || PartialFramework.names.contains($0))
                && selection.graph.dependencies[$0] == nil && $0 != "os"
        }
    }

    func importsPackage(_ modules: Set<String>) -> Bool { !modules.isSubset(of: AppleAPI.frameworks) }

    // MARK: Places

    func file(of finding: Finding) -> SourceFile { plan.pieces[finding.piece].item.placed.file }

    func part(of finding: Finding) -> Declaration.Part {
        let piece = plan.pieces[finding.piece]
        return piece.parts.last { $0.range.contains(finding.offset) } ?? piece.declaration.header
    }

    /// Xcode also previews a `UIView` or its controller, where the compiler here asks for a `View`.
    private func isOfUIKitPreview(_ finding: Finding) -> Bool {
        let piece = plan.pieces[finding.piece]

        guard piece.declaration.kind == .preview, finding.message.wantsView,
            amendments.repairs(of: piece.declaration).isEmpty
        else { return false }
        let names = Set(piece.parts.flatMap(\.references) + finding.message.quotations)
        let supertypes = plan.pieces.map(\.declaration).filter { names.contains($0.name) }.flatMap(\.inheritedNames)
        return names.union(supertypes).contains {
            $0.hasPrefix("UI")
                && ["View", "Controller", "Label", "Button", "Control", "Field", "Switch"].contains(where: $0.hasSuffix)
        }
    }

    /// The compiler does not say which key of an `@Environment` it could not find.
    private func environmentKey(of finding: Finding) -> String? {
        let text = plan.pieces[finding.piece].declaration.text.bytes
        guard finding.message.needsKeyPathRoot,
            text[..<finding.offset].reversed().starts(with: "Environment(".utf8.reversed())
        else { return nil }
        return word(at: finding)
    }

    /// The first name from its place on.
    private func word(at finding: Finding) -> String {
        let text = plan.pieces[finding.piece].declaration.text.bytes
        let rest = String(decoding: text[finding.offset...].prefix(100), as: UTF8.self).drop { "\\.".contains($0) }
        return String(rest.prefix { $0.isLetter || $0.isNumber })
    }

}
