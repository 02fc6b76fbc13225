import Foundation
import PreviewSession
import SceneCompiler

/// A line of the user's source.
struct SourcePlace: Hashable {
    var file: String
    var line: Int

    var label: String { "\((file as NSString).lastPathComponent):\(line)" }
}

/// Something that the window tells the user, perhaps about a line.
struct Message: Hashable {
    var text: String
    var place: SourcePlace?

    init(_ text: String, place: SourcePlace? = nil) {
        self.text = text
        self.place = place
    }

    init(_ report: Report) {
        self.init(report.message, place: report.place.map { SourcePlace(file: $0.file, line: $0.line) })
    }

    init(_ diagnostic: Diagnostic) {
        self.init(diagnostic.message, place: SourcePlace(file: diagnostic.file, line: diagnostic.line))
    }
}

/// Why the picture is not that of the file as it is now.
struct Problem: Equatable {
    var title: String
    var messages: [Message]

    init?(_ status: SessionStatus) {
        let errors = status.diagnostics.filter { $0.severity == .error }
        if !errors.isEmpty {
            title = errors.count == 1 ? "1 compile error" : "\(errors.count) compile errors"
            messages = errors.map(Message.init)
        } else if let failure = status.failure {
            title = status.isResponding ? "The scene is not running" : "The scene is not responding"
            let place = failure.file.flatMap { file in failure.line.map { SourcePlace(file: file, line: $0) } }
            messages = [Message(failure.message.prefix(1).uppercased() + failure.message.dropFirst(), place: place)]
        } else if !status.isResponding {
            title = "The scene is not responding"
            messages = [Message("It may be in an endless loop. Save a change, or press Ctrl+R.")]
        } else {
            return nil
        }
    }
}

extension SessionStatus {
    /// What a running build is doing.
    var activity: String {
        switch progress {
        case .readingProject(let files): "Reading \(files) files…"
        case .compiling(let module, let done, let total) where total > 1:
            "Compiling \(module.map { $0 + ", " } ?? "")\(min(done + 1, total)) of \(total)…"
        case .linking: "Linking…"
        case .compiling, nil: "Building…"
        }
    }

    /// All that is worth knowing about a picture that was drawn, in titled groups.
    var notes: [(title: String, messages: [Message])] {
        [
            ("Notices", notices.map { Message($0) }),
            ("Not as on iOS", reports.filter { $0.kind != .warning }.map(Message.init)),
            ("Run-time warnings", reports.warnings.map(Message.init)),
            ("Compiler warnings", diagnostics.filter { $0.severity == .warning }.map(Message.init)),
        ].filter { !$0.1.isEmpty }
    }

    /// The most pressing of the notes, for the status bar.
    var noteHeadline: String? {
        if let notice = notices.last { return notice }
        if case let approximations = reports.approximations, !approximations.isEmpty {
            return "Approximated: " + approximations.joined(separator: ", ")
        }
        let count = reports.warnings.count + diagnostics.count { $0.severity == .warning }
        return count == 0 ? nil : count == 1 ? "1 warning" : "\(count) warnings"
    }
}
