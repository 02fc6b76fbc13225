import Foundation
import Support

/// Messages as editors frame them: a header that gives the length, an empty line, and JSON.
enum JSONRPC {
    /// The next message on standard input, or nil at its end.
    static func receive() -> [String: Any]? {
        var length = 0
        while let line = readLine(), !line.isEmpty {
            if line.lowercased().hasPrefix("content-length:") { length = Int(line.filter(\.isNumber)) ?? 0 }
        }
        // `getchar` shares its buffer with `readLine`.
        var body = Data()
        while body.count < length, let byte = UInt8(exactly: getchar()) { body.append(byte) }
        return (try? JSONSerialization.jsonObject(with: body)) as? [String: Any]
    }

    static func send(_ message: [String: Any]) throws {
        try Terminal.output.write(framed(message))
    }

    static func framed(_ message: [String: Any]) throws -> Data {
        let body = try JSONSerialization.data(withJSONObject: message.merging(["jsonrpc": "2.0"]) { $1 })
        return Data("Content-Length: \(body.count)\r\n\r\n".utf8) + body
    }
}
