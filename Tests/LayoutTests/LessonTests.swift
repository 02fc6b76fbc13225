import CairoRenderer
import Support
import TestSupport
import Testing

/// Each lesson does what its comment says: in frames, in pixels and in the inspector's words.
struct LessonTests {
    private static let white: UInt32 = 0xFFFFFF

    private struct Lesson {
        let file: URL
        let previews: [String: LaidOutPreview]
        let options: [String]

        init(_ name: String, _ options: String...) async throws {
            file = Installation.root.appendingPathComponent("scenes/\(name).swift")
            self.options = options
            previews = try await LaidOutPreview.all(in: file, ["--explain"] + options)
        }

        subscript(name: String) -> LaidOutPreview {
            get throws { try #require(previews[name]) }
        }

        var warnings: [String] { previews.values.flatMap { $0.warnings.map(\.kind) } }

        /// The colours at some points of one preview's picture.
        func colors(_ name: String, at points: (x: Double, y: Double)...) async throws -> [UInt32] {
            let arguments = ["render", file.path, "--no-project", "--preview", name, "-o", "-"]
            let data = try await Sandbox().run(arguments + options).result
            let picture = try PixelBuffer(png: data)
            return points.map { picture[Int($0.x * 3), Int($0.y * 3)] & 0xFF_FFFF }
        }
    }

    @Test func overlaySize() async throws {
        let lesson = try await Lesson("1-overlay-size")
        let (overlay, stack) = (try lesson["Overlay"], try lesson["ZStack"])
        let text = overlay["text"]
        #expect(overlay["box"].frame == text.frame && text.frame[3] > 100)
        #expect(stack["box"].frame[3] == 759)
        #expect(overlay.explanation.contains("because it is the overlay of a Text of that size"))
        #expect(stack.explanation.contains("the size of its largest child, the Color"))
        let colors = try await lesson.colors(
            "Overlay", at: (text.frame[0] + 0.5, text.frame[1] + 0.5), (text.frame[0] + 0.5, text.frame[1] - 0.5))
        #expect(colors == [0xFFD7B4, Self.white])
        #expect(lesson.warnings == [])
    }

    @Test func glassBars() async throws {
        let lesson = try await Lesson("10-glass-bars")
        #expect(try lesson["safeAreaBar"]["caption"].frame == lesson["safeAreaInset"]["caption"].frame)
        let (plain, faded) = (
            try await lesson.colors("safeAreaInset", at: (60, 400), (60, 840)),
            try await lesson.colors("safeAreaBar", at: (60, 400), (60, 840))
        )
        #expect(plain[0] == faded[0] && plain[1] != faded[1])
        #expect(try lesson["Background extension"]["picture"].frame[1] == 59)
        #expect(try await lesson.colors("Background extension", at: (30, 50)) != [Self.white])
    }

    @Test func highlight() async throws {
        let (on, off) = (try await Lesson("2-highlight"), try await Lesson("2-highlight", "--do", "tap word"))
        let row = try on["Negative padding"]
        #expect(abs(row["highlight"].frame[2] - row["word"].frame[2] - 16) < 0.02)
        #expect(try row["right"].frame == off["Negative padding"]["right"].frame)
        #expect(try on["Padded word"]["right"].frame != off["Padded word"]["right"].frame)
        #expect(row.explanation.contains("Negative padding lets the view reach beyond what its parent sees"))
        let halo = (row["word"].midX, row["word"].frame[1] - 4)
        #expect(try await on.colors("Negative padding", at: halo) == [0xFFEA99])
        #expect(try await off.colors("Negative padding", at: halo) == [Self.white])
        #expect(on.warnings == [])
    }

    @Test func overlayAlignment() async throws {
        let lesson = try await Lesson("3-overlay-alignment")
        let (centred, corners) = (try lesson["Centred"], try lesson["Four corners"])
        let (card, heart) = (corners["card"], corners["heart.fill"])
        #expect(abs(centred["star.fill"].midX - card.midX) < 0.34 && abs(centred["star.fill"].midY - card.midY) < 0.34)
        #expect(corners["star.fill"].frame.prefix(2) == card.frame.prefix(2))
        #expect(abs(corners["flame.fill"].maxX - card.maxX) + abs(corners["flame.fill"].maxY - card.maxY) < 0.03)
        #expect(centred.explanation.contains("aligned .center with the Card"))
        #expect(corners.explanation.contains("aligned .bottomLeading with the Card"))
        #expect(
            try await lesson.colors("Four corners", at: (heart.midX, heart.midY), (card.midX, card.midY)) == [
                Self.white, 0x6155F5,
            ])
        #expect(lesson.warnings == [])
    }

    @Test func badge() async throws {
        let lesson = try await Lesson("4-badge")
        let (small, whole, stack) = (try lesson["Truncated"], try lesson["Fixed size"], try lesson["ZStack"])
        #expect(small["count"].frame[2] <= 40 && whole["count"].frame[2] > 55)
        #expect(abs(whole["count"].midX - whole["button"].maxX) < 0.34)
        #expect(whole["place"].frame == whole["button"].frame && stack["after"].frame[0] > whole["after"].frame[0] + 15)
        #expect(small.explanation.contains("Truncated: needs 60, was proposed 40; `fixedSize()` would free it."))
        #expect(whole.explanation.contains("because fixedSize asks for its ideal size"))
        #expect(stack.explanation.contains("counts towards the size that its neighbours see"))
        #expect(try await lesson.colors("Fixed size", at: (whole["count"].maxX + 3, whole["count"].midY)) == [0xFF383C])
        #expect(lesson.warnings == ["truncatedText"])
    }

    @Test func overlayGroup() async throws {
        let lesson = try await Lesson("5-overlay-group")
        let (group, stack) = (try lesson["One piece"], try lesson["Explicit ZStack"])
        #expect(abs(group["disc"].maxY - group["panel"].maxY) + abs(stack["star"].maxY - stack["panel"].maxY) < 0.03)
        #expect(abs(group["star"].midY - group["disc"].midY) < 0.34)
        #expect(group.explanation.contains("form a ZStack that is always centred"))
        #expect(group.explanation.contains("The group, as one piece, is aligned .bottom"))
        #expect(stack.explanation.contains("Aligned .bottom with the other children of the ZStack"))
        #expect(try await lesson.colors("One piece", at: (group["disc"].midX, group["disc"].midY)) == [0xFF8D28])
        #expect(lesson.warnings == [])
    }

    @Test func styles() async throws {
        let lesson = try await Lesson("6-styles")
        #expect(try lesson["Style"]["header"].frame == lesson["View"]["header"].frame)
        #expect(
            try lesson["Style"].explanation.contains(
                "A style reaches into the safe area that it touches: 59 at the top."))
        #expect(try lesson["View"].explanation.contains("The layer is a view, and not a style"))
        #expect(try await lesson.colors("Style", at: (5, 55), (5, 65)) == [0xFF8D28, 0xFF8D28])
        #expect(try await lesson.colors("View", at: (5, 55), (5, 65)) == [Self.white, 0xFF8D28])
        // The material blurs the edge between two stripes, which is sharp further down.
        let edge = try await lesson.colors("Material", at: (195.5, 70), (197.5, 70), (195.5, 400), (197.5, 400))
        #expect(abs(Int(edge[0] >> 16) - Int(edge[1] >> 16)) < 12 && Array(edge[2...]) == [0xFF8D28, 0x00C8B3])
        #expect(lesson.warnings == [])
    }

    @Test func background() async throws {
        let lesson = try await Lesson("7-background")
        let (hugging, spaced, stack) = (try lesson["Background"], try lesson["Spacers"], try lesson["ZStack"])
        #expect(hugging["gradient"].frame == hugging["form"].frame)
        #expect(spaced["gradient"].frame == [0, 59, 393, 759] && spaced["form"].frame != hugging["form"].frame)
        #expect(stack["gradient"].frame == [0, 59, 393, 759] && stack["form"].frame == hugging["form"].frame)
        #expect(hugging.explanation.contains("because it is the background of a SignInForm of that size"))
        #expect(spaced.explanation.contains("Its spacers make it fill the proposed height"))
        #expect(stack.explanation.contains("the size of its largest child, the Backdrop"))
        #expect(try await lesson.colors("Background", at: (5, 100)) == [Self.white])
        #expect(try await lesson.colors("ZStack", at: (5, 58), (5, 59)) == [Self.white, 0x00C3D0])
        #expect(lesson.warnings == [])
    }

    @Test func safeArea() async throws {
        let lesson = try await Lesson("8-safe-area")
        let previews = try ["Inside", "All edges", "Top only"].map { try lesson[$0] }
        #expect(previews.map { $0["gradient"].frame } == [[0, 59, 393, 759], [0, 0, 393, 852], [0, 0, 393, 818]])
        #expect(previews[1].explanation.contains("Lets its view out by 59 at the top and 34 at the bottom"))
        #expect(previews[2].explanation.contains("The inset at the bottom is not among its edges"))
        #expect(try await lesson.colors("Top only", at: (5, 0), (5, 820)) == [0x00C3D0, Self.white])
        #expect(lesson.warnings == [])
    }

    @Test func keyboard() async throws {
        let (down, up) = (try await Lesson("9-keyboard"), try await Lesson("9-keyboard", "--do", "tap email"))
        let names = ["Whole stack", "Gradient only", "Keyboard region", "Container region"]
        let centres = try names.flatMap { [try down[$0]["form"].midY, try up[$0]["form"].midY] }
        #expect(
            zip(centres, [426, 426, 438.5, 288, 438.5, 438.5, 426, 258.5]).allSatisfy { abs($0 - $1) < 0.34 },
            "\(centres)")
        #expect(try up["Gradient only"]["gradient"].frame == [0, 0, 393, 852])
        #expect(
            try up["Gradient only"].explanation.contains(
                "Moved up by 150.5 because the keyboard took 301 from the bottom."))
        #expect(
            try up["Whole stack"].explanation.contains("The keyboard does not move it: the ignoresSafeArea on line"))
        #expect(try up["Keyboard region"].explanation.contains("It stops at the container's inset."))
        #expect(try up["Container region"].explanation.contains("The keyboard is not ignored, and blocks the way"))
        #expect(try await up.colors("Gradient only", at: (5, 0), (200, 530)) == [0x00C3D0, 0xE2E4E8])
        #expect(down.warnings + up.warnings == [])
    }
}
