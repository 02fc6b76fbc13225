/// What the system's modules have on iOS alone, and no module of ours can declare. It is compiled with the code that
/// needs it.
struct Addition {
    /// Those that show a need for it.
    let names: [String]
    let imports: [String]
    let declarations: [String]

    /// The simulated network is neither constrained nor expensive, so those settings change nothing.
    static let all = [
        Addition(
            names: ["dataTaskPublisher", "DataTaskPublisher"], imports: [OfflineLoading.module, "Combine"],
            declarations: [
                """
                extension URLSession {
                    typealias Publisher = AnyPublisher<(data: Data, response: URLResponse), URLError>
                    typealias DataTaskPublisher = Publisher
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
            ]),
        Addition(
            names: [
                "URLCache", "allowsConstrainedNetworkAccess", "allowsExpensiveNetworkAccess",
                "prefersIncrementalDelivery",
            ],
            imports: [OfflineLoading.module],
            declarations: [
                """
                extension URLCache {
                    convenience init(memoryCapacity: Int, diskCapacity: Int, directory: URL? = nil) {
                        self.init(memoryCapacity: memoryCapacity, diskCapacity: diskCapacity, diskPath: directory?.path)
                    }
                    convenience init(memoryCapacity: Int, diskCapacity: Int, diskPath: String) {
                        let folder = URL(filePath: diskPath, relativeTo: URL(filePath: NSHomeDirectory() + "/Library/Caches/"))
                        self.init(memoryCapacity: memoryCapacity, diskCapacity: diskCapacity, directory: folder)
                    }
                }
                """,
                """
                extension URLRequest {
                    var allowsConstrainedNetworkAccess: Bool { get { true } set {} }
                    var allowsExpensiveNetworkAccess: Bool { get { true } set {} }
                }
                """,
                "extension URLSessionTask { var prefersIncrementalDelivery: Bool { get { true } set {} } }",
            ]),
        // The app never leaves the foreground, and the network never comes or goes.
        Addition(
            names: [
                "waitsForConnectivity", "isDiscretionary", "sessionSendsLaunchEvents", "allowsConstrainedNetworkAccess",
                "allowsExpensiveNetworkAccess",
            ],
            imports: [OfflineLoading.module],
            declarations: [
                """
                extension URLSessionConfiguration {
                    var waitsForConnectivity: Bool { get { false } set {} }
                    var isDiscretionary: Bool { get { false } set {} }
                    var sessionSendsLaunchEvents: Bool { get { false } set {} }
                    var allowsConstrainedNetworkAccess: Bool { get { true } set {} }
                    var allowsExpensiveNetworkAccess: Bool { get { true } set {} }
                    static func background(withIdentifier identifier: String) -> URLSessionConfiguration { .default }
                }
                """
            ]),
        sessionWitnesses,
        // On iOS a package is linked into the program, where it looks for its own symbols.
        Addition(
            names: ["pthread_mutexattr_settype"], imports: ["Glibc"],
            declarations: [
                """
                func pthread_mutexattr_settype(_ attributes: UnsafeMutablePointer<pthread_mutexattr_t>, _ kind: Int) -> Int32 {
                    Glibc.pthread_mutexattr_settype(attributes, Int32(kind))
                }
                """
            ]),
        Addition(
            names: ["dlclose"], imports: ["Glibc"],
            declarations: [
                "func dlclose(_ handle: UnsafeMutableRawPointer?) -> Int32 { handle.map(Glibc.dlclose) ?? -1 }",
                """
                func dlsym(_ handle: UnsafeMutableRawPointer?, _ name: UnsafePointer<CChar>) -> UnsafeMutableRawPointer! {
                    Glibc.dlsym(handle, name) ?? Glibc.dlsym(nil, name)
                }
                """,
            ]),
    ]

    /// Linux has these only with a further parameter, so they could not meet a protocol's requirements.
    static let sessionWitnesses = Addition(
        names: ["data(from:)"], imports: [OfflineLoading.module],
        declarations: [
            """
            extension URLSession {
                @_disfavoredOverload func data(for request: URLRequest) async throws -> (Data, URLResponse) { try await data(for: request, delegate: nil) }
                @_disfavoredOverload func data(from url: URL) async throws -> (Data, URLResponse) { try await data(from: url, delegate: nil) }
            }
            """
        ])

    /// It is written for a file that sees Foundation.
    /// - Parameter seen: The modules that the file sees already.
    func source(access: String, seeing seen: Set<String> = []) -> String {
        imports.filter { !seen.contains($0) }.map { "import \($0)\n" }.joined()
            + declarations.map { "nonisolated \(access) \($0)\n" }.joined()
    }
}
