// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder of the toolchain's own SwiftSyntax, which spares us an outside package.
let hostLibraries: String = {
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["swiftc", "-print-target-info"]
    process.standardOutput = output
    guard (try? process.run()) != nil,
        let data = try? output.fileHandleForReading.readToEnd(),
        let info = try? JSONSerialization.jsonObject(with: data) as? [String: Any],
        let resources = (info["paths"] as? [String: Any])?["runtimeResourcePath"] as? String
    else { fatalError("`swiftc -print-target-info` failed: put the toolchain's bin folder on PATH") }
    return resources + "/host"
}()

let syntaxModules: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]

let syntaxLibraries: [LinkerSetting] = [
    .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

/// A scene's library finds SwiftUI in the executable that loads it.
let exportedSymbols: [LinkerSetting] = [.unsafeFlags(["-Xlinker", "--export-dynamic"])]

/// The view graph lives on the main thread, and these checks would dominate its hot loops.
let engineSettings: [SwiftSetting] = [
    .unsafeFlags(["-disable-dynamic-actor-isolation"]),
    .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)),
]

/// Swift Testing would take our CoreGraphics and UIKit for Apple's, and look for its additions to them.
let testSettings: [SwiftSetting] = syntaxModules + [.unsafeFlags(["-Xfrontend", "-disable-cross-import-overlays"])]

/// Apple's other frameworks, each with what it needs besides SwiftUI. Only a scene that uses one loads its module.
let frameworkNeeds: KeyValuePairs<String, [Target.Dependency]> = [
    "ActivityKit": [], "AppIntents": [], "AppTrackingTransparency": [], "AudioToolbox": [],
    "AuthenticationServices": [],
    "AVFoundation": ["AudioToolbox"], "AVKit": ["AVFoundation"], "BackgroundTasks": [], "Charts": [], "CloudKit": [],
    "CommonCrypto": ["CryptoKit"], "Contacts": [], "ContactsUI": ["Contacts"], "CoreBluetooth": [],
    "CoreData": ["FoundationAdditions"], "CoreHaptics": [],
    "CoreImage": [], "CoreLocation": [], "CoreLocationUI": ["CoreLocation"], "CoreMotion": [], "CoreSpotlight": [],
    "CryptoKit": [],
    "EventKit": [], "EventKitUI": ["EventKit"], "FoundationAdditions": [],
    "GameKit": [], "HealthKit": [], "ImageIO": [], "LinkPresentation": [], "LocalAuthentication": [],
    "MapKit": ["CoreLocation"], "MediaPlayer": [],
    "MessageUI": [], "MetricKit": ["OSLog"], "NaturalLanguage": ["FoundationAdditions"],
    "Network": [], "OSLog": [], "PDFKit": [], "PencilKit": [], "Photos": [], "PhotosUI": ["Photos"], "QuickLook": [],
    "SafariServices": [],
    "Security": [], "simd": [], "Speech": ["AVFoundation"], "StoreKit": [], "SwiftData": [], "TipKit": [],
    "Translation": [], "UserNotifications": [], "Vision": ["CoreImage", "ImageIO"],
    "WatchConnectivity": [], "WeatherKit": ["CoreLocation"], "WebKit": [],
    "WidgetKit": ["ActivityKit", "AppIntents"],
]
let frameworks: [Target.Dependency] = frameworkNeeds.map { .target(name: $0.key) }

func views(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, path: "Sources/SwiftUI/\(name)", swiftSettings: engineSettings)
}

func framework(_ name: String, _ dependencies: [Target.Dependency], _ settings: [SwiftSetting] = []) -> Target {
    .target(name: name, dependencies: dependencies, path: "Sources/Frameworks/\(name)", swiftSettings: settings)
}

func systemLibrary(_ name: String, pkgConfig: String? = nil, apt: [String] = []) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt(apt)])
}

func tests(_ name: String, _ dependencies: [Target.Dependency], exclude: [String] = [], linking: [LinkerSetting] = [])
    -> Target
{
    .testTarget(
        name: name, dependencies: dependencies + ["TestSupport"], exclude: exclude, swiftSettings: testSettings,
        linkerSettings: linking)
}

let package = Package(
    name: "swift-preview",
    products: [.executable(name: "swift-preview", targets: ["swift-preview"])],
    targets: [
        .executableTarget(
            name: "swift-preview", dependencies: ["Commands"] + frameworks, swiftSettings: syntaxModules,
            linkerSettings: exportedSymbols),
        .target(name: "Commands", dependencies: ["Previewer", "SceneRuntime"], swiftSettings: syntaxModules),
        .target(
            name: "Previewer", dependencies: ["X11Window", "PreviewSession", "Pixels", "SwiftUI"],
            swiftSettings: syntaxModules),
        .target(name: "X11Window", dependencies: ["CX11", "Support"]),
        .target(
            name: "PreviewSession", dependencies: ["SceneCompiler", "SceneProtocol", "CairoRenderer"],
            swiftSettings: syntaxModules),
        .target(name: "SceneRuntime", dependencies: ["SceneProtocol", "StateCarrying", "CairoRenderer"]),
        .target(name: "SceneProtocol", dependencies: ["Simulator", "Confinement"]),
        .target(
            name: "SceneCompiler", dependencies: ["Support", "Confinement", "SourceTables"],
            swiftSettings: syntaxModules,
            linkerSettings: syntaxLibraries),
        .target(name: "Confinement", dependencies: ["CLinux", "CSeccomp"]),
        .target(name: "Simulator", dependencies: ["Inspection", "Support", "SwiftUI"]),
        .target(
            name: "CairoRenderer",
            dependencies: ["Platform", "Pixels", "Support", "CCairo", "CText", "CMarkdown", "CColor"],
            swiftSettings: engineSettings),
        // Per-pixel loops, which are optimised in debug builds too.
        .target(name: "Pixels", swiftSettings: [.unsafeFlags(["-Ounchecked"])]),
        .target(name: "Support", dependencies: ["CLinux"]),

        .target(
            name: "Inspection", dependencies: ["SwiftUIScrolling", "SwiftUIControls"], swiftSettings: engineSettings),
        .target(name: "StateCarrying", dependencies: ["SwiftUINavigation"], swiftSettings: engineSettings),

        // What scenes import. None of these may depend on a C module.
        views("SwiftUI", ["SwiftUIPickers"]),
        views("SwiftUIPickers", ["SwiftUINavigation"]),
        views("SwiftUINavigation", ["SwiftUIPresentation", "SwiftUILists"]),
        views("SwiftUILists", ["SwiftUIControls", "SwiftUIScrolling"]),
        views("SwiftUIPresentation", ["SwiftUIControls", "SwiftUIScrolling", "SwiftUITextInput"]),
        views("SwiftUITextInput", ["SwiftUICore"]),
        views("SwiftUIControls", ["SwiftUICore"]),
        views("SwiftUIScrolling", ["SwiftUICore"]),
        views("SwiftUICore", ["LayoutEngine", "UIKit", "SourceTables"]),
        framework("UIKit", ["Combine"]),
        framework("Combine", ["Platform"]),
        .target(name: "Platform", dependencies: ["Drawing"]),
        .target(name: "LayoutEngine", dependencies: ["Drawing"], swiftSettings: engineSettings),
        .target(name: "Drawing", dependencies: ["CoreGraphics"], swiftSettings: engineSettings),
        framework("CoreGraphics", []),
        .target(name: "SourceTables"),

        systemLibrary("CLinux"),
        systemLibrary("CSeccomp", pkgConfig: "libseccomp", apt: ["libseccomp-dev"]),
        systemLibrary("CMarkdown", apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"]),
        systemLibrary("CColor", pkgConfig: "lcms2", apt: ["liblcms2-dev", "zlib1g-dev"]),
        systemLibrary("CX11", pkgConfig: "xext", apt: ["libx11-dev", "libxext-dev"]),
        systemLibrary("CCairo", pkgConfig: "cairo-ft", apt: ["libcairo2-dev", "libfreetype-dev"]),
        systemLibrary("CText", pkgConfig: "harfbuzz", apt: ["libharfbuzz-dev", "libfontconfig-dev"]),

        .executableTarget(
            name: "Benchmarks", dependencies: ["PreviewSession", "X11Window", "TestSupport"], path: "Benchmarks",
            swiftSettings: syntaxModules),
        .executableTarget(
            name: "APIAudit", path: "Tools/APIAudit", swiftSettings: syntaxModules, linkerSettings: syntaxLibraries),
        .target(
            name: "TestSupport", dependencies: ["SwiftUI", "Simulator", "StateCarrying", "CairoRenderer"],
            path: "Tests/TestSupport"),
        tests("LayoutTests", ["Simulator", "CairoRenderer"], exclude: ["Fixtures"]),
        tests("DrawingTests", ["Simulator", "CairoRenderer"]),
        tests("RendererTests", ["Simulator", "CairoRenderer"]),
        tests("ControlTests", ["Simulator", "CairoRenderer"]),
        tests("NavigationTests", ["Simulator", "CairoRenderer"]),
        tests("ModifierTests", frameworks),
        tests("AuditTests", ["APIAudit"]),
        tests("FrameworkTests", frameworks),
        tests("CompilerTests", ["SceneCompiler"], linking: exportedSymbols),
        tests("CommandTests", ["Commands"], exclude: ["Fixtures"]),
        tests("SetupTests", ["Commands"]),
        tests("FuzzTests", ["Commands"]),
        tests("WindowTests", ["Previewer", "SceneRuntime"]),
    ]
)
package.targets += frameworkNeeds.map {
    framework($0.key, $0.value + ["SwiftUI"], $0.key == "Charts" ? engineSettings : [])
}

// Optimising is most of a release build's time. Frames are spent in the targets that neither list names.
let unoptimized: Set<String> = Set(frameworkNeeds.map(\.key)).subtracting(["Charts"]).union([
    "swift-preview", "Commands", "Confinement", "SwiftUI", "SwiftUIControls", "SwiftUITextInput",
    "SwiftUIPresentation", "SwiftUINavigation", "SwiftUIPickers", "UIKit", "Combine",
])
let optimizedForSize: Set<String> = [
    "Support", "Simulator", "SceneCompiler", "Inspection", "StateCarrying", "Charts", "PreviewSession", "SceneProtocol",
    "SceneRuntime", "X11Window", "Previewer",
]
for target in package.targets where unoptimized.union(optimizedForSize).contains(target.name) {
    let level = unoptimized.contains(target.name) ? "-Onone" : "-Osize"
    target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags([level], .when(configuration: .release))]
}

// By default a generic type is made from its mangled name, and the runtime then searches every conformance in the
// process for each of its requirements. The compiler knows them, and those searches were a quarter of a launch.
let directMetadata: SwiftSetting = .unsafeFlags(
    ["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"], .when(configuration: .release))
for target in package.targets
where target.type == .regular && !frameworkNeeds.contains(where: { $0.key == target.name }) {
    target.swiftSettings = (target.swiftSettings ?? []) + [directMetadata]
}

// SwiftPM builds a target again only when a direct dependency changes. A type's size reaches further than that, and a
// target that kept the old one would corrupt memory, so each depends directly on all that it can see.
let directNeeds: [String: [String]] = Dictionary(
    uniqueKeysWithValues: package.targets.map { target in
        let names = target.dependencies.compactMap { dependency -> String? in
            switch dependency {
            case .targetItem(let name, _), .byNameItem(let name, _): name
            default: nil
            }
        }
        return (target.name, names)
    })
for target in package.targets where target.type != .system {
    var (all, pending): (Set<String>, [String]) = ([], directNeeds[target.name] ?? [])
    while let name = pending.popLast() { if all.insert(name).inserted { pending += directNeeds[name] ?? [] } }
    target.dependencies = all.sorted().map { .target(name: $0) }
}
