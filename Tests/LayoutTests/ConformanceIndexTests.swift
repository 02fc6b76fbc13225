import TestSupport
import Testing

@testable import SwiftUICore

@MainActor
struct ConformanceIndexTests {
    private struct Plain {}
    private struct Own: Equatable {}
    private enum Inherited: Hashable { case one }

    @Test func onlyWhatNoCastCouldSucceedForIsRuledOut() {
        let index = ConformanceIndex(of: (any Equatable).self)
        let kept: [Any.Type] = [Own.self, Inherited.self, Int.self, CGRect.self, Date.self, [Own].self, Plain?.self]
        for type in kept { #expect(index.candidate(type) == type, "\(type)") }
        for type in [Plain.self, (() -> Void).self, (Int, Int).self, ViewHost.self] as [Any.Type] {
            #expect(index.candidate(type) == nil, "\(type)")
        }
    }

    @Test func aConformanceMayBeAddedToAnotherLibrarysType() {
        let index = ConformanceIndex(of: (any Animatable).self)
        #expect(index.candidate(CGPoint.self) != nil && index.candidate(String.self) == nil)
    }
}
