import Foundation

/// What /proc tells about a process.
package struct ProcessStatus: Hashable, Sendable {
    package let id: pid_t

    package init(id: pid_t) {
        self.id = id
    }

    /// False for a zombie too: in a container, nobody may ever collect one.
    package var isRunning: Bool { field("State", of: folder).map { !$0.hasPrefix("Z") } ?? false }

    package var executable: String? { try? FileManager.default.destinationOfSymbolicLink(atPath: folder + "/exe") }

    package var residentBytes: Int { number("VmRSS", of: folder) * 1024 }

    /// Its share of the pages that belong to no file. A fork shares some with its parent.
    package var anonymousBytes: Int { number("Pss_Anon", of: folder, in: "smaps_rollup") * 1024 }

    /// The lines of `maps`.
    package var mappings: [Substring] { contents(of: folder + "/maps")?.split(separator: "\n") ?? [] }

    /// Whether it has a System V segment attached, as MIT-SHM needs.
    package var hasSharedSegment: Bool { mappings.contains { $0.contains("/SYSV") } }

    /// How often its threads have gone to sleep, and so how often they were woken.
    package var wakeCount: Int { threads.reduce(0) { $0 + number("voluntary_ctxt_switches", of: $1) } }

    /// This process and all its descendants.
    package var family: [ProcessStatus] {
        let all = ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }
        let children = Dictionary(grouping: all) { pid_t(number("PPid", of: "/proc/\($0)")) }
        func branch(_ id: pid_t) -> [ProcessStatus] {
            [ProcessStatus(id: id)] + children[id, default: []].flatMap(branch)
        }
        return branch(id)
    }

    private var folder: String { "/proc/\(id)" }

    private var threads: [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder + "/task")) ?? []).map { "\(folder)/task/\($0)" }
    }

    private func contents(of path: String) -> String? {
        (try? FileHandle(forReadingAtPath: path)?.readToEnd()).map { String(decoding: $0, as: UTF8.self) }
    }

    private func field(_ name: String, of folder: String, in file: String = "status") -> String? {
        let line = contents(of: "\(folder)/\(file)")?.split(separator: "\n").first { $0.hasPrefix(name + ":") }
        return line?.dropFirst(name.count + 1).trimmingCharacters(in: .whitespaces)
    }

    private func number(_ name: String, of folder: String, in file: String = "status") -> Int {
        field(name, of: folder, in: file).flatMap { Int($0.prefix(while: \.isNumber)) } ?? 0
    }
}
