/// Where work runs.
public protocol Scheduler {
    func schedule(_ action: @escaping () -> Void)
}

public enum SchedulerTime {
    public struct Stride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Hashable, Sendable {
        public let timeInterval: TimeInterval

        public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }

        public init(floatLiteral value: Double) { timeInterval = value }

        public init(integerLiteral value: Int) { timeInterval = Double(value) }

        public static func seconds(_ count: Double) -> Stride { Stride(count) }

        public static func seconds(_ count: Int) -> Stride { Stride(Double(count)) }

        public static func milliseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e3) }

        public static func microseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e6) }

        public static func nanoseconds(_ count: Int) -> Stride { Stride(Double(count) / 1e9) }
    }
}

extension Scheduler {
    public typealias SchedulerTimeType = SchedulerTime

    fileprivate func schedule(after delay: SchedulerTime.Stride, _ action: @escaping () -> Void) {
        _ = TimerSource.schedule(delay.timeInterval) { schedule(action) }
    }
}

public struct ImmediateScheduler: Scheduler, Sendable {
    public static let shared: ImmediateScheduler = ImmediateScheduler()

    public func schedule(_ action: @escaping () -> Void) { action() }
}

extension DispatchQueue: Scheduler {
    public func schedule(_ action: @escaping () -> Void) { async(execute: DispatchWorkItem(block: action)) }
}

extension RunLoop: Scheduler {
    public func schedule(_ action: @escaping () -> Void) {
        nonisolated(unsafe) let action = action
        if self === RunLoop.main { DispatchQueue.main.schedule(action) } else { perform { action() } }
    }
}

extension OperationQueue: Scheduler {
    public func schedule(_ action: @escaping () -> Void) {
        nonisolated(unsafe) let action = action
        addOperation { action() }
    }
}

extension Publisher {
    public func receive(on scheduler: some Scheduler, options: Never? = nil) -> AnyPublisher<Output, Failure> {
        deliver(by: scheduler.schedule)
    }

    public func subscribe(on scheduler: some Scheduler, options: Never? = nil) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in scheduler.schedule { feed(outlet, value: outlet.send, completion: outlet.finish) } }
    }

    public func delay(
        for interval: SchedulerTime.Stride, tolerance: SchedulerTime.Stride? = nil, scheduler: some Scheduler
    ) -> AnyPublisher<Output, Failure> {
        deliver { scheduler.schedule(after: interval, $0) }
    }

    public func debounce(for dueTime: SchedulerTime.Stride, scheduler: some Scheduler, options: Never? = nil)
        -> AnyPublisher<Output, Failure>
    {
        AnyPublisher { outlet in
            var newest = 0
            feed(
                outlet,
                value: { value in
                    newest += 1
                    scheduler.schedule(after: dueTime) { [own = newest] in if own == newest { outlet.send(value) } }
                }, completion: outlet.finish)
        }
    }

    public func throttle(
        for interval: SchedulerTime.Stride, scheduler: some Scheduler, latest: Bool
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            var held: Output?
            var isResting = false
            func release() {
                isResting = held != nil
                guard let value = held.take() else { return }
                scheduler.schedule(after: interval, release)
                outlet.send(value)
            }
            feed(
                outlet,
                value: { value in
                    if latest || held == nil { held = .some(value) }
                    if !isResting { release() }
                },
                completion: { completion in
                    release()
                    outlet.finish(completion)
                })
        }
    }

    public func timeout(
        _ interval: SchedulerTime.Stride, scheduler: some Scheduler, customError: (() -> Failure)? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            var count = 0
            func wait() {
                scheduler.schedule(after: interval) { [seen = count] in
                    if seen == count { outlet.finish(customError.map { .failure($0()) } ?? .finished) }
                }
            }
            wait()
            feed(
                outlet,
                value: { value in
                    count += 1
                    wait()
                    outlet.send(value)
                }, completion: outlet.finish)
        }
    }

    private func deliver(by run: @escaping (@escaping () -> Void) -> Void) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            feed(outlet, value: { value in run { outlet.send(value) } }) { completion in
                run { outlet.finish(completion) }
            }
        }
    }
}
