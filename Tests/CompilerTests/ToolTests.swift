import Foundation
import TestSupport
import Testing

@testable import SceneCompiler

extension Compiling {
    @MainActor @Suite struct ToolTests {
        /// A scene whose compiler is a shell script.
        private func scene(compiler script: String, timeLimit: Double = 120) throws -> TestScene {
            let folder = try SourceFolder([
                "usr/bin/swift-frontend": "#!/bin/sh\n" + script, "usr/bin/ld.lld": "#!/bin/sh\n",
            ])
            for tool in ["swift-frontend", "ld.lld"] { chmod(folder.root + "/usr/bin/" + tool, 0o700) }
            try folder.write("Text(\"a\")", to: "Scene.swift")
            return try TestScene(in: folder, cache: folder.url("cache")) {
                var toolchain = try Toolchain(root: folder.root + "/usr")
                toolchain.timeLimit = timeLimit
                return toolchain
            }
        }

        @Test(arguments: [
            ("kill -KILL $$", "the compiler crashed (Killed)", 1), ("exec sleep 600", "stopped at the limit", 1),
            ("echo 'LLVM ERROR: out of memory'; kill -ABRT $$", "the limit of 3 GB of memory", 1),
            ("cat > /dev/null; echo \"error: $(ulimit -d) KB\"; exit 1", "\(3 << 20) KB", 1),
            ("exit 0", "wrote nothing", 1),
            ("echo '<unknown>:0: error: No space left on device'; exit 1", "disk is full", 2),
            (
                "echo 'u.swift:1:8: error: module compiled with Swift 1 cannot be imported by'; exit 1",
                "not the version", 2
            ),
        ])
        func aFailedCompilerIsNamed(script: String, message: String, status: Int32) async throws {
            let error = try await scene(compiler: script, timeLimit: script.contains("sleep") ? 0.2 : 120).error()
            #expect(error?.description.contains(message) == true && error?.exitStatus == status, "\(error as Any)")
        }

        @Test func cancellingStopsTheCompiler() async throws {
            let scene = try scene(compiler: "echo $$ > \"$0.pid\"; exec sleep 600")
            let task = Task { try await scene.build() }
            let process = try await waitFor("the compiler") {
                [UInt8](contentsOfFile: scene.folder.root + "/usr/bin/swift-frontend.pid")
                    .flatMap { pid_t(String(decoding: $0.dropLast(), as: UTF8.self)) }
            }
            task.cancel()
            await #expect(throws: CancellationError.self) { try await task.value }
            #expect(FileStamp("/proc/\(process)") == nil)
        }

        @Test func buildersShareTheCacheAndDistrustDamagedEntries() async throws {
            let folder = try SourceFolder(["Scene.swift": "Text(\"shown\")"])
            try await TestScene().build("Text(\"warms the module cache\")")
            let cache = try BuildCache(folder: folder.url("cache"))
            symlink(try BuildCache(folder: SourceFolder.cache).moduleCache, cache.moduleCache)
            func compiledUnits() async throws -> Int {
                let scene = try TestScene(in: folder, cache: folder.url("cache"))
                #expect(try await scene.texts() == ["shown"])
                await scene.builder.close()
                return scene.compiled
            }
            #expect(try await [compiledUnits(), compiledUnits()] == [1, 0])
            for entry in FolderEntry.list(cache.folder + "/entries") { truncate(entry.path, 1000) }
            #expect(try await compiledUnits() == 1)
            #expect(FolderEntry.list(cache.workFolders).isEmpty)
        }

        @Test func aChangedToolchainHasAnotherFingerprint() throws {
            let folder = try scene(compiler: "").folder
            let toolchain = try Toolchain(root: folder.root + "/usr")
            let before = toolchain.fingerprint
            try folder.write("#!/bin/sh\n# newer", to: "usr/bin/swift-frontend")
            #expect(toolchain.fingerprint != before)
        }

        @Test func theCacheIsPrivateAndLosesItsOldestEntries() throws {
            let folder = try SourceFolder()
            let cache = try BuildCache(folder: folder.url("cache"))
            #expect(try FileManager.default.attributesOfItem(atPath: cache.folder)[.posixPermissions] as? Int == 0o700)
            let keys = (0..<5).map { Digest("\($0)") }
            for (age, key) in keys.enumerated() {
                cache.store([UInt8](repeating: 1, count: 1000), as: key)
                utimes(
                    "\(cache.folder)/entries/\(key)", [timeval](repeating: timeval(tv_sec: age, tv_usec: 0), count: 2))
            }
            _ = cache.load(keys[0])
            cache.trim(to: 4000)
            #expect(keys.map { cache.load($0) != nil } == [true, false, false, true, true])

            chmod(cache.folder, 0o777)
            #expect(throws: BuildError.self) { try BuildCache(folder: folder.url("cache")) }
            #expect(throws: BuildError.self) { try BuildCache(folder: folder.url("cache/inner")) }
        }

        @Test func theFolderOfAKilledBuilderIsSwept() throws {
            let folder = try SourceFolder(["cache/work/abandoned/scene-1.so": ""])
            chmod(folder.root + "/cache", 0o700)
            let cache = try BuildCache(folder: folder.url("cache"))
            let folders = [try WorkFolder(in: cache), try WorkFolder(in: cache)]
            #expect(Set(FolderEntry.list(cache.workFolders).map(\.path)) == Set(folders.map(\.path)))
        }
    }
}
