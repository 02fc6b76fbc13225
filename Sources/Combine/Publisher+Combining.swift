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

    public func prepend(_ other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        other.append(self)
    }

    public func drop(untilOutputFrom other: some Publisher) -> AnyPublisher<Output, Failure> {
        AnyPublisher { outlet in
            var isOpen = false
            other.feed(outlet, value: { _ in isOpen = true }, completion: { _ in })
            feed(outlet, value: { if isOpen { outlet.send($0) } }, completion: outlet.finish)
        }
    }

    public func makeConnectable() -> Publishers.MakeConnectable<Self> where Failure == Never {
        multicast(subject: PassthroughSubject())
    }

    public func multicast<S: Subject<Output, Failure>>(subject: S) -> Publishers.Multicast<Self, S> {
        Publishers.Multicast(upstream: self, subject: subject)
    }

    /// One upstream subscription, made for the first subscriber and ended with the last.
    public func share() -> AnyPublisher<Output, Failure> {
        multicast(subject: PassthroughSubject()).autoconnect().base
    }

}
