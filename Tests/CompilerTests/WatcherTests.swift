import Foundation
import Synchronization
import TestSupport
import Testing

@testable import SceneCompiler

struct WatcherTests {
    /// Notes what the file held at each report.
    private final class Recorder: Sendable {
        let contents = Mutex<[String?]>([])
        let reasons = Mutex<[String]>([])

        func watch(_ url: URL, forcesPolling: Bool = false, watchLimit: Int = .max) -> FileWatcher {
            let watcher = FileWatcher(forcesPolling: forcesPolling, watchLimit: watchLimit) { event in
                switch event {
                case .changed: self.contents.withLock { $0.append(try? String(contentsOf: url, encoding: .utf8)) }
                case .polling(let reason): self.reasons.withLock { $0.append(reason) }
                }
            }
            watcher.watch([url])
            return watcher
        }

        func wait(for text: String?) async throws {
            try await waitUntil("a report of \(text ?? "nothing")") { contents.withLock { $0.last == .some(text) } }
        }
    }

    @Test(arguments: [false, true])
    func everyWayOfSavingIsSeen(isPolling: Bool) async throws {
        let box = try SourceFolder(["real/deep/A.swift": "0"])
        func path(_ name: String) -> String { box.url(name).path }
        symlink("real/deep/A.swift", path("link.swift"))
        let recorder = Recorder()
        let watcher = recorder.watch(box.url("link.swift"), forcesPolling: isPolling)
        let saves: [(String) throws -> Void] = [
            { try box.write($0, to: "real/deep/A.swift") },
            {
                try box.write($0, to: "real/deep/A.tmp")
                rename(path("real/deep/A.tmp"), path("real/deep/A.swift"))
            },
            {
                rename(path("real/deep/A.swift"), path("real/deep/A.swift~"))
                try box.write($0, to: "real/deep/A.swift")
            },
            {
                try FileManager.default.removeItem(atPath: path("real"))
                try box.write($0, to: "real/deep/A.swift")
            },
            {
                try box.write($0, to: "next/deep/A.swift")
                rename(path("real"), path("old"))
                rename(path("next"), path("real"))
            },
            { try box.write($0, to: "link.swift") },
            {
                try box.write($0, to: "B.swift")
                symlink("B.swift", path("new-link"))
                rename(path("new-link"), path("link.swift"))
            },
            { text in for step in 0...50 { try box.write(step == 50 ? text : "burst", to: "B.swift") } },
        ]
        for (number, save) in saves.enumerated() {
            try save("save \(number)")
            try await recorder.wait(for: "save \(number)")
        }
        unlink(path("B.swift"))
        try await recorder.wait(for: nil)
        #expect(recorder.reasons.withLock { $0.count } == (isPolling ? 1 : 0))
        watcher.stop()
    }

    @Test func aFileIsNotReportedWhileItIsBeingWritten() async throws {
        let box = try SourceFolder(["A.swift": "old", "B.swift": "old"])
        let seen = Mutex<[Set<URL>]>([])
        let watcher = FileWatcher(forcesPolling: false) { event in
            if case .changed(let urls) = event { seen.withLock { $0.append(urls) } }
        }
        watcher.watch(["A.swift", "B.swift"].map(box.url))
        let writer = try FileHandle(forWritingTo: box.url("A.swift"))
        try watcher.whilePaused {
            try writer.write(contentsOf: Data("half".utf8))
            try box.write("new", to: "B.swift")
        }
        try await waitUntil("the other file") { seen.withLock { !$0.isEmpty } }
        #expect(seen.withLock { $0[0] } == [box.url("B.swift")])
        try writer.close()
        try await waitUntil("the closed file") { seen.withLock { $0.last == [box.url("A.swift")] } }
    }

    @Test func aFolderChangesWithItsEntries() async throws {
        let box = try SourceFolder(["scenes/A.swift": "a"])
        let recorder = Recorder()
        let watcher = recorder.watch(box.url("scenes"))
        try box.write("b", to: "scenes/B.swift")
        try await waitUntil("the new file") { recorder.contents.withLock { $0.count == 1 } }
        unlink(box.url("scenes/A.swift").path)
        try await waitUntil("the deletion") { recorder.contents.withLock { $0.count == 2 } }
        watcher.stop()
    }

    @Test func aSaveThatAnOverflowSwallowedIsFound() async throws {
        let box = try SourceFolder(["A.swift": "old", "x": ""])
        let recorder = Recorder()
        let watcher = recorder.watch(box.url("A.swift"))
        let capacity = [UInt8](contentsOfFile: "/proc/sys/fs/inotify/max_queued_events")
            .flatMap { Int(String(decoding: $0.dropLast(), as: UTF8.self)) }
        let names = ["x", "y"].map { box.url($0).path }
        try watcher.whilePaused {
            for step in 0...min(capacity ?? 0, 100_000) / 2 { rename(names[step % 2], names[1 - step % 2]) }
            try box.write("new", to: "A.swift")
        }
        try await recorder.wait(for: "new")
        watcher.stop()
    }

    @Test func itPollsWhenOutOfWatchesAndSaysSo() async throws {
        let box = try SourceFolder(["A.swift": "old"])
        let recorder = Recorder()
        let watcher = recorder.watch(box.url("A.swift"), watchLimit: 1)
        try box.write("newer", to: "A.swift")
        try await recorder.wait(for: "newer")
        #expect(recorder.reasons.withLock { $0.map { $0.contains("max_user_watches") } } == [true])
        watcher.stop()
    }
}
