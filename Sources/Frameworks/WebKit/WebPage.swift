import SwiftUI

/// It keeps the address that it is given, and loads nothing.
@MainActor
public final class WebPage: Observable {
    /// Its settings have no effect: no page is loaded.
    public struct Configuration {
        public var applicationNameForUserAgent: String?
        public var websiteDataStore: WKWebsiteDataStore = .default()

        public init() {}
    }

    public let title: String = ""
    public let isLoading: Bool = false
    public let estimatedProgress: Double = 0
    public let themeColor: Color? = nil
    /// It has no effect: no page is loaded.
    public var customUserAgent: String?
    private var address: URL?
    private let registrar = ObservationRegistrar()

    /// `configuration` has no effect: no page is loaded.
    public init(configuration: Configuration = Configuration()) {}

    public var url: URL? {
        registrar.access(self, keyPath: \.url)
        return address
    }

    public func load(_ url: URL?) {
        Fidelity.ignore("loading a WebPage")
        registrar.withMutation(of: self, keyPath: \.url) { address = url }
    }

    /// It takes a `URLRequest`, whose module is slow to load.
    @_disfavoredOverload
    public func load(_ request: some CustomReflectable) { load(request.customMirror.descendant("url") as? URL) }

    /// `html` is reported as "loading a WebPage".
    public func load(html: String, baseURL: URL? = URL(string: "about:blank")) { load(baseURL) }

    /// `fromOrigin` is reported as "loading a WebPage".
    public func reload(fromOrigin: Bool = false) { load(address) }

    public func stopLoading() {}
}

extension WebView {
    public init(_ page: WebPage) { self.init(url: page.url) }
}
