import SwiftUI
import TestSupport
import Testing

@MainActor
@Suite struct UIKitSettingTests {
    @Test func aVisualFormatPlacesViews() {
        let (outer, a, b) = (UIView(), UIView(), UIView())
        for view in [a, b] {
            view.translatesAutoresizingMaskIntoConstraints = false
            outer.addSubview(view)
        }
        for (format, options) in [
            ("H:|-[a(w)]-[b(>=10,<=500@750)]-(20)-|", [.alignAllTop, .alignAllBottom]),
            ("V:|-5-[a(40)]", [] as NSLayoutConstraint.FormatOptions),
        ] {
            outer.addConstraints(
                NSLayoutConstraint.constraints(
                    withVisualFormat: format, options: options, metrics: ["w": 100], views: ["a": a, "b": b]))
        }
        withExtendedLifetime(Stage(hosting: outer)) {
            #expect([a.place, b.place] == [[8, 5, 100, 40], [116, 5, 264, 40]])
        }
    }

    @Test(arguments: ["", "|", "H:[a", "[c]", "[a]-", "[a(x)]", "[a]|[a]", "[a(1@2000)]", "-[a]"])
    func aMalformedVisualFormatIsRefused(_ format: String) {
        let (outer, inner) = (UIView(), UIView())
        outer.addSubview(inner)
        #expect(VisualFormat.constraints(format, options: [], metrics: [:], views: ["a": inner]) == nil)
    }

    @Test func additionalInsetsReachTheViewsInside() {
        let (controller, inner) = (UIViewController(), UIView(frame: CGRect(x: 0, y: 30, width: 50, height: 100)))
        controller.view.addSubview(inner)
        controller.additionalSafeAreaInsets.top = 25
        let stage = Stage(
            hosting: controller.view, .bare(insets: EdgeInsets(top: 20, leading: 0, bottom: 0, trailing: 0)))
        #expect([controller.view.safeAreaInsets.top, inner.safeAreaInsets.top] == [45, 15] && stage.reports.isEmpty)
    }

    @Test func observersHearOfChangesUntilTheyAreLetGo() {
        let scroller = UIScrollView()
        var heard: [CGFloat?] = []
        var observation: NSKeyValueObservation? = scroller.observe(\.contentOffset, options: [.old, .new]) {
            _, change in heard += [change.oldValue?.y, change.newValue?.y]
        }
        let subscription = scroller.publisher(for: \.alpha).sink { heard.append($0) }
        (scroller.contentOffset.y, scroller.alpha) = (7, 0.5)
        withExtendedLifetime(observation) {}
        observation = nil
        subscription.cancel()
        (scroller.contentOffset.y, scroller.alpha) = (9, 0.1)
        #expect(heard == [1, 0, 7, 0.5])
    }

    @Test func theKeyboardsFrameIsAlsoAValue() {
        let frame = CGRect(x: 1, y: 2, width: 3, height: 4)
        let (plain, boxed, number): (Any, Any, Any) = (frame, NSValue(cgRect: frame), NSNumber(value: 1))
        #expect((plain as? NSValue)?.cgRectValue == frame && boxed as? CGRect == frame && !(number is CGRect))
    }

    @Test func aSecondWindowLiesOverTheSceneAndCanLetTouchesThrough() throws {
        final class Passing: UIWindow {
            override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
        }
        var taps = 0
        let stage = Stage { Button("Under") { taps += 1 } }
        let (window, toast) = (
            Passing(frame: CGRect(x: 0, y: 0, width: 400, height: 800)),
            UIHostingController(
                rootView: Color(uiColor: .red).frame(height: 50).frame(maxHeight: .infinity, alignment: .top))
        )
        toast.view.backgroundColor = .clear
        window.rootViewController = toast
        #expect(try stage.color(x: 200, y: 20) == 0xFFFFFF)
        window.makeKeyAndVisible()
        stage.settle()
        try stage.tap("Under")
        #expect(try stage.color(x: 200, y: 20) == 0xFF0000 && taps == 1)
        window.isHidden = true
        UIApplication.shared.keyWindow?.overrideUserInterfaceStyle = .dark
        stage.settle()
        #expect(try stage.color(x: 200, y: 20) == 0)
    }

    @Test func aToolbarShowsOverTheKeyboardWhileItsFieldIsEdited() throws {
        let (field, bar) = (UITextField(), UIToolbar())
        bar.items = [
            .flexibleSpace(),
            UIBarButtonItem(primaryAction: UIAction(title: "Finish") { _ in field.resignFirstResponder() }),
        ]
        field.inputAccessoryView = bar
        let stage = Stage(hosting: field, .device())
        #expect(!stage.texts.contains("Finish"))
        field.becomeFirstResponder()
        stage.wait(1)
        try stage.tap("Finish")
        #expect(!field.isFirstResponder && stage.reports.isEmpty)
    }

    @Test func settingsThatChangeNothingAreNotReported() {
        let stage = Stage { Color.clear }
        UITextView.appearance().backgroundColor = .clear
        UITabBar.appearance().isTranslucent = true
        UINavigationBar.appearance().shadowImage = UIImage()
        UINavigationBar.appearance().setBackgroundImage(UIImage(), for: .default)
        let look = UINavigationBar.appearance().standardAppearance.copy()
        #expect(
            UITextView().backgroundColor == .clear && look.shadowColor == nil && !look.isFrosted
                && stage.reports.isEmpty)
        UITabBar.appearance().isTranslucent = false
        #expect(stage.reports.map(\.name) == ["UITabBar.isTranslucent"])
    }

    @Test func theWayBackTakesItsPictureFromTheAppearance() throws {
        let stage = Stage(hosting: UIView(), .device())
        let picture = UIGraphicsImageRenderer(size: CGSize(width: 30, height: 30)).image { context in
            UIColor.red.setFill()
            context.fill(CGRect(x: 0, y: 0, width: 30, height: 30))
        }
        stage.reload {
            let _ = UINavigationBar.appearance().standardAppearance.setBackIndicatorImage(
                picture.withRenderingMode(.alwaysOriginal), transitionMaskImage: nil)
            NavigationStack(path: .constant([1])) {
                Text("Root").navigationDestination(for: Int.self) { _ in Text("Page") }
            }
        }
        stage.settle()
        #expect(try stage.color(x: 22, y: 76) == 0xFF0000)
        #expect(stage.reports == [])
    }

    @Test func aPageControlDrawsItsOwnIndicators() {
        let pages = UIPageControl()
        pages.numberOfPages = 2
        let stage = Stage(hosting: pages)
        let dotted = pages.intrinsicContentSize.width
        pages.setIndicatorImage(
            UIImage(systemName: "book.fill", withConfiguration: UIImage.SymbolConfiguration(pointSize: 22)), forPage: 1)
        #expect(pages.intrinsicContentSize.width > dotted + 10 && stage.reports.isEmpty)
    }

    @Test func aReversedPathCutsAHole() {
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 30, height: 30))
        path.append(UIBezierPath(ovalIn: CGRect(x: 10, y: 10, width: 10, height: 10)).reversing())
        #expect(path.contains(CGPoint(x: 5, y: 5)) && !path.contains(CGPoint(x: 15, y: 15)))
    }

    @Test func aFontSurvivesItsArchive() throws {
        let font = UIFont.monospacedSystemFont(ofSize: 13, weight: .bold)
        #expect(
            try NSKeyedUnarchiver.unarchivedObject(
                ofClass: UIFont.self,
                from: NSKeyedArchiver.archivedData(withRootObject: font, requiringSecureCoding: false)) == font)
    }
}
