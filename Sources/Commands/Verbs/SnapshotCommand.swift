import CairoRenderer
import Foundation
import PreviewSession
import Support

/// `snapshot`: compares previews with the pictures in `__Snapshots__`, or records those.
@MainActor
struct SnapshotCommand {
    struct Outcome: Sendable {
        enum Verdict: String, CaseIterable {
            case matched, recorded, mismatch, missing, failed
        }

        let verdict: Verdict
        let subject: String
        var detail: String?
        var diagnostics: [String] = []

        var isFailure: Bool { verdict != .matched && verdict != .recorded }
    }

    private let entries: [SceneFiles.Entry]
    private let settings: Settings
    private let isRecording: Bool
    private let variant: SnapshotVariant
    private let isSystemChosen: Bool

    init(_ invocation: Invocation) async throws {
        settings = try Settings(invocation)
        entries = try await SceneFiles.entries(for: invocation.operands)
        isRecording = invocation.has(.record)
        variant = SnapshotVariant(invocation, settings)
        isSystemChosen = invocation.has(.os)
    }

    func run() async throws -> Int32 {
        let files = try await SceneFiles.process(entries, work: compare) { outcomes in
            for outcome in outcomes {
                outcome.diagnostics.forEach(Terminal.errors.line)
                try Terminal.output.print(
                    "  " + outcome.subject + (outcome.detail.map { ": \($0)" } ?? ""),
                    after: outcome.verdict.rawValue.padded(to: 8), in: outcome.isFailure ? .red : .green)
            }
        }
        let outcomes = files.joined()
        let counts = Outcome.Verdict.allCases.map { verdict in (verdict, outcomes.count { $0.verdict == verdict }) }
        try Terminal.output.print(counts.filter { $1 > 0 }.map { "\($1) \($0)" }.joined(separator: ", "))
        return outcomes.contains(where: \.isFailure) ? 1 : 0
    }

    private func compare(_ entry: SceneFiles.Entry) async throws -> [Outcome] {
        let folder = URL(fileURLWithPath: entry.path).deletingLastPathComponent().appendingPathComponent(
            "__Snapshots__")
        let prefix = entry.url.deletingPathExtension().lastPathComponent + "."
        // Format 1 was drawn when iOS 18 was the default.
        func isOld(_ stem: String) -> Bool {
            let own = SnapshotReference(at: folder.appendingPathComponent(stem + variant.suffix + ".png"))
            return (own ?? SnapshotReference(at: folder.appendingPathComponent(stem + ".png"))).map { $0.label == nil }
                ?? false
        }
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let stems = names.filter { $0.hasPrefix(prefix) && $0.hasSuffix(".png") && !$0.hasSuffix(".diff.png") }.map {
            String($0.dropLast(4))
        }
        guard !isRecording, !isSystemChosen, stems.contains(where: isOld) else {
            return try await compare(entry, in: folder, with: settings) { _ in true }
        }
        var hasNewer = false
        let old = try await compare(entry, in: folder, with: settings.on(.iOS18)) { stem in
            hasNewer = hasNewer || !isOld(stem)
            return isOld(stem)
        }
        return try await old + (hasNewer ? compare(entry, in: folder, with: settings) { !isOld($0) } : [])
    }

    /// - Parameter includes: Chooses among the previews, by the stem of their references' names.
    private func compare(_ entry: SceneFiles.Entry, in folder: URL, with settings: Settings, includes: (String) -> Bool)
        async throws -> [Outcome]
    {
        let prefix = entry.url.deletingPathExtension().lastPathComponent
        var outcomes: [Outcome] = []
        do {
            try await LoadedScene.with(entry.url, settings: settings, isOneOfMany: true) { scene in
                let stems = FileNames.stems(for: scene.names)
                for preview in try scene.chosenPreviews(byDefaultAll: true)
                where includes(prefix + "." + stems[preview]) {
                    try await scene.play(preview)
                    let picture = try await scene.run.picture(PictureRequest(hasBezel: settings.hasBezel))
                    let (stem, subject) = (prefix + "." + stems[preview], "\(entry.path) '\(scene.names[preview])'")
                    outcomes.append(try await judge(picture, named: stem, in: folder, of: subject))
                }
            }
        } catch let error as CompileError {
            let lines = error.failure.diagnostics.map(\.description)
            outcomes.append(
                Outcome(verdict: .failed, subject: entry.path, detail: "does not compile", diagnostics: lines))
        } catch let failure as SceneFailure where failure.concernsOneFile {
            outcomes.append(
                Outcome(verdict: .failed, subject: entry.path, detail: failure.message, diagnostics: ["\(failure)"]))
        }
        return outcomes
    }

    @concurrent
    private func judge(_ picture: Data, named stem: String, in folder: URL, of subject: String) async throws -> Outcome
    {
        let reference = folder.appendingPathComponent(stem + variant.suffix + ".png")
        let difference = reference.deletingPathExtension().appendingPathExtension("diff.png")
        let (own, labelled) = (SnapshotReference(at: reference), try SnapshotReference.data(of: picture, variant))
        if let objection = own?.objection(to: variant) {
            return Outcome(verdict: .failed, subject: subject, detail: objection)
        }
        if isRecording {
            try Destination.makeFolder(folder)
            if own?.data != labelled { try WholeFile.write(labelled, to: reference) }
            unlink(difference.path)
            return Outcome(verdict: .recorded, subject: subject, detail: reference.relativePath)
        }
        // Format 1 has one name, whatever the options.
        let plain = own ?? SnapshotReference(at: folder.appendingPathComponent(stem + ".png"))
        guard let recorded = own ?? (plain?.label == nil ? plain : nil) else {
            return Outcome(
                verdict: .missing, subject: subject, detail: "no \(reference.relativePath); --record makes it")
        }
        if recorded.data != labelled {
            guard let expected = try? PixelBuffer(png: recorded.data) else {
                return Outcome(
                    verdict: .failed, subject: subject, detail: "\(recorded.url.relativePath) is not a valid PNG")
            }
            let comparison = PictureComparison(expected: expected, actual: try PixelBuffer(png: picture))
            if !comparison.hasSameSize || comparison.differingPercent > settings.tolerance {
                try WholeFile.write(try comparison.picture(), to: difference)
                return Outcome(
                    verdict: .mismatch, subject: subject, detail: "\(comparison); see \(difference.relativePath)")
            }
        }
        unlink(difference.path)
        return Outcome(verdict: .matched, subject: subject)
    }
}
