import Foundation

/// Runs a command apart from the rest of the machine, as a container would. It needs no root.
package enum Namespaces {
    /// A wrapper under which System V shared memory is the command's own.
    package static let ownSharedMemory: [String] = ["unshare", "--map-current-user", "--ipc"]

    /// A wrapper under which a folder is an empty file system of this size.
    package static func smallDisk(at folder: URL, kilobytes: Int) -> [String] {
        let script = #"mount -t tmpfs -o "size=$1k,mode=700" none "$2" && shift 2 && exec "$@""#
        return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", "\(kilobytes)", folder.path]
    }

    /// A wrapper under which even root is bound by the permissions of its own files.
    package static let unprivileged: [String] = ["unshare", "--map-user=1000", "--map-group=1000"]

    /// Some kernels and containers forbid them.
    package static func areAvailable() async throws -> Bool {
        let sandbox = try Sandbox()
        return try await sandbox.run(["--version"], under: smallDisk(at: sandbox.folder, kilobytes: 4)).status == 0
    }
}
