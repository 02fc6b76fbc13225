/// Publishes nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    func connect() -> any Cancellable
}

extension ConnectablePublisher {
    public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publishers {
    /// Stays connected while it has subscribers.
    public final class Autoconnect<Upstream: ConnectablePublisher>: DerivedPublisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        private var subscriberCount: Int = 0
        private var connection: (any Cancellable)?

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public var base: AnyPublisher<Upstream.Output, Upstream.Failure> {
            AnyPublisher { [self] outlet in
                upstream.feed(outlet, value: outlet.send, completion: outlet.finish)
                subscriberCount += 1
                if subscriberCount == 1 { connection = upstream.connect() }
                outlet.onClose { [self] in
                    subscriberCount -= 1
                    if subscriberCount == 0 { connection?.cancel() }
                }
            }
        }
    }

    struct Multicast<Upstream: Publisher>: ConnectablePublisher, DerivedPublisher {
        typealias Output = Upstream.Output
        typealias Failure = Upstream.Failure

        private let upstream: Upstream
        private let subject: PassthroughSubject<Upstream.Output, Upstream.Failure> = PassthroughSubject()

        init(_ upstream: Upstream) {
            self.upstream = upstream
        }

        var base: AnyPublisher<Upstream.Output, Upstream.Failure> { subject.eraseToAnyPublisher() }

        func connect() -> any Cancellable { upstream.subscribe(subject) }
    }
}
