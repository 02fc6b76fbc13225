import AVFoundation
import FoundationAdditions
import GameKit
import HealthKit
import MapKit
import NaturalLanguage
import StoreKit
import SwiftUI
import TestSupport
import Testing
import Translation
import Vision
import WeatherKit

@MainActor
@Suite struct DeclaredServiceTests {
    @Test func aRequestFailsAndIsReported() throws {
        let stage = Stage { Color.clear }
        var failures = 0
        GKLocalPlayer.local.authenticateHandler = { failures += $1 == nil ? 0 : 1 }
        HKHealthStore().execute(
            HKStatisticsQuery(quantityType: HKQuantityType(.stepCount), quantitySamplePredicate: nil) {
                failures += $2 == nil ? 0 : 1
            })
        let request = VNRecognizeTextRequest { failures += $1 == nil ? 0 : 1 }
        #expect(throws: CocoaError.self) { try VNImageRequestHandler(data: Data()).perform([request]) }
        #expect(failures == 3 && request.results?.first?.topCandidates(1) == nil)
        #expect(
            NLLanguageRecognizer.dominantLanguage(for: "Hallo") == nil
                && AVAsset(url: URL(filePath: "/a")).metadata.isEmpty)
        #expect(
            Set(stage.reports.map(\.name)) == [
                "Game Center", "access to health data", "Vision's models", "Natural Language's models",
                "the contents of a medium",
            ])
    }

    @Test func thereIsNoWeather() async {
        let stage = Stage { Color.red }
        await #expect(throws: WeatherError.self) {
            try await stage.run {
                let (_, _) = try await WeatherService.shared.weather(for: CLLocation(), including: .current, .daily)
            }
        }
        #expect(stage.reports.map(\.name).contains("the weather"))
        #expect(WeatherCondition.partlyCloudy.description == "Partly Cloudy")
    }

    @Test func theSystemsSheetsAreReportedOnlyWhenShown() {
        func names(isShown: Bool) -> Set<String> {
            let stage = Stage {
                Text("A").translationPresentation(isPresented: .constant(isShown), text: "A")
                    .appStoreOverlay(isPresented: .constant(isShown)) { .init(appIdentifier: "1", position: .bottom) }
            }
            return Set(stage.reports.map(\.name))
        }
        #expect(names(isShown: false) == [] && names(isShown: true) == ["translation", "appStoreOverlay"])
    }

    @Test func tasksHearThatNothingIsBoughtOrTranslated() async throws {
        var heard: Set<String> = []
        let stage = Stage {
            Text("A").subscriptionStatusTask(for: "group") { heard.insert("\($0.value?.count ?? -1) statuses") }
                .currentEntitlementTask(for: "pro") { heard.insert($0.transaction == nil ? "free" : "pro") }
                .translationTask(.init()) { heard.insert((try? await $0.translate("A").targetText) ?? "untranslated") }
        }
        try await waitUntil("the three tasks") { !stage.texts.isEmpty && heard.count == 3 }
        #expect(heard == ["0 statuses", "free", "untranslated"])
    }

    @Test func aMapHidesTheTitlesThatItIsToldTo() {
        let stage = Stage {
            Map(position: .constant(.userLocation(fallback: .rect(.world)))) {
                Marker("Shown", coordinate: CLLocationCoordinate2D())
                Marker("Hidden", coordinate: CLLocationCoordinate2D()).annotationTitles(.hidden)
            }
        }
        #expect(stage.texts == ["Shown"])
    }

    @Test func valuesAreWorkedOut() throws {
        let pace = HKQuantity(unit: .mile().unitDivided(by: .hour()), doubleValue: 10)
        #expect(
            abs(pace.doubleValue(for: .meter().unitDivided(by: .second())) - 4.4704) < 1e-9
                && !pace.is(compatibleWith: .gram()))
        #expect((CMTime(value: 1, timescale: 2) + CMTime(value: 1, timescale: 4)).seconds == 0.75)
        let items = ["/a", "/b"].map { AVPlayerItem(url: URL(filePath: $0)) }
        let queue = AVQueuePlayer(items: items)
        queue.advanceToNextItem()
        #expect(queue.items() == [items[1]])
    }

    @Test func stringsAreSplitAndTransformed() {
        let (text, tokenizer) = ("Don't pay 3.50, ok?", NLTokenizer(unit: .word))
        tokenizer.string = text
        var words: [String?] = []
        text.enumerateSubstrings(in: text.startIndex..., options: .byWords) { word, _, _, _ in words.append(word) }
        #expect(
            words == ["Don't", "pay", "3.50", "ok"] && tokenizer.tokens(for: text.startIndex..<text.endIndex).count == 4
        )
        let name = NSMutableString(string: "é")
        #expect(CFStringTransform(name, nil, kCFStringTransformStripCombiningMarks, false) && name == "e")
    }

    @Test func aBookmarkFindsItsFile() throws {
        var isStale = true
        let data = try URL(filePath: #filePath).bookmarkData()
        #expect(try URL(resolvingBookmarkData: data, bookmarkDataIsStale: &isStale).path == #filePath && !isStale)
    }
}
