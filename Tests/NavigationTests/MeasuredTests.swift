import SwiftUI
import TestSupport
import Testing

/// The expected numbers were read from the pixels of simulator screenshots: those of lists with headers in
/// cashapp/AccessibilitySnapshot (iOS 17.5 and 18.5), and the others in mvolkmann/blog (393 points wide).
@MainActor
struct MeasuredTests {
    @Test func listWithHeadersAndFooters() throws {
        let stage = Stage.phone {
            List {
                Section(header: Text("Accounts"), footer: Text("Tap an account")) {
                    Text("Checking")
                    Text("Savings")
                }
                Section(header: Text("Bills"), footer: Text("Due")) { Text("Electric") }
            }
        }
        #expect(try stage.row("Checking").edges.isNear([20, 97.67, 373, 141.67]))
        #expect(try stage.row("Electric").edges.isNear([20, 258, 373, 302]))
        #expect(try [stage.place(of: "Tap an account").minY, stage.place(of: "BILLS").minY].isNear([191.67, 236.33]))
        #expect(try stage.place(of: "Savings").minX == 40)
        let colors = try [(200, 90), (200, 120), (200, 141.5), (30, 141.5)].map { try stage.color(x: $0, y: $1) }
        #expect(colors == [0xF2F2F7, 0xFFFFFF, 0xC6C6C8, 0xFFFFFF])
    }

    @Test func listWithHeadersOnALargerPhone() throws {
        let stage = Stage(.device("iphone-16-pro")) {
            List {
                Section("Fruits") { ForEach(["Apple", "Banana", "Cherry"], id: \.self) { Text($0) } }
                Section("Vegetables") { Text("Carrot") }
            }
        }
        #expect(try stage.row("Apple").edges.isNear([20, 100.67, 382, 144.67]))
        #expect(try stage.row("Carrot").edges.isNear([20, 289, 382, 333]))
    }

    @Test func prominentHeadersAndNoHeader() throws {
        let prominent = Stage.phone {
            List {
                ForEach(["A", "B"], id: \.self) { name in Section(header: Text("H"), footer: Text("F")) { Text(name) } }
            }
            .headerProminence(.increased)
        }
        #expect(try [prominent.row("A").minY, prominent.row("B").minY - prominent.row("A").maxY].isNear([102, 76.67]))
        #expect(try [Stage.phone { List { Text("A") } }.row("A").minY].isNear([59 + 35]))
    }

    @Test func formUnderALargeTitle() throws {
        let stage = Stage.phone {
            NavigationStack {
                Form {
                    Section("Details") {
                        Text("Score")
                        Color.clear.frame(height: 69.67).overlay { Text("Sales") }
                        TextField("Name", text: .constant("Ada"))
                        Toggle("Hungry?", isOn: .constant(false))
                    }
                    Section("Preferences") { Text("Blog") }
                }
                .navigationTitle("Profile")
                .toolbar { Button("Save") {} }
            }
        }
        let tops = try ["Score", "Sales", "Ada", "Hungry?", "Blog"].map { try stage.row($0).minY }
        #expect(tops.isNear([188.33, 232.33, 324, 368, 468.33]))
        // Baselines: a large title's is 32.67 below its top, and that of body text 16.33.
        let (title, save) = (try stage.place(of: "Profile"), try stage.place(of: "Save"))
        #expect(
            [title.minX, title.minY + 32.67, save.maxX, save.minY + 16.33].isNear([16, 134, 377, 82], within: 0.5))
    }

    @Test func menuPicker() throws {
        let stage = Stage.phone { Form { Picker("Shirt Size", selection: .constant(1)) { Text("large").tag(1) } } }
        // The ink of the word ends at 334.67, which is 0.67 inside its frame.
        #expect(try [stage.place(of: "large").maxX].isNear([335.33], within: 0.7))
    }

    @Test func tabBar() throws {
        let stage = Stage.phone {
            TabView {
                SafeFill().tabItem { Label("Car", systemImage: "car") }.badge(2)
                ForEach(["Bus", "Train", "Plane"], id: \.self) { name in Text(name).tabItem { Text(name) } }
            }
        }
        #expect(stage.span("safe") == [59, 769])
        let (label, badge) = (try stage.place(of: "Car"), try stage.place(of: "2"))
        #expect([label.midX, label.minY + 9.67, badge.midX, badge.midY].isNear([49, 814.33, 69.67, 781], within: 1))
    }

    @Test func keyboardToolbar() {
        let stage = Stage.phone(keyboard: true) {
            SafeFill().toolbar { ToolbarItem(placement: .keyboard) { Text("Done") } }
        }
        #expect(stage.span("safe") == [59, 472])
    }

    @Test func mediumSheet() {
        let stage = Stage.phone {
            Color.clear.sheet(isPresented: .constant(true)) { SafeFill().presentationDetents([.medium]) }
        }
        #expect(stage.span("safe").isNear([398.67, 818]))
    }

    @Test func confirmationDialog() throws {
        let stage = Stage.phone {
            Color.clear.confirmationDialog("Cheese?", isPresented: .constant(true), titleVisibility: .visible) {
                Button("Yes") {}
                Button("No") {}
            }
        }
        let middles = try ["Cheese?", "Yes", "No", "Cancel"].map { try stage.place(of: $0).midY }
        #expect(middles.map { middles[3] - $0 }.isNear([173, 122.33, 65, 0], within: 0.5))
        #expect(try stage.color(x: 4, y: 700) == 0xCCCCCC)
    }

    @Test func alertWithFields() throws {
        let stage = Stage.phone {
            Color.clear.alert("Login", isPresented: .constant(true)) {
                TextField("", text: .constant("user"))
                TextField("", text: .constant("word"))
            } message: {
                Text("Enter your credentials.")
            }
        }
        let middles = try ["Login", "Enter your credentials.", "user", "word", "OK"].map {
            try stage.place(of: $0).midY
        }
        #expect(middles.map { $0 - middles[0] }.isNear([0, 22, 68.5, 103, 155.83], within: 1))
        #expect(stage.screen.isKeyboardUp)
    }
}
