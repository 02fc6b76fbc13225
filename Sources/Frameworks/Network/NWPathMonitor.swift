import SwiftUI

public struct NWInterface: Hashable, Sendable {
    public let type: InterfaceType
    public let name: String
    public enum InterfaceType: Sendable { case other, wifi, cellular, wiredEthernet, loopback }
}

/// As in the simulator, the device is on Wi-Fi. What the sandbox refuses is reported when it is tried.
public struct NWPath: Equatable, Sendable {
    public enum Status: Sendable { case satisfied, unsatisfied, requiresConnection }

    public var status: Status { .satisfied }
    public var availableInterfaces: [NWInterface] { [NWInterface(type: .wifi, name: "en0")] }
    public var isExpensive: Bool { false }
    public var isConstrained: Bool { false }

    public func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool { type == .wifi }
}

/// `requiredInterfaceType` has no effect: there is one path.
public final class NWPathMonitor: AsyncSequence, @unchecked Sendable {
    public let currentPath: NWPath = NWPath()
    public var pathUpdateHandler: (@Sendable (NWPath) -> Void)?

    public init(requiredInterfaceType: NWInterface.InterfaceType? = nil) {}

    public func start(queue: DispatchQueue) { queue.async { [self] in pathUpdateHandler?(currentPath) } }
    public func makeAsyncIterator() -> AsyncStream<NWPath>.Iterator {
        AsyncStream { [currentPath] in $0.yield(currentPath) }.makeAsyncIterator()
    }

    public func cancel() { pathUpdateHandler = nil }
}
