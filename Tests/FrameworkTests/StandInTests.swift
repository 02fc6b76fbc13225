import AVKit
import AuthenticationServices
import FoundationAdditions
import MapKit
import StoreKit
import SwiftUI
import TestSupport
import Testing
import TipKit
import UserNotifications
import WidgetKit

@MainActor
@Suite struct StandInTests {
    @Test(arguments: [
        ("name ==[c] 'ADA' AND age > 30", true), ("NOT (age BETWEEN {30, 40}) OR name BEGINSWITH 'B'", false),
        ("ANY tags == 'b' && tags.@count = 2", true),
        ("name LIKE 'A?a*'", true), ("name MATCHES '[a-z]+'", false), ("age IN {35, 36}", true),
        ("absent != nil", false), ("NONE tags CONTAINS 'a'", false),
    ])
    func aPredicateReadsItsFormat(format: String, holds: Bool) {
        #expect(
            NSPredicate(format: format).evaluate(
                with: ["name": "Ada", "age": 36, "tags": ["a", "b"]] as [String: Any]) == holds)
    }

    @Test func nobodyHasASubscription() async throws {
        #expect(try await Product.SubscriptionInfo.status(for: "group").isEmpty)
        #expect(await Storefront.current == nil)
        let units: [Product.SubscriptionPeriod.Unit] = [.year, .day, .month, .week]
        #expect(units.sorted().map(\.localizedDescription) == ["Day", "Week", "Month", "Year"])
    }

    @Test func aPredicateTakesArgumentsAndNamesWhatItCannotRead() {
        #expect(NSPredicate(format: "SELF MATCHES %@", #"\w+@\w+\.\w+"#).evaluate(with: "ada@example.com"))
        #expect(NSPredicate(format: "%K >= %d", "age", 36).evaluate(with: ["age": 36]))
        let stage = Stage { Color.red.onAppear { _ = NSPredicate(format: "SUBQUERY(a, $b, 1)") } }
        #expect(stage.reports.map(\.name) == [#"the predicate "SUBQUERY(a, $b, 1)""#])
    }

    @Test func aMapPlacesItsAnnotationsAndSaysThatItHasNoTiles() {
        let center = CLLocationCoordinate2D(latitude: 0, longitude: 10)
        let region = MKCoordinateRegion(center: center, span: MKCoordinateSpan(latitudeDelta: 1, longitudeDelta: 2))
        let stage = Stage {
            Map(initialPosition: .region(region)) {
                Annotation("East", coordinate: CLLocationCoordinate2D(latitude: 0, longitude: 10.5)) {
                    Color.red.frame(width: 10, height: 10).named("dot")
                }
            }
            .mapControls { MapCompass() }
        }
        #expect(stage.frame("dot") == [295, 395, 10, 10])
        #expect(Set(stage.reports.map(\.name)) == ["the tiles of a map", "mapControls"])
    }

    @Test func aPlayerKeepsItsFrameAndItsOverlay() {
        let stage = Stage { VideoPlayer(player: nil) { Text("Live") }.frame(height: 200).named("player") }
        #expect(
            stage.frame("player") == [0, 300, 400, 200] && stage.texts == ["Live"]
                && stage.reports.map(\.name) == ["the picture of a video"])
    }

    private struct Hint: Tip {
        static let opened: Event = Event(id: "opened")

        var title: Text { Text("Hint") }
        var rules: [Rule] { Tips.Rule(Self.opened) { !$0.donations.isEmpty } }
    }

    @Test(arguments: [true, false])
    func aTipShowsOnceItsRulesHoldAndUntilItIsClosed(isInline: Bool) throws {
        let stage = Stage { if isInline { TipView(Hint()) } else { Color.red.frame(height: 10).popoverTip(Hint()) } }
        func shows(after change: () -> Void) -> Bool {
            stage.screen.host.enter(change)
            stage.settle()
            return stage.texts.contains("Hint")
        }
        #expect(
            [
                shows { try? Tips.configure() }, shows { Hint.opened.sendDonation() },
                shows { Hint().invalidate(reason: .tipClosed) },
            ] == [false, true, false])
    }

    @Test func aGroupShowsOneTipInItsStyle() throws {
        struct Plain: Tip { var title: Text { Text("Plain") } }
        let stage = Stage {
            TipView(Plain()).frame(maxHeight: .infinity, alignment: .top).tipBackground(Color(uiColor: .red))
                .tipCornerRadius(0)
        }
        stage.screen.host.enter { try? Tips.configure() }
        stage.settle()
        let groups = [TipGroup.Priority.ordered, .firstAvailable].map { priority in
            TipGroup(priority) {
                Hint()
                Plain()
            }
        }
        #expect(stage.screen.host.enter { groups.map { $0.currentTip.map { $0 is Plain } } } == [nil, true])
        #expect(try stage.color(x: 0.5, y: 0.5) == 0xFF0000)
    }

    @Test func applesButtonIsAControlToo() throws {
        let button = ASAuthorizationAppleIDButton(type: .continue, style: .black)
        var taps = 0
        button.addAction(UIAction { _ in taps += 1 }, for: .touchUpInside)
        let stage = Stage(hosting: button)
        try stage.tap("Continue with Apple")
        #expect(try stage.color(x: 20, y: 20) == 0 && taps == 1)
    }

    @Test func nothingIsGranted() async throws {
        let asking = Stage { Color.red }
        let isGranted = try await asking.run {
            try await UNUserNotificationCenter.current().requestAuthorization(options: .alert)
        }
        #expect(!isGranted && asking.reports.map(\.name).contains("the request for permission to notify"))
        #expect(AVCaptureDevice.default(for: .video) == nil)
        let failed = Box(false)
        let stage = Stage {
            SignInWithAppleButton { _ in
            } onCompletion: {
                failed.value = (try? $0.get()) == nil
            }.signInWithAppleButtonStyle(.whiteOutline).frame(height: 44)
                .manageSubscriptionsSheet(isPresented: .constant(true)).offerCodeRedemption(
                    isPresented: .constant(true)
                ).activityBackgroundTint(.red).refundRequestSheet(for: 1, isPresented: .constant(true))
        }
        stage.tap(at: CGPoint(x: 200, y: 400))
        #expect(
            failed.value
                && Set(stage.reports.map(\.name)) == [
                    "signing in", "manageSubscriptionsSheet", "offerCodeRedemption", "refundRequestSheet",
                ])
    }
}
