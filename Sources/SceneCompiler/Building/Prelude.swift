/// What a generated file starts with, so that it sees what a file on iOS would.
struct Prelude {
    /// SwiftUI re-exports these. Its own `Bundle.main` shadows Foundation's only while they are reached through it.
    private static let reexported: Set<String> = ["Foundation", "UIKit", "Combine", "CoreGraphics"]

    /// Linux keeps these apart from Foundation, in a module that costs time to load.
    private static let networkingNames: Set<String> = [
        "URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLSessionConfiguration", "URLSessionTask",
        "URLSessionDataTask", "URLSessionDownloadTask", "URLSessionWebSocketTask", "URLSessionDelegate", "URLCache",
        "HTTPCookie", "HTTPCookieStorage", "URLProtocol", "URLCredential", "CachedURLResponse", ".dataTaskPublisher",
    ]

    /// `SystemServices` has a part of each. They stay unknown as imports, so that the rest of them is cut out.
    private static let partialFrameworks: Set<String> = ["CoreLocation", "MapKit", "PhotosUI", "Security", "WidgetKit"]

    /// What it has that a file on iOS sees through other imports.
    private static let serviceNames: Set<String> = [
        "RelativeDateTimeFormatter", "DateComponentsFormatter", "ListFormatter", "MeasurementFormatter", "Measurement",
        ".measurement", "autoreleasepool", "CLLocation", "CLLocationCoordinate2D", "CLLocationManager",
        "CLLocationDegrees",
        "MKCoordinateRegion", "kSecClass", "kSecClassGenericPassword", "kSecAttrAccount", "kSecValueData", "OSStatus",
        "errSecSuccess", "errSecItemNotFound",
        "CFString", "CFDictionary",
    ]

    /// Combine cannot declare this, since it does not import the networking module.
    private static let dataTaskPublisher = """
        fileprivate extension URLSession {
            typealias Publisher = AnyPublisher<(data: Data, response: URLResponse), URLError>
            func dataTaskPublisher(for url: URL) -> Publisher { dataTaskPublisher(for: URLRequest(url: url)) }
            func dataTaskPublisher(for request: URLRequest) -> Publisher {
                Deferred {
                    Future<Publisher.Output, URLError> { finish in
                        self.dataTask(with: request) { data, response, error in
                            let failure = error as? URLError ?? URLError(.unknown)
                            finish(response.map { .success((data ?? Data(), $0)) } ?? .failure(failure))
                        }.resume()
                    }
                }.eraseToAnyPublisher()
            }
        }

        """

    let modules: Set<String>
    let text: String

    init(imports: Set<String>, parts: [Declaration.Part], importable: Set<String>) {
        func mentions(_ names: Set<String>) -> Bool { parts.contains { !$0.references.isDisjoint(with: names) } }
        var wanted = imports.union(["SwiftUI"])
        if wanted.contains("os") { wanted.insert("OSLog") }
        // On iOS an extension is in sight wherever any file of the module imports it.
        if mentions(["PersistentModel", ".modelContainer", ".modelContext"]) { wanted.insert("SwiftData") }
        if !imports.isDisjoint(with: Self.partialFrameworks) || mentions(Self.serviceNames) {
            wanted.insert("SystemServices")
        }
        if mentions(Self.networkingNames) { wanted.insert("FoundationNetworking") }
        if mentions(["XMLParser"]) { wanted.insert("FoundationXML") }
        modules = wanted.intersection(importable).subtracting(Self.reexported)
        text =
            modules.sorted().map { "import \($0)\n" }.joined()
            + (mentions([".dataTaskPublisher"]) ? Self.dataTaskPublisher : "")
    }
}
