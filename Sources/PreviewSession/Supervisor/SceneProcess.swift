import Confinement
import Foundation
import SceneCompiler
import Support
import Synchronization

/// The front's end of one scene process. Requests are answered in order, and none of them ever blocks the caller.
@MainActor
package final class SceneProcess {
    package typealias Answer = (reply: SceneReply, attachment: Data)

    /// The argument that makes the executable a scene process.
    package static let argument: String = "--scene-process"

    /// The program to start. A test runner, which is not that program, names it here.
    package static var executable: URL = Installation.executable

    private static let damage = "the scene process sent a damaged message"

    var onMessage: (SceneMessage, Data) -> Void = { _, _ in }
    /// Told when a request has gone unanswered for `patience` seconds, and again if the answer comes after all.
    var onResponsiveness: (_ isResponding: Bool) -> Void = { _ in }
    /// Told once, when the process ends of its own accord. Unanswered requests then fail.
    var onDeath: (Incident) -> Void = { _ in }

    /// Told when `refusals` has grown.
    var onRefusal: () -> Void = {}
    var onOutput: ([PrintedLine]) -> Void = { _ in }

    let pixels: Descriptor
    private(set) var isResponding = true

    private let child: ChildProcess
    private let refused = Refusals()
    private let sender: Sender
    private let patience: Double
    private let watchdog = DispatchSource.makeTimerSource(queue: .main)
    private var readers: [Reader] = []
    private var stream = MessageStream<SceneMessage>()
    private var errorOutput = ErrorOutput()
    private var lastTrace: SignalRecord?
    private var unanswered: [(Result<Answer, SceneFailure>) -> Void] = []
    private var waitingSince: ContinuousClock.Instant?
    private var hasEnded = false

    init(_ launch: SceneLaunch, patience: Double) throws(SceneFailure) {
        let (ours, theirs) = try Descriptor.socketPair()
        let (errors, traces) = (try Descriptor.pipe(), try Descriptor.pipe())
        let warden = try Descriptor.socketPair()
        (sender, pixels, self.patience) = (Sender(ours), try Descriptor.anonymousMemory(), patience)
        child = try ChildProcess(
            executable: Self.executable, arguments: [Self.argument] + launch.arguments,
            environment: launch.mode.environment,
            descriptors: [
                STDOUT_FILENO: errors.writing, STDERR_FILENO: errors.writing,
                Descriptor.Inherited.messages.rawValue: theirs,
                Descriptor.Inherited.pixels.rawValue: pixels, Descriptor.Inherited.traces.rawValue: traces.writing,
                Descriptor.Inherited.warden.rawValue: warden.1,
            ])
        Warden(of: launch.confinement, socket: warden.0.number) { [refused, weak self] name in
            if refused.add(name) { DispatchQueue.main.async { self?.onRefusal() } }
        }
        readers = [
            Reader(errors.reading) { [weak self] in self?.receive(errorOutput: $0) },
            Reader(traces.reading) { [weak self] in self?.receive(records: $0) },
            Reader(ours) { [weak self] in self?.receive(messages: $0) },
        ]
        watchdog.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.losePatience() } }
        watchdog.schedule(deadline: .distantFuture)
        watchdog.activate()
    }

    isolated deinit { watchdog.cancel() }

    /// What the sandbox has refused since the scene was last shown afresh.
    var refusals: [String] { refused.names }

    var residentBytes: Int { child.residentBytes ?? 0 }

    /// How long the oldest unanswered request has been worked on.
    var timeBusy: Duration { waitingSince.map { .now - $0 } ?? .zero }

    func send(
        _ request: SceneRequest, attachment: Data = Data(),
        completion: @escaping (Result<Answer, SceneFailure>) -> Void = { _ in }
    ) {
        guard !hasEnded else { return completion(.failure(.notRunning)) }
        guard let data = try? MessageStream.encode(request, attachment: attachment) else {
            return completion(.failure(SceneFailure("the request is too large for the scene process")))
        }
        if request.showsAfresh { refused.removeAll() }
        unanswered.append(completion)
        if unanswered.count == 1 { restartWatchdog() }
        sender.send(data)
    }

    var id: pid_t { child.identifier }

    /// Asks where the main thread is, without stopping it.
    func sample() async -> [UInt] {
        // Several times, since a stack cannot be unwound from inside one of the linker's stubs.
        var offsets: [UInt] = []
        for _ in 0..<4 {
            guard let sampled = await sampleOnce() else { break }
            offsets += sampled
        }
        return offsets
    }

    /// Nil if no answer comes, which on a busy machine can take seconds.
    private func sampleOnce() async -> [UInt]? {
        lastTrace = nil
        child.signalMainThread(SIGUSR1)
        for _ in 0..<400 where lastTrace == nil && !hasEnded { await Delay.sleep(for: .milliseconds(10)) }
        defer { lastTrace = nil }
        return lastTrace?.offsets
    }

    /// Ends the process without a report.
    /// - Parameter waits: Returns only once it has gone, as the front must before it exits.
    func stop(waits: Bool = false) {
        guard !hasEnded else { return }
        readers.first?.drain()
        finish()
        if waits { _ = child.end() } else { child.abandon() }
    }

    private func receive(messages data: Data?) {
        guard !hasEnded else { return }
        guard let data else { return die(because: nil) }
        stream.append(data)
        do {
            while !hasEnded, let (message, attachment) = try stream.next() {
                switch message {
                case .answer(let reply): complete(with: .success((reply, attachment)))
                case .refusal(let failure): complete(with: .failure(failure))
                case .stopping(let reason): die(because: reason)
                default: onMessage(message, attachment)
                }
            }
        } catch {
            die(because: Self.damage)
        }
    }

    private func complete(with result: Result<Answer, SceneFailure>) {
        guard !unanswered.isEmpty else { return die(because: Self.damage) }
        let completion = unanswered.removeFirst()
        restartWatchdog()
        setResponding(true)
        completion(result)
    }

    private func receive(errorOutput data: Data?) {
        if let data { show(errorOutput.receive(data)) }
    }

    private func receive(records data: Data?) {
        let data = data ?? Data()
        for start in stride(from: 0, through: data.count - SignalRecord.size, by: SignalRecord.size) {
            guard let record = data.dropFirst(start).prefix(SignalRecord.size).withUnsafeBytes(SignalRecord.init) else {
                continue
            }
            if record.kind != .busy {
                lastTrace = record
            } else if unanswered.isEmpty {
                // A timer or a task can spin with no request outstanding.
                send(.ping)
            }
        }
    }

    private func show(_ output: Data) {
        guard !output.isEmpty else { return }
        let isEnded = output.last == UInt8(ascii: "\n")
        let lines = output.dropLast(isEnded ? 1 : 0).split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false
        )
        .map { PrintedLine(String(decoding: $0, as: UTF8.self)[...]) }
        Terminal.errors.relay(Data((lines.map(\.text).joined(separator: "\n") + (isEnded ? "\n" : "")).utf8))
        onOutput(lines)
    }

    private func restartWatchdog() {
        waitingSince = unanswered.isEmpty ? nil : .now
        watchdog.schedule(deadline: unanswered.isEmpty ? .distantFuture : .now() + patience)
    }

    private func losePatience() {
        // If it is this process that was held up, the answer is already here.
        readers.last?.drain()
        if !hasEnded, timeBusy >= .seconds(patience * 0.99) { setResponding(false) }
    }

    private func setResponding(_ isResponding: Bool) {
        guard isResponding != self.isResponding else { return }
        self.isResponding = isResponding
        onResponsiveness(isResponding)
    }

    private func die(because reason: String?) {
        let ending = child.end()
        hasEnded = true
        for reader in readers.dropLast() { reader.drain() }
        let incident = Incident(
            cause: reason.map(Incident.Cause.described)
                ?? .ended(ending, errorOutput.trap, isOverflow: lastTrace?.kind == .stackOverflow),
            offsets: lastTrace?.offsets ?? [], refusals: refusals)
        if errorOutput.trap != nil { errorOutput = ErrorOutput() }
        onDeath(incident)
        finish()
    }

    private func finish() {
        hasEnded = true
        show(errorOutput.release())
        let abandoned = unanswered
        (unanswered, readers, waitingSince) = ([], [], nil)
        watchdog.cancel()
        for completion in abandoned { completion(.failure(.notRunning)) }
    }
}

private final class Refusals: Sendable {
    /// A scene that tries a whole tree of files is understood from the first few.
    private static let limit = 20

    private let seen = Mutex<Set<String>>([])

    var names: [String] { seen.withLock { $0.sorted() } }

    func add(_ name: String) -> Bool { seen.withLock { $0.count < Self.limit && $0.insert(name).inserted } }

    func removeAll() { seen.withLock { $0 = [] } }
}
