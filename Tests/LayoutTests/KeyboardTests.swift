import TestSupport
import Testing

@MainActor
struct KeyboardTests {
    @Test(
        arguments: [("iphone-se", 667, 0, 260), ("iphone-16", 852, 34, 336)] as [(String, CGFloat, CGFloat, CGFloat)])
    func bottomInsetIsTheLargerAndNeverTheSum(device: String, height: CGFloat, home: CGFloat, keyboard: CGFloat) {
        let stage = Stage(.device(device)) { Color.blue.named("a") }
        stage.screen.pictureScale = 1
        stage.screen.setKeyboard(isUp: true)
        var seen: Set<CGFloat> = []
        for _ in 0..<130 {
            let frame = stage.frame("a")
            #expect(frame[1] + frame[3] == height - max(home, stage.screen.keyboardHeight))
            seen.insert(stage.screen.keyboardHeight)
            stage.wait(0.004)
        }
        #expect(stage.screen.keyboardHeight == keyboard)
        #expect(seen.count > 50 && !stage.screen.isAnimating)
    }

    @Test func aLiveSlideWantsFramesOnlyUntilItsLastPixel() {
        let screen = Stage(.device()) { Color.blue }.screen
        screen.pictureScale = 1
        screen.setKeyboard(isUp: true)
        let start = screen.time
        while screen.isAnimating {
            _ = screen.displayList()
            let height = screen.keyboardHeight
            screen.advance(to: screen.time + 0.004)
            #expect(screen.isOutOfDate == (screen.keyboardHeight != height))
        }
        #expect(screen.keyboardHeight == 336 && screen.time - start < KeyboardSlide.duration)
    }

    @Test func slideFollowsTheCurveOfIOS() {
        var slide = KeyboardSlide(at: 0, look: OSVersion.iOS18.look)
        slide.move(to: 1000, at: 0)
        let heights = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5].map { slide.height(at: $0).rounded() }
        #expect(heights == [232, 545, 758, 879, 942, 973, 994, 1000])
    }

    @Test func regionsDecideWhatIsIgnored() {
        let stage = Stage(.device(keyboard: true)) {
            ZStack {
                Color.red.named("all").ignoresSafeArea(.all)
                Color.red.named("old").edgesIgnoringSafeArea(.all)
                Color.red.named("container").ignoresSafeArea(.container)
                Color.red.named("keyboard").ignoresSafeArea(.keyboard)
            }
        }
        #expect(stage.frame("all") == [0, 0, 393, 852])
        #expect(stage.frame("old") == [0, 0, 393, 852])
        #expect(stage.frame("container") == [0, 0, 393, 516])
        #expect(stage.frame("keyboard") == [0, 59, 393, 759])
    }

    @Test func aViewThatIgnoresTheKeyboardNeverMovesDuringTheSlide() {
        let stage = Stage(.device()) { Color.red.named("a").ignoresSafeArea(.keyboard) }
        stage.screen.setKeyboard(isUp: true)
        for _ in 0..<40 {
            stage.wait(0.005)
            #expect(stage.frame("a") == [0, 59, 393, 759])
        }
    }

    @Test func aSmallCentredFieldRisesWhateverItIgnores() throws {
        for regions in [SafeAreaRegions(), .keyboard] {
            let stage = Stage(.device()) { TextField("", text: .constant("")).named("field").ignoresSafeArea(regions) }
            let before = stage.frame("field")[1]
            try stage.tap("field")
            stage.settle()
            #expect(abs(before - stage.frame("field")[1] - 151) < 0.001)
        }
    }

    @Test func tallContentOverflowsAtBothEnds() {
        #expect(Stage(.device(keyboard: true)) { box(201, 601).named("a") }.frame("a") == [96, -13, 201, 601])
    }

    @Test func aBottomBarStaysOnTheKeyboardsEdge() {
        let stage = Stage(.device()) { Color.red.safeAreaInset(edge: .bottom) { box(nil, 50).named("bar") } }
        for isUp in [true, false] {
            stage.screen.setKeyboard(isUp: isUp)
            while stage.screen.isAnimating {
                stage.wait(1.0 / 60)
                #expect(abs(stage.frame("bar")[1] + 50 - (852 - max(34, stage.screen.keyboardHeight))) < 0.001)
            }
        }
    }

    @Test func drawnKeysType() throws {
        let text = StateCell("")
        let stage = Stage(.device()) { TextField("", text: text.binding).named("field") }
        try stage.tap("field")
        stage.settle()
        // Q, w, 123, 1, space, delete.
        for (x, y) in [(20, 590), (59, 590), (50, 752), (20, 590), (196, 752), (370, 698)] {
            stage.tap(at: CGPoint(x: x, y: y))
        }
        #expect(text.value == "Qw1")
        #expect(try stage.color(x: 196, y: 800) == 0xD1D4DA)
    }

    @Test func guidesShowEachBand() {
        let stage = Stage(.device(keyboard: true)) { Color.red.safeAreaInset(edge: .top, spacing: 0) { box(nil, 44) } }
        let labels = GuideBand.all(of: stage.screen).map(\.label)
        #expect(labels == ["container 59", "container 34", "keyboard 336 (302 + 34)", "bar 44"])
    }
}
