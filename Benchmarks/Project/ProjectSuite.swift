import Foundation
import TestSupport

/// A preview that needs 30 files of a generated package, at two sizes of the package.
@MainActor
enum ProjectSuite {
    private static let neededFiles = 30

    static func run(_ bench: Bench) async throws {
        let small = try await measure(bench, files: 400)
        try await bench.report("400 files: first picture", times: [small.first], limit: 15)
        try await bench.report("400 files: edit of the view's body", times: small.bodies, limit: 1.5)
        try await bench.report("400 files: edit of a literal", times: small.literals, limit: 0.1)
        let large = try await measure(bench, files: 4000)
        try await bench.report("4,000 files: first picture", times: [large.first])
        try await bench.report("4,000 files: edit of a literal", times: large.literals)
        let ratio = large.bodies.percentile(50) / small.bodies.percentile(50)
        bench.report(
            "4,000 files: edit of the body, against 400", String(format: "%.2f times", ratio),
            target: "at most 1.1", holds: ratio <= 1.1)
    }

    private static func measure(_ bench: Bench, files: Int) async throws
        -> (first: Double, bodies: [Double], literals: [Double])
    {
        let rig = try await bench.makeRig()
        var scene = SampleScene()
        // Finds the patch, and leaves the system's modules in the cache.
        let patch = try await rig.open(scene.signIn, showing: scene.color)
        rig.close()
        try await waitUntil("the window to go") { rig.display.color(at: patch) == 0 }

        let root = rig.folder.appendingPathComponent("App")
        let file = root.appendingPathComponent("Sources/App/SignIn.swift")
        for number in 1..<files {
            let folder = root.appendingPathComponent("Sources/App/Feature\(number / 20)")
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try rig.save(feature(number), to: folder.appendingPathComponent("Part\(number).swift"))
        }
        try rig.save("Package(targets: [.target(name: \"App\")])\n", to: root.appendingPathComponent("Package.swift"))
        func save() throws {
            let rows = ".background { if email == \"?\" { Row1(model: Model1()) } }.font(.largeTitle)"
            try rig.save(scene.signIn.replacingOccurrences(of: ".font(.largeTitle)", with: rows), to: file)
        }
        try save()
        let first = try await rig.time(until: scene.color, at: patch) { try rig.launch(["--zoom", "1"], path: file) }

        var (bodies, literals): ([Double], [Double]) = ([], [])
        for _ in 0..<11 {
            try await bench.pause()
            scene.editStructure()
            bodies.append(try await rig.time(until: scene.color, at: patch, action: save))
            try await bench.pause()
            scene.editLiteral()
            literals.append(try await rig.time(until: scene.color, at: patch, action: save))
        }
        return (first, bodies, literals)
    }

    /// 125 lines: a model and a view. The first files form a tree of views; nothing uses the others.
    private static func feature(_ number: Int) -> String {
        let children = [number * 2, number * 2 + 1].map { child in
            child < neededFiles ? "Row\(child)(model: Model\(child)())" : "Divider()"
        }
        let steps = (0..<12).map { step in
            """
                func step\(step)(_ value: Int) -> Int {
                    let scaled = value * \(step + 2) + count
                    guard scaled < 1000 else { return value }
                    return \(step == 11 ? "scaled" : "step\(step + 1)(scaled)")
                }


            """
        }
        let lines = (0..<7).map { line in
            """
                        Text(model.title)
                            .font(.caption)
                            .padding(.leading, \(line))
                            .foregroundStyle(.secondary)

            """
        }
        return """
            import SwiftUI

            struct Model\(number): Identifiable, Equatable {
                var id = \(number)
                var title = "Part \(number)"
                var count = 0

            \(steps.joined())}

            struct Row\(number): View {
                let model: Model\(number)
                @State private var isOpen = false

                var body: some View {
                    VStack(alignment: .leading) {
                        Text("\\(model.step0(1))")
                            .onTapGesture { isOpen.toggle() }
            \(lines.joined())            if isOpen {
                            \(children[0])
                            \(children[1])
                        }
                    }
                }
            }

            """
    }
}
