/// One of Apple's frameworks that is here only in part. What it lacks is cut out, as if it were absent.
struct PartialFramework {
    let name: String
    /// How the names start that a file on iOS sees without an import of its own.
    let prefixes: [String]

    private init(_ name: String, _ prefixes: String...) { (self.name, self.prefixes) = (name, prefixes) }

    static let all: [PartialFramework] = [
        PartialFramework("ActivityKit"),
        PartialFramework("AppIntents"),
        PartialFramework("AppTrackingTransparency"),
        PartialFramework("AudioToolbox", "AudioServices"),
        PartialFramework("AuthenticationServices", "ASAuthorization", "ASWebAuthentication"),
        PartialFramework("AVFoundation", "AVAudio", "AVPlayer", "AVCapture", "AVSpeech", "AVAsset", "AVURL", "CMTime"),
        PartialFramework("AVKit"),
        PartialFramework("BackgroundTasks", "BGTask"),
        PartialFramework("CloudKit", "CKRecord", "CKContainer"),
        PartialFramework("CommonCrypto"),
        PartialFramework("Contacts", "CNContact"),
        PartialFramework(
            "CoreData", "NSManagedObject", "NSPersistent", "NSFetch", "FetchRequest", "SectionedFetchRequest",
            "FetchedResults", ".managedObjectContext"),
        PartialFramework("ContactsUI"),
        PartialFramework("CoreBluetooth", "CBCentral", "CBPeripheral"),
        PartialFramework("CoreHaptics", "CHHaptic"),
        PartialFramework("CoreImage", "CIImage", "CIContext", "CIFilter", "CIColor", "CIVector"),
        PartialFramework("CoreLocation", "CLLocation"),
        PartialFramework("CoreLocationUI"),
        PartialFramework("CoreMotion", "CMMotion", "CMPedometer"),
        PartialFramework("CoreSpotlight", "CSSearch"),
        PartialFramework("CryptoKit"),
        PartialFramework("EventKit", "EKEvent"),
        PartialFramework("EventKitUI"),
        PartialFramework("GameKit", "GKLocalPlayer"),
        PartialFramework("HealthKit", "HKHealth", "HKUnit", "HKQuantity"),
        PartialFramework("ImageIO", "CGImageSource", "CGImageProperty"),
        PartialFramework("LinkPresentation", "LPLink", "LPMetadata"),
        PartialFramework("LocalAuthentication", "LAContext"),
        PartialFramework("MapKit", "MKCoordinate", "MKMap"),
        PartialFramework("MediaPlayer"),
        PartialFramework("MessageUI"),
        PartialFramework("MetricKit"),
        PartialFramework("NaturalLanguage", "NLLanguage", "NLTag", "NLToken"),
        PartialFramework("Network", "NWPath"),
        PartialFramework("PDFKit"),
        PartialFramework("PencilKit", "PKCanvas", "PKDrawing"),
        PartialFramework("Photos", "PHPhoto", "PHAsset"),
        PartialFramework("PhotosUI"),
        PartialFramework("QuickLook", ".quickLookPreview"),
        PartialFramework("SafariServices"),
        PartialFramework("Security", "kSec", "SecItem", "SecRandom", "OSStatus", "errSec", "kCFBoolean"),
        PartialFramework("simd", "simd_"),
        PartialFramework("Speech", "SFSpeech"),
        PartialFramework("StoreKit", "SKProduct", "SKPayment", "SKStoreReview"),
        PartialFramework("TipKit", ".popoverTip"),
        PartialFramework("Translation"),
        PartialFramework(
            "UserNotifications", "UNUser", "UNNotification", "UNMutable", "UNTime", "UNCalendar", "UNAuthorization"),
        PartialFramework("Vision", "VNRe", "VNImage"),
        PartialFramework("WatchConnectivity", "WCSession"),
        PartialFramework("WeatherKit"),
        PartialFramework("WebKit"),
        PartialFramework("WidgetKit"),
    ]

    static let names: Set<String> = Set(all.map(\.name))

    /// Those that any of the names are from.
    static func providing(_ references: some Sequence<String>) -> Set<String> {
        Set(
            references.flatMap { name in
                (byInitials[String(name.prefix(3))] ?? []).filter { name.hasPrefix($0.prefix) }.map(\.framework)
            })
    }

    private static let byInitials: [String: [(prefix: String, framework: String)]] = Dictionary(
        grouping: all.flatMap { framework in framework.prefixes.map { (prefix: $0, framework: framework.name) } }
    ) { String($0.prefix.prefix(3)) }
}
