import Foundation
import OSLog
import TestSupport
import Testing

struct LoggingTests {
    private func entries(_ write: (OSLog) -> Void) throws -> [OSLogEntryLog] {
        let subsystem = UUID().uuidString
        write(OSLog(subsystem: subsystem, category: "test"))
        return try OSLogStore(scope: .currentProcessIdentifier).getEntries().compactMap { $0 as? OSLogEntryLog }
            .filter { $0.subsystem == subsystem }
    }

    @Test func interpolationFollowsFormatAndAlignment() throws {
        let logged = try entries { log in
            let logger = Logger(log)
            logger.debug("\(1.5) \(2.345, format: .fixed(precision: 1)) \("name", privacy: .private(mask: .hash)) \(7)")
            logger.warning("\(255, format: .hex(includePrefix: true, minDigits: 4))|\("a", align: .right(columns: 3))")
            logger.critical("\(true, format: .answer) \([1, 2], privacy: .public)")
        }
        #expect(logged.map(\.composedMessage) == ["1.500000 2.3 name 7", "0x00ff|  a", "YES [1, 2]"])
        #expect(logged.map(\.level) == [.debug, .error, .fault])
    }

    @Test func aFormatNeverMisreadsItsArguments() throws {
        let logged = try entries { log in
            os_log("%{public}@ has %03ld, %.1f%% %s", log: log, type: .info, "Ada", 7, 12.34, 5)
            os_log(.error, log: log, "%d and %n", "text")
        }
        #expect(logged.map(\.composedMessage) == ["Ada has 007, 12.3% 5", "text and <decode: missing data>"])
    }

    @Test func copiesOfALockShareItsState() {
        let counter = OSAllocatedUnfairLock(initialState: 0)
        DispatchQueue.concurrentPerform(iterations: 100) { [counter] _ in counter.withLock { $0 += 1 } }
        #expect(counter.withLock { $0 } == 100)
    }

    @Test func aScenesLogStaysOutOfItsResult() async throws {
        let sandbox = try Sandbox([
            "A.swift": """
            import Charts
            import SwiftData
            import os.log
            let logger = Logger(subsystem: Bundle.main.bundleIdentifier!, category: "start")
            #Preview {
                Text("Hi").accessibilityIdentifier("text").onAppear {
                    logger.info("shown \\(2, privacy: .public)")
                    Logger.disabled.fault("never")
                    os_log("plain")
                }
            }
            """
        ])
        let outcome = try await sandbox.run("layout", "A.swift", "--json")
        #expect(try outcome.text(of: "text") == "Hi")
        #expect(outcome.errors == "[start] info: shown 2\nnotice: plain\n")
    }
}
