import SwiftUI

/// No language is installed. Reported as "translation".
public final class TranslationSession: Sendable {
    public struct Configuration: Equatable {
        public var source: Locale.Language?
        public var target: Locale.Language?
        public private(set) var version: Int = 0

        public init(source: Locale.Language? = nil, target: Locale.Language? = nil) {
            (self.source, self.target) = (source, target)
        }

        public mutating func invalidate() { version += 1 }
    }

    public struct Response: Sendable {
        public let sourceText: String
        public let targetText: String
    }

    public func translate(_ string: String) async throws -> Response { throw failure }
    public func prepareTranslation() async throws { throw failure }

    private var failure: any Error {
        Fidelity.ignore("translation", lasts: true)
        return CocoaError(.featureUnsupported)
    }
}

extension View {
    /// Reported as "translation".
    public func translationPresentation(
        isPresented: Binding<Bool>, text: String, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
        arrowEdge: Edge = .top, replacementAction: ((String) -> Void)? = nil
    ) -> some View {
        ignoring("translation", if: isPresented.wrappedValue)
    }

    public func translationTask(
        _ configuration: TranslationSession.Configuration?,
        action: @escaping @MainActor (TranslationSession) async -> Void
    ) -> some View {
        task(id: configuration) { if configuration != nil { await action(TranslationSession()) } }
    }
}
