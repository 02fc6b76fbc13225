import SwiftUI
import TestSupport
import Testing

@MainActor
struct AppearanceTests {
    /// The proxies are set while the scene is made, as a view's initialiser does.
    private func stage(setting proxies: () -> Void, @ViewBuilder _ scene: () -> some View) -> Stage {
        Reported.reset()
        return Stage.phone {
            let _ = proxies()
            scene()
        }
    }

    @Test func aNavigationBarTakesItsColourAndItsTitleFont() throws {
        let stage = stage {
            let look = UINavigationBarAppearance()
            look.configureWithOpaqueBackground()
            look.backgroundColor = .blue
            look.largeTitleTextAttributes = [.font: UIFont.systemFont(ofSize: 20), .foregroundColor: UIColor.white]
            UINavigationBar.appearance().scrollEdgeAppearance = look
        } _: {
            NavigationStack { Text("Page").navigationTitle("Title") }
        }
        #expect(
            try [stage.color(x: 300, y: 5), stage.color(x: 300, y: 140), stage.color(x: 300, y: 160)] == [
                0x0000FF, 0x0000FF, 0xFFFFFF,
            ])
        #expect(try [stage.place(of: "Title").height].isNear([24]))
        #expect(Reported.approximations == [])
    }

    @Test func aTabBarTakesItsBackgroundAndReportsTheRest() throws {
        let stage = stage {
            UITabBar.appearance().backgroundColor = .red
            UITabBar.appearance().standardAppearance.backgroundImage = UIImage(systemName: "star")
        } _: {
            TabView { Text("Page").tabItem { Text("Tab") } }
        }
        #expect(
            try [stage.color(x: 5, y: 760), stage.color(x: 5, y: 780), stage.color(x: 5, y: 850)] == [
                0xFFFFFF, 0xFF0000, 0xFF0000,
            ])
        #expect(Reported.approximations == ["UIBarAppearance.backgroundImage"])
    }

    @Test(arguments: [(UserInterfaceSizeClass.compact, 30.0), (.regular, 20.0)])
    func aShortTabBarTakesTheItemAppearanceOfItsWidth(width: UserInterfaceSizeClass, fontSize: CGFloat) throws {
        let stage = stage {
            let look = UITabBar.appearance().standardAppearance
            look.inlineLayoutAppearance.selected.titleTextAttributes = [.font: UIFont.systemFont(ofSize: 20)]
            look.compactInlineLayoutAppearance.selected.titleTextAttributes = [.font: UIFont.systemFont(ofSize: 30)]
        } _: {
            TabView { Text("Tab").font(.system(size: fontSize)).tabItem { Text("Bar") } }
                .environment(\.horizontalSizeClass, width).environment(\.verticalSizeClass, .compact)
        }
        #expect(try stage.place(of: "Bar").height == stage.place(of: "Tab").height)
        #expect(Reported.approximations == [])
    }

    @Test func settingsForSomeContainersOnlyAreReported() {
        _ = stage {
            UIScrollView.appearance(whenContainedInInstancesOf: [UIView.self]).bounces = false
            UITabBar.appearance(whenContainedInInstancesOf: [UIView.self]).isHidden = true
            UINavigationBar.appearance(whenContainedInInstancesOf: [UIView.self]).barTintColor = .red
        } _: {
            Text("Page")
        }
        let types = ["UINavigationBar", "UIScrollView", "UITabBar"]
        #expect(Reported.approximations.sorted() == types.map { $0 + ".appearance(whenContainedInInstancesOf:)" })
    }

    @Test func aSegmentedControlTakesItsThumbColour() throws {
        let stage = stage {
            UISegmentedControl.appearance().selectedSegmentTintColor = .green
        } _: {
            Picker("", selection: .constant(0)) { ForEach(0..<2) { Text(verbatim: "\($0)") } }.pickerStyle(.segmented)
        }
        #expect(try stage.color(x: 20, y: stage.place(of: "1").midY) == 0x00FF00)
    }

    @Test func englishWordsAreReportedInAnotherLanguage() {
        Reported.reset()
        var configuration = ScreenConfiguration.device()
        configuration.locale = "de_DE"
        #expect(Stage(configuration) { EditButton() }.texts == ["Edit"])
        #expect(Reported.approximations == [#""Edit" in the screen's language"#])
    }
}
