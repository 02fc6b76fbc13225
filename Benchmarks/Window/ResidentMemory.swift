import Foundation
import TestSupport

/// The memory that a family of processes holds, with each page counted once and in full.
///
/// The sum of `VmRSS` would count the program and its libraries once for each process. That of `Pss` would leave out the
/// shares of the compiler and of the benchmark itself, which map some of the same libraries.
struct ResidentMemory {
    private static let pageSize = Int(getpagesize())

    /// The resident pages of files and shared segments, by device and inode.
    private var mappedPages: [String: Set<Int>] = [:]
    private var anonymousBytes = 0

    var megabytes: Double {
        Double(anonymousBytes + mappedPages.values.reduce(0) { $0 + $1.count } * Self.pageSize) / 1e6
    }

    /// One that ends meanwhile holds nothing.
    init(of processes: [ProcessStatus]) {
        for process in processes {
            anonymousBytes += process.anonymousBytes
            addMappedPages(of: process)
        }
    }

    private mutating func addMappedPages(of process: ProcessStatus) {
        guard let table = FileHandle(forReadingAtPath: "/proc/\(process.id)/pagemap") else { return }
        let (isPresent, isShared): (UInt64, UInt64) = (1 << 63, 1 << 61)
        // Addresses, permissions, offset, device and inode.
        for fields in process.mappings.map({ $0.split(separator: " ") }) where fields[4] != "0" {
            let numbers = (fields[0].split(separator: "-") + [fields[2]]).compactMap { Int($0, radix: 16) }
            let (start, end, offset) = (
                numbers[0] / Self.pageSize, numbers[1] / Self.pageSize, numbers[2] / Self.pageSize
            )
            var entries = [UInt64](repeating: 0, count: end - start)
            pread(table.fileDescriptor, &entries, entries.count * 8, start * 8)
            mappedPages["\(fields[3]) \(fields[4])", default: []].formUnion(
                entries.indices.filter { entries[$0] & (isPresent | isShared) == isPresent | isShared }
                    .map { $0 + offset })
        }
    }
}
