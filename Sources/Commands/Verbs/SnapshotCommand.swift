import CairoRenderer
import Foundation
import SceneHost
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

    init(_ invocation: Invocation) throws {
        settings = try Settings(invocation)
        entries = try SceneFiles.entries(for: invocation.operands)
        isRecording = invocation.has(.record)
    }

    func run() async throws -> Int32 {
        let files = try await SceneFiles.process(entries, work: compare) { outcomes in
            for outcome in outcomes {
                outcome.diagnostics.forEach(Terminal.errors.line)
                let verdict = Terminal.output.styled(
                    outcome.verdict.rawValue.padded(to: 8), outcome.isFailure ? .red : .green)
                try Terminal.output.print("\(verdict)  \(outcome.subject)" + (outcome.detail.map { ": \($0)" } ?? ""))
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
        let prefix = entry.url.deletingPathExtension().lastPathComponent
        var outcomes: [Outcome] = []
        do {
            try await LoadedScene.with(entry.url, settings: settings, isOneOfMany: true) { scene in
                let stems = FileNames.stems(for: scene.names)
                for preview in try scene.chosenPreviews(byDefaultAll: true) {
                    try await scene.play(preview)
                    let picture = try await scene.run.picture(PictureRequest(hasBezel: settings.hasBezel))
                    let reference = folder.appendingPathComponent("\(prefix).\(stems[preview]).png")
                    outcomes.append(try await judge(picture, reference, of: "\(entry.path) '\(scene.names[preview])'"))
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
    private func judge(_ picture: Data, _ reference: URL, of subject: String) async throws -> Outcome {
        let difference = reference.deletingPathExtension().appendingPathExtension("diff.png")
        let recorded = try? Data(contentsOf: reference)
        if isRecording {
            try Destination.makeFolder(reference.deletingLastPathComponent())
            if recorded != picture { try WholeFile.write(picture, to: reference) }
            unlink(difference.path)
            return Outcome(verdict: .recorded, subject: subject, detail: reference.relativePath)
        }
        guard let recorded else {
            return Outcome(
                verdict: .missing, subject: subject, detail: "no \(reference.relativePath); --record makes it")
        }
        if recorded != picture {
            guard let expected = try? PixelBuffer(png: recorded) else {
                return Outcome(
                    verdict: .failed, subject: subject, detail: "\(reference.relativePath) is not a valid PNG")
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
