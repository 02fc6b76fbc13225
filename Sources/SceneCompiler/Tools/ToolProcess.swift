import CLinux
import Foundation

/// A compiler or linker that has been started and waits on standard input to be told its job.
///
/// Loading either program is a fifth of a reload, and this way it happens before the save.
final class ToolProcess {
    struct Outcome {
        /// As from `waitpid`.
        var status: Int32
        var output: String
        /// It was stopped after an error, so there may be more.
        var isCutShort = false

        var succeeded: Bool { status == 0 }
        var signal: Int32? { status & 0x7F == 0 ? nil : status & 0x7F }
    }

    /// Some mistakes make the compiler allocate for as long as it runs, which would take the machine down.
    static let memoryLimit = 3 << 30
    private static let outputLimit = 8 << 20
    private static let patienceAfterError = Duration.seconds(15)
    /// Makes the tool die with the thread that started it, even if this process is killed.
    private static let tether: [String] =
        access("/usr/bin/setpriv", X_OK) == 0 ? ["/usr/bin/setpriv", "--pdeathsig", "KILL", "--"] : []

    static var isTethered: Bool { !tether.isEmpty }
    /// A quarter of a small compile is page faults. With these, the heap grows in huge pages.
    private static let settings = [
        "SWIFT_BACKTRACE": "enable=no",
        "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864:glibc.malloc.mmap_threshold=33554432",
    ]

    private let name: String
    private var process: pid_t = 0
    private var input: [Int32] = [-1, -1]
    private var output: [Int32] = [-1, -1]
    private var received: [UInt8] = []
    private var status: Int32?
    private var deadline: ContinuousClock.Instant?
    private var endOfPatience: ContinuousClock.Instant?

    /// - Parameter file: Standard input, for a tool whose job is known already.
    init(_ name: String, command: [String], reading file: FileHandle? = nil, memoryLimit: Int = memoryLimit)
        throws(BuildError)
    {
        self.name = name
        guard pipe2(&input, O_CLOEXEC) == 0, pipe2(&output, O_CLOEXEC) == 0 else { throw cannotStart(errno) }
        var actions = posix_spawn_file_actions_t()
        var attributes = posix_spawnattr_t()
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let variables = ProcessInfo.processInfo.environment.merging(Self.settings) { $1 }
        let arguments = (Self.tether + command).map { strdup($0) }
        let environment = variables.map { strdup("\($0)=\($1)") }
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
            for string in arguments + environment { free(string) }
            Self.close(&output[1])
        }
        posix_spawn_file_actions_adddup2(&actions, file?.fileDescriptor ?? input[0], STDIN_FILENO)
        posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(&actions, output[1], STDERR_FILENO)
        var noSignals = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK))
        let code = posix_spawn(
            &process, (Self.tether + command)[0], &actions, &attributes, arguments + [nil], environment + [nil])
        guard code == 0 else { throw cannotStart(code) }
        // This fails only where a lower limit is in force already.
        var limit = rlimit(rlim_cur: rlim_t(memoryLimit), rlim_max: rlim_t(memoryLimit))
        prlimit(process, Int32(RLIMIT_DATA.rawValue), &limit, nil)
    }

    deinit {
        if process > 0, status == nil {
            kill(-process, SIGKILL)
            reap(options: 0)
        }
        for index in 0..<2 {
            Self.close(&input[index])
            Self.close(&output[index])
        }
    }

    var isWaiting: Bool {
        reap(options: WNOHANG)
        return status == nil
    }

    /// The job must be short. Our own end for reading stays open, so that a dead tool raises no SIGPIPE.
    func begin(_ job: String) {
        _ = write(input[1], job, job.utf8.count)
        Self.close(&input[1])
    }

    func finish(within seconds: Double, cancellation: Cancellation) throws -> Outcome {
        try Self.firstToEnd(of: [self], within: seconds, cancellation: cancellation).outcome
    }

    /// Takes what it has written so far, without waiting.
    func outcomeIfEnded() throws(BuildError) -> Outcome? {
        var event = pollfd(fd: output[0], events: Int16(POLLIN), revents: 0)
        while output[0] >= 0, poll(&event, 1, 0) > 0 { receive() }
        return output[0] < 0 ? try end(after: 0) : nil
    }

    /// Each has `seconds` from when it is first waited for. One that has named an error and then goes quiet for long is
    /// stopped, since the compiler can take minutes over what follows from a mistake.
    static func firstToEnd(of tools: [ToolProcess], within seconds: Double, cancellation: Cancellation) throws -> (
        index: Int, outcome: Outcome
    ) {
        for tool in tools { tool.deadline = tool.deadline ?? .now + .seconds(seconds) }
        while true {
            let ends = tools.map { min($0.deadline ?? .now, $0.endOfPatience ?? .now + .seconds(seconds)) }
            if let index = tools.indices.first(where: { tools[$0].output[0] < 0 || ends[$0] <= .now }) {
                return (index, try tools[index].end(after: seconds))
            }
            var events = (tools.map { $0.output[0] } + [cancellation.descriptor]).map {
                pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
            }
            poll(&events, nfds_t(events.count), Int32(max(0, ((ends.min() ?? .now) - .now) / .milliseconds(1))) + 1)
            try cancellation.check()
            for (tool, event) in zip(tools, events) where event.revents != 0 { tool.receive() }
        }
    }

    private func end(after seconds: Double) throws(BuildError) -> Outcome {
        let isCutShort = output[0] >= 0
        guard !isCutShort || endOfPatience != nil else { throw stopped(after: seconds) }
        if isCutShort { kill(-process, SIGKILL) }
        reap(options: 0)
        return Outcome(status: status ?? 0, output: String(decoding: received, as: UTF8.self), isCutShort: isCutShort)
    }

    /// Waits until the tool has ended, or has put a file of this name in the folder, which it does only on success.
    ///
    /// Keep the tool until there is time to spare: letting go of it waits for its end.
    func finish(making name: String, in folder: WorkFolder, within seconds: Double, cancellation: Cancellation) throws
        -> Outcome
    {
        let deadline = ContinuousClock.now + .seconds(seconds)
        var isMade = false
        folder.arrivals.drain()
        while output[0] >= 0, case let left = (min(deadline, endOfPatience ?? deadline) - .now) / .milliseconds(1),
            left > 0
        {
            var events = [output[0], folder.arrivals.descriptor, cancellation.descriptor]
                .map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
            poll(&events, nfds_t(events.count), isMade ? 0 : Int32(left) + 1)
            try cancellation.check()
            if events[0].revents != 0 {
                receive()
            } else if isMade {
                return Outcome(status: 0, output: String(decoding: received, as: UTF8.self))
            } else if events[1].revents != 0 {
                folder.arrivals.drain()
                isMade = access(folder.path(of: name), F_OK) == 0
            }
        }
        guard output[0] < 0 || endOfPatience != nil else { throw stopped(after: seconds) }
        return try finish(within: seconds, cancellation: cancellation)
    }

    private func stopped(after seconds: Double) -> BuildError {
        BuildError(.toolFailed, "the \(name) was stopped at the limit of \(Int(seconds)) s for one run")
    }

    private func receive() {
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(output[0], &buffer, buffer.count)
        if count > 0, received.count < Self.outputLimit { received += buffer[..<count] }
        if endOfPatience != nil || count > 0 && Self.namesError(received.suffix(count + 16)) {
            endOfPatience = .now + Self.patienceAfterError
        }
        if count == 0 || count < 0 && errno != EINTR { Self.close(&output[0]) }
    }

    /// One with a line and a column, which no quoted source is likely to look like.
    private static func namesError(_ text: ArraySlice<UInt8>) -> Bool {
        text.ranges(of: ": error: ".utf8).contains {
            text[..<$0.lowerBound].last.map { (0x30...0x39).contains($0) } == true
        }
    }

    private func reap(options: Int32) {
        var result: Int32 = 0
        while status == nil {
            let reaped = waitpid(process, &result, options)
            if reaped == 0 { return }
            if reaped > 0 || errno != EINTR { status = result }
        }
    }

    private func cannotStart(_ code: Int32) -> BuildError {
        BuildError(.environment, "cannot start the \(name): \(String(cString: strerror(code)))")
    }

    private static func close(_ descriptor: inout Int32) {
        if descriptor >= 0 { Glibc.close(descriptor) }
        descriptor = -1
    }
}
