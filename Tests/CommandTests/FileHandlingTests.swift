import Foundation
import TestSupport
import Testing

/// Odd paths, files that are no scenes, and places that cannot be written to.
@Suite(.serialized)
struct FileHandlingTests {
    private static let scene = "Text(\"a\")"

    private let box: Sandbox

    init() throws { box = try Sandbox(["A.swift": Self.scene]) }

    @Test func oddNamesAreOnlyNames() async throws {
        let folder = #"-d "é' $(touch ran) \"#
        let names = ["main.swift", "SwiftUI.swift", #"-a "b' $(touch ran) \(c) é.SWIFT"#]
        for name in names { try box.write("#Preview {\n\tlet unused = 1\n\tText(\"a\")\n}", to: folder + "/" + name) }
        try box.link("link.swift", to: folder + "/main.swift")
        let outcome = try await box.run("check", "--json", "--no-project", "--", folder, "link.swift")
        let files = try #require(try outcome.json()["files"] as? [[String: Any]])
        #expect(Set(files.map { $0["path"] as? String }) == Set(names.map { folder + "/" + $0 } + ["link.swift"]))
        for file in files {
            let lines = (file["diagnostics"] as? [[String: Any]])?.map { $0["line"] as? Int }
            #expect(file["status"] as? String == "ok" && lines == [2], "\(file)")
        }
        #expect(!box.contents().contains("ran"))
    }

    @Test func aPathInAnotherEncodingIsNamedAsTheCause() async throws {
        let script =
            #"name=$(printf 'caf\351.swift'); cp A.swift "$name"; "$@" "$name"; code=$?; rm "$name"; exit $code"#
        let outcome = try await box.run(["layout"], under: ["sh", "-c", script, "sh"])
        #expect(outcome.isRefusal("is not UTF-8", status: 2), "\(outcome)")
    }

    @Test func whatIsNoSceneIsRefusedAndCheckGoesOn() async throws {
        try box.write("", to: "Empty.swift")
        try box.write(Data([0x7F, 0x45, 0x4C, 0x46, 0, 1]), to: "Binary.swift")
        mkfifo(box["Pipe.swift"].path, 0o600)
        let cases: [(String, String, Int32)] = [
            ("Empty.swift", "it is empty", 1), ("Binary.swift", "not a text file", 1),
            ("Pipe.swift", "not a regular", 2),
        ]
        for (name, cause, status) in cases {
            #expect(try await box.run("layout", name).isRefusal(cause, status: status))
        }
        try box.link("Dangling.swift", to: "nowhere")
        let outcome = try await box.run("check", "Pipe.swift", ".", "--no-project")
        #expect(outcome.status == 1 && outcome.output.contains("ok        ./A.swift"), "\(outcome)")
    }

    @Test(.enabled { try await Namespaces.areAvailable() })
    func whatIsReadOnlyIsReadAndLeftAlone() async throws {
        try box.write(Self.scene, to: "locked/A.swift")
        try box.write("good", to: "a.png")
        chmod(box["locked"].path, 0o500)
        chmod(box["a.png"].path, 0o400)
        defer { chmod(box["locked"].path, 0o700) }
        func render(to output: String) async throws -> Sandbox.Outcome {
            try await box.run(
                ["render", "locked/A.swift", "--size", "9x9", "-o", output], under: Namespaces.unprivileged)
        }
        #expect(try await render(to: "b.png").status == 0)
        for output in ["a.png", "locked/a.png"] {
            #expect(try await render(to: output).isRefusal("Permission denied", status: 2))
        }
        #expect(try String(contentsOf: box["a.png"], encoding: .utf8) == "good")
    }

    @Test(.enabled { try await Namespaces.areAvailable() })
    func aFullDiskLeavesTheGoodFileAndNothingElse() async throws {
        try box.write("", to: "disk/mount-point")
        let disk = Namespaces.smallDisk(at: box["disk"], kilobytes: 4)
        let script = #"echo good > disk/a.png; "$@"; code=$?; ls -A disk; cat disk/a.png; exit $code"#
        let picture = try await box.run(
            ["render", "A.swift", "--size", "20x20", "-o", "disk/a.png"], under: disk + ["sh", "-c", script, "sh"])
        #expect(picture.isRefusal("No space left", status: 2) && picture.output == "a.png\ngood\n", "\(picture)")
        let build = try await box.run(
            ["layout", "A.swift"], environment: ["XDG_CACHE_HOME": box["disk"].path], under: disk)
        #expect(build.isRefusal("cannot write to the build cache", status: 2), "\(build)")
    }

    @Test func aCacheBeneathAFolderThatOthersCanWriteIsRefused() async throws {
        try box.write("", to: "open/marker")
        chmod(box["open"].path, 0o777)
        let outcome = try await box.run("layout", "A.swift", environment: ["XDG_CACHE_HOME": box["open"].path])
        #expect(outcome.isRefusal("not private", status: 2), "\(outcome)")
    }

    @Test(.enabled(if: geteuid() == 0))
    func soIsOneBeneathAStrangersFolder() async throws {
        try box.write("", to: "theirs/marker")
        for (owner, group, mode): (uid_t, gid_t, mode_t) in [(4321, 0, 0o755), (0, 4321, 0o775)] {
            chown(box["theirs"].path, owner, group)
            chmod(box["theirs"].path, mode)
            let outcome = try await box.run("layout", "A.swift", environment: ["XDG_CACHE_HOME": box["theirs"].path])
            #expect(outcome.isRefusal("not private", status: 2), "\(outcome)")
        }
    }
}
