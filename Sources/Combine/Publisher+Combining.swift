extension Publisher {
    public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Failure>
    where P.Failure == Failure {
        AnyPublisher { outlet in
            let running = Guarded(1)
            func end(_ completion: Subscribers.Completion<Failure>) {
                let left = running.update { count in
                    count -= 1
                    return count
                }
                if case .finished = completion, left > 0 { return }
                outlet.finish(completion)
            }
            feed(
                outlet,
                value: { value in
                    running.update { $0 += 1 }
                    transform(value).feed(outlet, value: outlet.send, completion: end)
                }, completion: end)
        }
    }

    public func switchToLatest() -> AnyPublisher<Output.Output, Failure>
    where Output: Publisher, Output.Failure == Failure {
        Deferred {
            let superseded = PassthroughSubject<Void, Never>()
            return flatMap { inner in
                superseded.send()
                return inner.prefix(untilOutputFrom: superseded)
            }
        }.base
    }

    public func prefix(untilOutputFrom other: some Publisher) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            other.feed(outlet, value: { _ in outlet.finish(.finished) }, completion: { _ in })
            feed(outlet, value: outlet.send, completion: outlet.finish)
        }
    }

    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        Publishers.MergeMany(eraseToAnyPublisher(), other.eraseToAnyPublisher()).base
    }

    public func append(_ other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            feed(outlet, value: outlet.send) { completion in
                guard case .finished = completion else { return outlet.finish(completion) }
                other.feed(outlet, value: outlet.send, completion: outlet.finish)
            }
        }
    }

    public func append(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        append(elements.publisher.setFailureType(to: Failure.self))
    }

    public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        elements.publisher.setFailureType(to: Failure.self).append(self)
    }

    public func combineLatest<B>(_ other: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
        interleaved(with: other).relay((Output?.none, B?.none)) { latest, event, send in
            latest = (event.0 ?? latest.0, event.1 ?? latest.1)
            if let first = latest.0, let second = latest.1 { send((first, second)) }
        }
    }

    public func combineLatest<B, C>(
        _ second: some Publisher<B, Failure>, _ third: some Publisher<C, Failure>
    ) -> AnyPublisher<(Output, B, C), Failure> {
        combineLatest(second).combineLatest(third).map { ($0.0, $0.1, $1) }
    }

    public func combineLatest<B, C, D>(
        _ second: some Publisher<B, Failure>, _ third: some Publisher<C, Failure>, _ fourth: some Publisher<D, Failure>
    ) -> AnyPublisher<(Output, B, C, D), Failure> {
        combineLatest(second, third).combineLatest(fourth).map { ($0.0, $0.1, $0.2, $1) }
    }

    public func combineLatest<B, T>(_ other: some Publisher<B, Failure>, _ transform: @escaping (Output, B) -> T)
        -> AnyPublisher<T, Failure>
    {
        combineLatest(other).map(transform)
    }

    public func merge(with second: some Publisher<Output, Failure>, _ third: some Publisher<Output, Failure>)
        -> AnyPublisher<Output, Failure>
    {
        merge(with: second).merge(with: third)
    }

    public func zip<B, C>(_ second: some Publisher<B, Failure>, _ third: some Publisher<C, Failure>) -> AnyPublisher<
        (Output, B, C), Failure
    > {
        zip(second).zip(third).map { ($0.0, $0.1, $1) }
    }

    public func zip<B>(_ other: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
        AnyPublisher { outlet in
            var (firsts, seconds): ([Output], [B]) = ([], [])
            var hasEnded = (first: false, second: false)
            func advance(_ completion: Subscribers.Completion<Failure> = .finished, _ change: () -> Void) {
                guard case .finished = completion else { return outlet.finish(completion) }
                change()
                if !firsts.isEmpty && !seconds.isEmpty { outlet.send((firsts.removeFirst(), seconds.removeFirst())) }
                if (hasEnded.first && firsts.isEmpty) || (hasEnded.second && seconds.isEmpty) {
                    outlet.finish(.finished)
                }
            }
            feed(outlet, value: { value in advance { firsts.append(value) } }) { advance($0) { hasEnded.first = true } }
            other.feed(outlet, value: { value in advance { seconds.append(value) } }) {
                advance($0) { hasEnded.second = true }
            }
        }
    }

    /// One upstream subscription, made for the first subscriber and ended with the last.
    public func share() -> AnyPublisher<Output, Failure> {
        Publishers.Multicast(self).autoconnect().base
    }

    private func interleaved<B>(with other: some Publisher<B, Failure>) -> AnyPublisher<(Output?, B?), Failure> {
        map { (Optional.some($0), B?.none) }.merge(with: other.map { (Output?.none, Optional.some($0)) })
    }
}

extension Publishers {
    public struct MergeMany<Upstream: Publisher>: DerivedPublisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let base: AnyPublisher<Upstream.Output, Upstream.Failure>

        public init(_ upstream: some Sequence<Upstream>) {
            base = upstream.publisher.setFailureType(to: Upstream.Failure.self).flatMap { $0 }
        }

        public init(_ upstream: Upstream...) { self.init(upstream) }
    }

    public struct Merge<A: Publisher, B: Publisher>: DerivedPublisher
    where A.Output == B.Output, A.Failure == B.Failure {
        public typealias Output = A.Output
        public typealias Failure = A.Failure

        public let base: AnyPublisher<A.Output, A.Failure>

        public init(_ a: A, _ b: B) { base = a.merge(with: b) }
    }

    public struct Zip<A: Publisher, B: Publisher>: DerivedPublisher where A.Failure == B.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let base: AnyPublisher<(A.Output, B.Output), A.Failure>

        public init(_ a: A, _ b: B) { base = a.zip(b) }
    }

    public struct CombineLatest<A: Publisher, B: Publisher>: DerivedPublisher where A.Failure == B.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let base: AnyPublisher<(A.Output, B.Output), A.Failure>

        public init(_ a: A, _ b: B) { base = a.combineLatest(b) }
    }

    public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: DerivedPublisher
    where A.Failure == B.Failure, A.Failure == C.Failure {
        public typealias Output = (A.Output, B.Output, C.Output)
        public typealias Failure = A.Failure

        public let base: AnyPublisher<(A.Output, B.Output, C.Output), A.Failure>

        public init(_ a: A, _ b: B, _ c: C) { base = a.combineLatest(b, c) }
    }

    public struct CombineLatest4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: DerivedPublisher
    where A.Failure == B.Failure, A.Failure == C.Failure, A.Failure == D.Failure {
        public typealias Output = (A.Output, B.Output, C.Output, D.Output)
        public typealias Failure = A.Failure

        public let base: AnyPublisher<(A.Output, B.Output, C.Output, D.Output), A.Failure>

        public init(_ a: A, _ b: B, _ c: C, _ d: D) { base = a.combineLatest(b, c, d) }
    }
}
