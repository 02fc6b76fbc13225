/// A module that holds here what Foundation has on iOS. It costs time to load, so only code that names a part gets it.
struct FoundationCompanion {
    let module: String
    /// Members start with a full stop, and argument labels with a colon.
    let names: Set<String>

    static let all: [FoundationCompanion] = [
        FoundationCompanion(
            module: "FoundationNetworking",
            names: [
                "URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLSessionConfiguration",
                "URLSessionTask",
                "URLSessionDataTask", "URLSessionDownloadTask", "URLSessionWebSocketTask", "URLSessionDelegate",
                "URLCache",
                "HTTPCookie", "HTTPCookieStorage", "URLProtocol", "URLCredential", "URLAuthenticationChallenge",
                "CachedURLResponse", ".dataTaskPublisher",
            ]),
        FoundationCompanion(module: "FoundationXML", names: ["XMLParser"]),
        FoundationCompanion(
            module: "FoundationAdditions",
            names: [
                "RelativeDateTimeFormatter", "DateComponentsFormatter", "ListFormatter", "MeasurementFormatter",
                "Measurement",
                ".measurement", "autoreleasepool", "NSPredicate", "NSSortDescriptor", "NSUbiquitousKeyValueStore",
                "NSHashTable", "NSDataDetector", ".documentType", "objc_sync_enter", "objc_sync_exit",
                "mach_absolute_time",
                "sysctlbyname", "_SYS_NAMELEN", "CFStringTransform", ".byWords", "ValueTransformer",
                "NSValueTransformerName", "NSSecureUnarchiveFromDataTransformer", ".bookmarkData",
                ":resolvingBookmarkData",
            ]),
    ]
}
