import SwiftUI
import TestSupport
import Testing

/// The look of iOS 26. The figures are OpenUIKit's and swiftui-web's measurements of the simulator.
@MainActor
@Suite struct GlassTests {
    private func phone(
        _ os: OSVersion = .iOS26, isDark: Bool = false, keyboard: Bool = false, @ViewBuilder _ scene: () -> some View
    ) -> Stage {
        var configuration = ScreenConfiguration.device(keyboard: keyboard, os: os)
        configuration.isDark = isDark
        let stage = Stage(configuration, scene)
        stage.settle()
        return stage
    }

    private func isNear(_ color: UInt32, _ expected: UInt32) -> Bool {
        [0, 8, 16].allSatisfy { abs(Int(color >> $0 & 255) - Int(expected >> $0 & 255)) <= 2 }
    }

    @Test(
        arguments: [
            (Color.red, 0xFF383C, 0xFF4245), (.orange, 0xFF8D28, 0xFF9230), (.blue, 0x0088FF, 0x0091FF),
            (.indigo, 0x6155F5, 0x6D7CFF), (.purple, 0xCB30E0, 0xDB34F2), (.teal, 0x00C3D0, 0x00D2E0),
            (.brown, 0xAC7F5E, 0xB78A66),
        ] as [(Color, UInt32, UInt32)])
    func systemColors(color: Color, light: UInt32, dark: UInt32) throws {
        #expect(try phone { color }.color(x: 200, y: 400) == light)
        #expect(try phone(isDark: true) { color }.color(x: 200, y: 400) == dark)
    }

    @Test func smallGlassAndWhatIsOnItFollowTheirBackdrop() throws {
        func colors(over ground: Color) throws -> [UInt32] {
            let mark = Color.primary.frame(width: 10, height: 10)
            let stage = phone {
                NavigationStack {
                    ground.ignoresSafeArea().overlay { mark.frame(width: 100, height: 44).glassEffect() }
                        .toolbar { ToolbarItem { mark.accessibilityIdentifier("item") } }
                }
            }
            let (item, middle) = (
                stage.frame("item"), try #require(stage.views.last { $0.type.contains("glassEffect") }).frame
            )
            let found = try [(item[0] + 5, item[1] + 5), (middle.midX, middle.midY), (middle.midX - 20, middle.midY)]
                .map(stage.color)
            #expect(!stage.screen.isAnimating)
            return found
        }
        #expect(try colors(over: .black) == [0xFFFFFF, 0xFFFFFF, 0x181818])
        #expect(try colors(over: .white) == [0, 0, 0xFBFBFB])
    }

    @Test(
        arguments: [(Color.red, 0xFFC9CC), (.green, 0xA2FFBD), (.white, 0xFDFDFD), (.black, 0xDCDCDC)]
            as [(Color, UInt32)])
    func theGlassOfABar(backdrop: Color, expected: UInt32) throws {
        let color = try phone {
            backdrop.overlay { Color.clear.frame(width: 200, height: 100).onGlass(.bar, in: Capsule()) }
        }.color(x: 196, y: 438)
        #expect(isNear(color, expected), "\(String(color, radix: 16))")
    }

    @Test(
        arguments: [
            (Color.white, false, 0xFBFBFB), (.black, false, 0xAFAFAF), (.white, true, 0x5B5B5B),
            (.black, true, 0x181818),
        ] as [(Color, Bool, UInt32)])
    func regularGlass(backdrop: Color, isDark: Bool, expected: UInt32) throws {
        let color = try phone(isDark: isDark) {
            backdrop.overlay { Color.clear.frame(width: 200, height: 100).glassEffect() }
        }.color(x: 196, y: 438)
        #expect(isNear(color, expected), "\(String(color, radix: 16))")
    }

    @Test func aContainerJoinsShapesThatAreNearEachOther() throws {
        func middle(gap: CGFloat) throws -> UInt32 {
            try phone {
                Color.black.overlay {
                    GlassEffectContainer(spacing: 40) {
                        HStack(spacing: gap) {
                            ForEach(0..<2) { _ in Color.clear.frame(width: 80, height: 80).glassEffect() }
                        }
                    }
                }
            }.color(x: 196.5, y: 438)
        }
        #expect(try middle(gap: 8) > 0x808080 && middle(gap: 80) < 0x101010)
    }

    @Test func barsTakeTheirRoomFromTheSafeArea() {
        #expect(
            phone { NavigationStack { SafeFill().navigationTitle("A").navigationBarTitleDisplayMode(.inline) } }.span(
                "safe") == [113, 818])
        #expect(phone { NavigationStack { SafeFill().navigationTitle("A") } }.span("safe") == [165, 818])
        #expect(phone { TabView { SafeFill().tabItem { Text("A") } } }.span("safe") == [59, 769])
        #expect(
            phone { NavigationStack { SafeFill().navigationTitle("A").searchable(text: .constant("")) } }.span("safe")
                == [165, 776])
    }

    @Test func rowsAreTallerAndShrinkWithTheTypeSize() throws {
        #expect(try phone { List { Text("Row") } }.row("Row").height == 52)
        #expect(
            try [phone { List { Text("Row") }.dynamicTypeSize(.medium) }.row("Row").height].isNear(
                [51.33], within: 0.01))
        #expect(try phone(.iOS18) { List { Text("Row") } }.row("Row").height == 44)
    }

    @Test func aSubtitleAndAnOverflowMenu() {
        let stage = phone {
            NavigationStack {
                SafeFill().navigationTitle("Title").navigationSubtitle("Under").toolbarOverflowMenu {
                    Button("Spare") {}
                }
                .toolbar {
                    ToolbarItem { Button("Keep") {} }.visibilityPriority(.high).sharedBackgroundVisibility(.hidden)
                }
            }
        }
        #expect(stage.texts.contains("Under") && stage.texts.contains("Keep") && !stage.texts.contains("Spare"))
        stage.press(x: 355, y: 81)
        #expect(stage.texts.contains("Spare"))
    }

    @Test func theEdgeEffectFadesWhatPassesUnderABar() throws {
        func top(_ page: some View) throws -> UInt32 {
            let stage = phone { NavigationStack { page.navigationTitle("A").navigationBarTitleDisplayMode(.inline) } }
            stage.scroll(by: 300)
            return try stage.color(x: 60, y: 70)
        }
        let page = ScrollView { Color.black.frame(height: 3000) }
        let (soft, hard) = (try top(page), try top(page.scrollEdgeEffectStyle(.hard, for: .top)))
        #expect(try top(page.scrollEdgeEffectHidden()) == 0 && soft > 0x606060 && hard > soft)
    }

    @Test func aBackgroundIsExtendedIntoTheSafeArea() throws {
        #expect(try phone { Color.black.backgroundExtensionEffect() }.color(x: 60, y: 20) == 0)
    }

    @Test func aUnionFillsTheGapBetweenItsShapes() throws {
        let space = Namespace().wrappedValue
        let stage = phone {
            Color.black.overlay {
                GlassEffectContainer(spacing: 0) {
                    HStack(spacing: 80) {
                        ForEach(0..<2) {
                            Color.clear.frame(width: 80, height: 80).glassEffect().glassEffectID($0, in: space)
                                .glassEffectTransition(.matchedGeometry).glassEffectUnion(id: 0, namespace: space)
                        }
                    }
                }
            }
        }
        #expect(try stage.color(x: 196.5, y: 438) > 0x808080)
    }

    @Test func aShapeFollowsItsContainersCorners() throws {
        let stage = phone {
            ConcentricRectangle().fill(.black).padding(10).frame(width: 200, height: 200).containerShape(
                .rect(cornerRadius: 60))
        }
        #expect(try stage.color(x: 110, y: 352) == 0xFFFFFF && stage.color(x: 196, y: 352) == 0)
    }

    @Test func aLabelsIconGetsTheRoomThatIsAskedFor() throws {
        let stage = phone {
            Label("Star", systemImage: "star").labelReservedIconWidth(40).labelIconToTitleSpacing(3).named("label")
        }
        #expect(try [stage.place(of: "Star").minX - stage.frame("label")[0]].isNear([43]))
    }

    @Test func aSliderCanHideItsThumb() throws {
        func middle(_ visibility: Visibility) throws -> UInt32 {
            try phone { Color.black.overlay { Slider(value: .constant(0.5)).sliderThumbVisibility(visibility) } }.color(
                x: 196, y: 431)
        }
        #expect(try middle(.hidden) == 0 && middle(.automatic) == 0xFFFFFF)
    }

    @Test func choosingTheSearchTabCanStartTheSearch() throws {
        let stage = phone {
            TabView {
                Tab("A", systemImage: "star") { Text("First") }
                Tab(role: .search) { NavigationStack { Text("Found") }.searchable(text: .constant("")) }
            }
            .tabViewSearchActivation(.searchTabSelection)
        }
        stage.press(x: 340, y: 800)
        #expect(stage.texts.contains("Found") && stage.screen.host.environment.isKeyboardVisible)
    }

    @Test func rowsAreReorderedByTheirHandles() throws {
        let log = Log()
        let stage = phone(.iOS27) {
            List { ForEach(["a", "b", "c"], id: \.self) { Text($0) }.reorderable() }
                .reorderContainer(for: String.self, itemID: \.self) { log($0.sources.joined()) }
                .environment(\.editMode, .constant(.active))
        }
        let row = try stage.row("a")
        stage.swipe(from: CGPoint(x: row.maxX - 26, y: row.midY), by: CGSize(width: 0, height: 110))
        #expect(log.entries == ["a"])
    }

    @Test func aSectionSetsItsOwnMargins() throws {
        let stage = phone {
            List {
                Section { Text("First") }.listSectionMargins(.horizontal, 0).listSectionMargins(.vertical, 5)
                Section { Text("Second") }.listSectionMargins([.top, .leading], 40)
                Section { Text("Third") }
            }
        }
        let rows = try ["First", "Second", "Third"].flatMap { try stage.row($0).edges }
        #expect(rows.isNear([0, 64, 393, 116, 40, 161, 377, 213, 16, 248, 377, 300]), "\(rows)")
    }

    @Test func aLineHeightIsTheDistanceBetweenBaselines() {
        let heights = [AttributedString.LineHeight.exact(points: 30), .multiple(factor: 2), .leading(increase: 1)].map {
            height in
            phone { Text("a\nb\nc").font(.system(size: 20)).lineHeight(height).named("text") }.frame("text")[3]
        }
        #expect(heights == [90, 120, 63])
    }

    @Test func theStatusBarIsHiddenAsAToolbar() {
        func isHidden(_ visibility: Visibility) -> Bool {
            phone(.iOS27) { Text("Page").toolbarVisibility(visibility, for: .statusBar) }.screen.host.statusBarStyle
                .isHidden
        }
        #expect(isHidden(.hidden) && !isHidden(.visible))
    }

    @Test func aTitleWithABindingIsRenamedFromItsMenu() throws {
        let stage = phone {
            WithState("Draft") { name in
                NavigationStack {
                    Text(verbatim: "Is \(name.wrappedValue)").navigationTitle(name).navigationBarTitleDisplayMode(
                        .inline)
                }
            }
        }
        try stage.press("Draft")
        try stage.press("Rename")
        for event in [InputEvent.text("s"), .key(.return, shift: false)] { stage.screen.send(event) }
        stage.settle()
        #expect(stage.texts.contains("Is Drafts") && stage.texts.contains("Drafts") && stage.reports.isEmpty)
    }

    /// A fork of iamcgn/swiftui-web, on iOS 27.
    @Test func theCalendarsWeeksFollowItsWidth() throws {
        let stage = phone(.iOS27) {
            DatePicker(
                "Day", selection: .constant(Date(timeIntervalSince1970: 1_742_040_000)), displayedComponents: .date
            )
            .datePickerStyle(.graphical).named("calendar").padding(16)
        }
        let (top, day) = (stage.frame("calendar")[1], try stage.place(of: "15"))
        let found = [
            stage.frame("calendar")[3], try stage.place(of: "March 2025").midY - top,
            try stage.place(of: "MON").midY - top,
        ]
        #expect(found.isNear([353.3, 34.7, 77.4], within: 0.5), "\(found)")
        #expect(try stage.color(x: day.midX, y: day.midY - 16) == 0)
    }

    @Test func aBarTakesRoomAndAFlexibleButtonFillsIt() {
        let stage = phone {
            SafeFill().safeAreaBar(edge: .bottom, spacing: 0) {
                Button("Go") {}.buttonStyle(.glass).buttonSizing(.flexible).named("go")
            }
        }
        #expect(stage.frame("go")[2] == 393 && stage.span("safe")[1] == stage.span("go")[0])
    }
}
