import Charts
import PhotosUI
import SwiftUI
import TestSupport
import Testing

@MainActor
struct ReportedModifierTests {
    @Test func eachIsReportedByItsName() {
        let (text, space, shader) = (Text("a"), Namespace().wrappedValue, ShaderLibrary.wave())
        let cases: [(name: String, view: any View)] = [
            ("chartXAxisStyle", text.chartXAxisStyle { $0 }), ("chartYAxisStyle", text.chartYAxisStyle { $0 }),
            ("layoutDirectionBehavior", text.layoutDirectionBehavior(.mirrors)),
            ("colorEffect", text.colorEffect(shader)),
            ("distortionEffect", text.distortionEffect(shader, maxSampleOffset: .zero)),
            ("layerEffect", text.layerEffect(shader, maxSampleOffset: .zero)),
            ("defaultWheelPickerItemHeight", text.defaultWheelPickerItemHeight(40)),
            ("fileExporter", text.fileExporter(isPresented: .constant(true), item: "text") { _ in }),
            ("fileImporter", text.fileImporter(isPresented: .constant(true), allowedContentTypes: [.json]) { _ in }),
            ("fileMover", text.fileMover(isPresented: .constant(true), file: nil) { _ in }),
            ("findNavigator", text.findNavigator(isPresented: .constant(true))),
            ("glassEffect", text.glassEffect()),
            ("listSectionIndexVisibility", text.listSectionIndexVisibility(.visible)),
            ("navigationDocument", text.navigationDocument(URL(filePath: "/a"))),
            ("navigationTransition", text.navigationTransition(.zoom(sourceID: 1, in: space))),
            ("presentationContentInteraction", text.presentationContentInteraction(.resizes)),
            ("scrollIndicatorsFlash", text.scrollIndicatorsFlash(onAppear: true)),
            ("searchToolbarBehavior", text.searchToolbarBehavior(.minimize)),
            ("sectionIndexLabel", text.sectionIndexLabel("a")),
            ("symbolColorRenderingMode", text.symbolColorRenderingMode(.gradient)),
            ("symbolEffect", text.symbolEffect(.pulse)),
            ("symbolVariableValueMode", text.symbolVariableValueMode(.draw)),
            ("tabBarMinimizeBehavior", text.tabBarMinimizeBehavior(.onScrollDown)),
            ("tabViewBottomAccessory", text.tabViewBottomAccessory { text }),
            ("toolbarForegroundStyle", text.toolbarForegroundStyle(.red)),
            ("contentMarginsRemoved", text.contentMarginsRemoved()),
            ("presentationPlacement", text.presentationPlacement(.automatic)),
            ("searchSelection", text.searchSelection(.constant(nil))),
            ("toolbarMinimizationBehavior", text.toolbarMinimizationBehavior(.automatic)),
            ("toolbarMinimizationRestoration", text.toolbarMinimizationRestoration(.automatic)),
            ("toolbarMinimizationSafeAreaAdjustment", text.toolbarMinimizationSafeAreaAdjustment(.automatic)),
            ("writingDirection", text.writingDirection(strategy: .layoutBased)),
            ("drawingGroup", text.drawingGroup(opaque: true)),
            ("chartScrollTargetBehavior", text.chartScrollTargetBehavior(.valueAligned(unit: 1))),
            ("the photo picker", text.photosPicker(isPresented: .constant(true), selection: .constant(nil))),
        ]
        for (name, view) in cases {
            let names = stage(AnyView(view)).reports.map(\.name)
            #expect(names.contains { $0.hasPrefix(name) }, "\(name): \(names)")
        }
    }

    @Test func someAreReportedOnlyWhereTheyWouldShow() {
        let sized = Text("a").presentationSizing(.form)
        #expect(stage(sized).reports.isEmpty)
        #expect(stage(sized, on: .device("ipad-mini")).reports.map(\.name) == ["presentationSizing in a regular width"])

        let dragged = stage(Color.red.onDrag { NSItemProvider() })
        #expect(dragged.reports.isEmpty)
        dragged.screen.send(.pointerDown(CGPoint(x: 200, y: 400)))
        dragged.wait(1)
        #expect(dragged.reports.map(\.name) == ["drag and drop"])
    }

    @Test func aReportHasAKindAndALineAndGoesWithItsCause() {
        let isShown = Box(true)
        let line = #line + 3
        let stage = stage(
            Live {
                if isShown.value { Text("a").toolbarForegroundStyle(.red) }
            })
        #expect(
            stage.reports == [
                Report(
                    .ignored, "toolbarForegroundStyle",
                    at: Report.Place(file: "ReportedModifierTests.swift", line: line))
            ])
        isShown.value = false
        #expect(stage.reports.isEmpty)
    }

    @Test func aReportOutlivesAnUpdateThatSkipsItsView() {
        let count = Box(0)
        let stage = stage(
            Live {
                Text(verbatim: "\(count.value)")
                ContentUnavailableView.search
            })
        count.value = 1
        #expect(stage.reports.map(\.name) == ["the spacing of ContentUnavailableView"])
    }

    @Test func whatAnActionReportsHasItsButtonsLine() throws {
        let line = #line + 3
        let stage = stage(
            VStack {
                ShareLink("Send", item: "a")
            })
        try stage.tap(text: "Send")
        #expect(stage.reports.map(\.place?.line) == [line])
    }
}
