import Foundation

/// An Xvfb server of one's own, whose pixels are read straight from its frame buffer.
package final class VirtualDisplay {
    /// The value for `DISPLAY`.
    package let name: String
    package let width: Int
    package let height: Int
    package let server: BackgroundProcess

    private let folder: URL
    private let mapping: UnsafeMutableRawBufferPointer
    private let pixels: UnsafePointer<UInt32>

    /// - Parameters:
    ///   - wrapper: A command that runs the server, such as `unshare`.
    ///   - folder: Takes the frame buffer's file and the logs.
    package init(
        width: Int = 1600, height: Int = 1200, options: [String] = [], under wrapper: [String] = [], folder: URL,
        isolation: isolated (any Actor)? = #isolation
    ) async throws {
        let server = try BackgroundProcess(
            wrapper + ["Xvfb", "-displayfd", "1", "-screen", "0", "\(width)x\(height)x24", "-fbdir", folder.path]
                + ["-nolisten", "tcp", "-nocursor", "-noreset"] + options, logFolder: folder)
        try await waitUntil("Xvfb to start: \(server.errors)") { server.output.hasSuffix("\n") }
        let file = try FileHandle(forReadingFrom: folder.appendingPathComponent("Xvfb_screen0"))
        let size = Int(try file.seekToEnd())
        guard let start = mmap(nil, size, PROT_READ, MAP_SHARED, file.fileDescriptor, 0), start != MAP_FAILED else {
            throw POSIXError(.ENOMEM)
        }
        (self.server, self.width, self.height, self.folder) = (server, width, height, folder)
        name = ":" + server.output.dropLast()
        mapping = UnsafeMutableRawBufferPointer(start: start, count: size)
        // The file is an XWD picture, which ends with its rows.
        pixels = UnsafeRawPointer(start + size - width * height * 4).assumingMemoryBound(to: UInt32.self)
    }

    deinit {
        munmap(mapping.baseAddress, mapping.count)
    }

    /// The colour as 0xRRGGBB.
    package func color(at point: CGPoint) -> UInt32 {
        pixels[Int(point.y) * width + Int(point.x)] & 0xFFFFFF
    }

    /// The colours of an area, row by row.
    package func colors(in area: CGRect) -> [UInt32] {
        (Int(area.minY)..<Int(area.maxY)).flatMap { y in
            UnsafeBufferPointer(start: pixels + y * width + Int(area.minX), count: Int(area.width)).map {
                $0 & 0xFFFFFF
            }
        }
    }

    /// The first pixel of exactly this colour, in reading order.
    package func firstPoint(of color: UInt32) -> CGPoint? {
        guard let box = bounds(of: color) else { return nil }
        return (Int(box.minX)..<Int(box.maxX)).lazy.map { CGPoint(x: $0, y: Int(box.minY)) }.first {
            self.color(at: $0) == color
        }
    }

    /// The box around every pixel of exactly this colour.
    package func bounds(of color: UInt32) -> CGRect? {
        var (left, right, top, bottom) = (width, -1, height, -1)
        // `memchr` rules most rows out far faster than an unoptimised loop would.
        for y in 0..<height where memchr(pixels + y * width, Int32(color >> 16), width * 4) != nil {
            var x = 0
            while x < width {
                if pixels[y * width + x] & 0xFFFFFF == color {
                    if x < left { left = x }
                    if x > right { right = x }
                    if y < top { top = y }
                    bottom = y
                }
                x += 1
            }
        }
        return bottom < 0 ? nil : CGRect(x: left, y: top, width: right - left + 1, height: bottom - top + 1)
    }

    /// Starts an X program on this display.
    package func start(_ command: [String], environment: [String: String] = [:]) throws -> BackgroundProcess {
        try BackgroundProcess(command, environment: ["DISPLAY": name].merging(environment) { $1 }, logFolder: folder)
    }

    /// Runs xdotool to its end and returns what it printed.
    @discardableResult
    package func xdotool(_ arguments: String..., isolation: isolated (any Actor)? = #isolation) async throws -> String {
        let tool = try start(["xdotool"] + arguments, environment: ["LC_ALL": "C.UTF-8"])
        try await tool.finish()
        return tool.output.trimmingCharacters(in: .newlines)
    }
}
