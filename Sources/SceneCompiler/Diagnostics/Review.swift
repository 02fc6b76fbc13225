import Support

/// Reads the compiler's messages about a plan: what can be done about each error, and what the user is told.
struct Review {
    let plan: CompilationPlan
    let selection: Selection
    let scene: SceneSource
    let index: ProjectIndex
    let toolchain: Toolchain
    /// The files that have changed since the scene was opened.
    let edited: Set<String>
    private(set) var findings: [Finding] = []

    mutating func read(_ messages: [CompilerMessage]) {
        var isInError = false
        for message in messages {
            guard let (piece, offset) = plan.place(of: message) else { continue }
            if message.severity != .note { isInError = message.severity == .error }
            guard isInError else { continue }
            if message.severity == .error {
                findings.append(
                    Finding(
                        piece: piece, offset: offset, message: message,
                        complaint: Complaint(message, modules: plan.modules.map(\.name))))
            } else {
                findings[findings.count - 1].notedTypes += message.isAboutConformance ? message.quotedTypes : []
                if let name = message.unsetProperty { findings[findings.count - 1].unsetProperties.insert(name) }
                findings[findings.count - 1].notes.append(diagnostic(message.text, .note, piece: piece, offset: offset))
            }
        }
        // What was appended to a faulty line may repeat a part of it.
        let faulty = Set(findings.filter { !plan.isInAppendedCode($0.message) }.map { [$0.piece, $0.message.line] })
        findings.removeAll { plan.isInAppendedCode($0.message) && faulty.contains([$0.piece, $0.message.line]) }
        var seen: Set<CompilerMessage> = []
        // Compilers end in any order.
        findings = findings.filter { seen.insert($0.message).inserted }.sorted {
            ($0.piece, $0.offset) < ($1.piece, $1.offset)
        }
    }

    /// Adds what might let the next round succeed.
    /// - Returns: Whether there was anything to add.
    mutating func amend(_ amendments: inout Amendments) -> Bool {
        let round = RepairRound(
            plan: plan, scene: scene, index: index, amendments: amendments, toolchain: toolchain)
        let blame = blame(amendments, removed: round.removed)
        for index in findings.indices { findings[index].cause = blame.cause(of: findings[index]) }
        // Beside a package's code, a name that SwiftUI also has may well be the package's.
        let foreign = Set(findings.filter { if case .foreign = $0.cause { true } else { false } }.map(blame.line))
        let isHopeless = findings.contains { finding in
            guard case .missing = finding.cause else { return false }
            return plan.pieces[finding.piece].item.placed.file === scene.file
                && !foreign.contains(blame.line(of: finding))
        }
        guard !isHopeless else { return false }
        // Only the toolchain's macro can say that a class is wrong outside its functions.
        let expanded = findings.filter { finding in
            let declaration = plan.pieces[finding.piece].declaration
            return !finding.cause.isNamed && !declaration.observableEdits.isEmpty
                && !declaration.bodies.contains { $0.contains(finding.offset) }
        }.map { plan.pieces[$0.piece].identity }
        if !amendments.unexpanded.isSuperset(of: expanded) {
            amendments.unexpanded.formUnion(expanded)
            return true
        }
        let isOnlySlow = plan.isHasty && findings.allSatisfy(blame.isMerelyHard)
        // Slots can upset type inference, though never the lookup of a name.
        let explained = Set(findings.filter(\.cause.isNamed).map(identity))
        let slotted = findings.filter { finding in
            let (piece, part) = (plan.pieces[finding.piece], plan.pieces[finding.piece].part(at: finding.offset))
            if case .unknownName = finding.complaint { return false }
            return piece.slots.contains { $0.part == part }
        }.map(identity)
        if !isOnlySlow, case let suspects = slotted.filter({ !explained.contains($0) }), !suspects.isEmpty {
            amendments.verbatim.formUnion(suspects)
            _ = round.repair(findings.filter { !suspects.contains(identity(of: $0)) }, in: &amendments)
            return true
        }
        if !isOnlySlow, round.repair(findings, in: &amendments) { return true }

        if plan.isHasty, findings.contains(where: { $0.complaint == .tooComplex }) {
            amendments.needsPatience = true
            return true
        }

        let failing = Set(findings.filter { if case .unknownName = $0.complaint { false } else { true } }.map(\.piece))
        let suspects = failing.map { plan.pieces[$0] }.flatMap { piece in
            piece.slots.map { piece.identity(ofPart: $0.part) }
        }
        amendments.verbatim.formUnion(suspects)
        return !suspects.isEmpty
    }

    private func identity(of finding: Finding) -> String {
        plan.pieces[finding.piece].identity(ofPart: plan.pieces[finding.piece].part(at: finding.offset))
    }

    /// Keeps out of slots the integers that might overflow their type, so that the compiler sees and judges them.
    /// - Returns: Whether there were any.
    func pinOverflowingIntegers(_ products: [Compiler.Product], in amendments: inout Amendments) -> Bool {
        var found = false
        for (index, range) in plan.integerRanges(by: products) {
            let piece = plan.pieces[index]
            let values = piece.slots.filter { $0.literal.kind == .integer }.compactMap { Int($0.literal.value) }
            guard !values.allSatisfy(range.contains) else { continue }
            amendments.integerRanges[piece.identity] = range
            found = true
        }
        return found
    }

    private func blame(_ amendments: Amendments = Amendments(), removed: Set<String> = []) -> Blame {
        Blame(
            plan: plan, selection: selection, scene: scene, index: index, toolchain: toolchain, amendments: amendments,
            removed: removed, edited: edited)
    }

    // MARK: Reports

    var failure: BuildFailure {
        var failure = BuildFailure(diagnostics: [])
        let blamed = Set(findings.filter(\.cause.isNamed).map(\.piece))
        for finding in findings {
            var text = finding.message.text
            switch finding.cause {
            case .missing(let name):
                text = "this previewer lacks '\(name)', which is part of Apple's SDK"
                if !failure.missing.contains(name) { failure.missing.append(name) }
            case .foreign(let name):
                text = "this previewer lacks '\(name)', which needs a framework or package that it does not have"
                if !failure.missing.contains(name) { failure.missing.append(name) }
            case .incompatible, .unknown, .mistake:
                // The arguments of a call that is itself unknown have no type to look in.
                if case .unknownMember(_, "") = finding.complaint, blamed.contains(finding.piece) { continue }
                if case .unknownName(let name) = finding.complaint, let module = moduleToImport(for: name, in: finding)
                {
                    text += ": add `import \(module)`"
                }
                if blame().mayBeUnlisted(finding) { text += " (if this is Apple's API, this previewer lacks it)" }
            }
            failure.diagnostics.append(diagnostic(text, .error, piece: finding.piece, offset: finding.offset))
            if !finding.cause.isNamed { failure.diagnostics += finding.notes }
        }
        return failure
    }

    /// The project's library that has such a public type, and that the file does not import.
    private func moduleToImport(for name: String, in finding: Finding) -> String? {
        let file = plan.pieces[finding.piece].item.placed.file
        return index.chunks(naming: name).first { place in
            place.file.module != file.module && !file.imports.contains(place.file.module)
                && index.project.module(named: place.file.module)?.isLibrary == true
                && place.file.declarations(inChunk: place.index).contains {
                    $0.declaration.isExported && $0.declaration.name == name
                }
        }?.file.module
    }

    /// The warnings that are errors, since their module is written in Swift 6.
    func concurrencyErrors(_ messages: [CompilerMessage]) -> [Diagnostic] {
        let check = ConcurrencyCheck(selection: selection)
        return messages.filter { $0.isErrorInSwift6 && !plan.isInAppendedCode($0) }.compactMap { message in
            guard let (number, offset) = plan.place(of: message), case let piece = plan.pieces[number],
                index.project.module(named: piece.item.placed.file.module)?.dialect.isSwift6 == true,
                check.isError(message, in: piece.parts.last { $0.range.contains(offset) }, of: piece.declaration)
            else { return nil }
            return diagnostic(message.asSwift6Error, .error, piece: number, offset: offset)
        }
    }

    /// The compiler's warnings about code that is as the user wrote it, and one for each repair.
    func warnings(_ messages: [CompilerMessage], amendments: Amendments) -> [Diagnostic] {
        let compiled: [Diagnostic] = messages.filter { $0.severity == .warning && !Self.isLinuxOnly($0) }.compactMap {
            message in
            guard let (piece, offset) = plan.place(of: message), !plan.isInAppendedCode(message),
                amendments.repairs(of: plan.pieces[piece].declaration).isEmpty,
                // What stands for a selector is not the user's code.
                !plan.pieces[piece].declaration.text.bytes.dropFirst(offset).starts(with: "#selector".utf8)
            else { return nil }
            return diagnostic(message.text, .warning, piece: piece, offset: offset)
        }
        return compiled
            + plan.pieces.flatMap { piece in
                let repairs = amendments.repairs(of: piece.declaration)
                return repairs.filter { repair in
                    !repair.losesNothing && !repairs.contains { $0.supersedes(repair) }
                }.map {
                    piece.item.placed.diagnostic(at: $0.edit.range.lowerBound, .warning, $0.explanation)
                }
            }
    }

    /// What Objective-C returns on iOS may be ignored, and what only this Foundation deprecates is not the user's concern.
    private static func isLinuxOnly(_ warning: CompilerMessage) -> Bool {
        warning.unusedCall?.hasPrefix("scheduledTimer(") == true || warning.text.contains("swift-corelibs-foundation")
    }

    private func diagnostic(_ text: String, _ severity: Diagnostic.Severity, piece: Int, offset: Int) -> Diagnostic {
        let plain = text.replacing(Toolchain.moduleName(for: "") + ".", with: "").replacing(
            /_register(Each|Returning)?Preview/, with: "#Preview")
        return plan.pieces[piece].item.placed.diagnostic(at: offset, severity, plain)
    }
}
