import Foundation

/// Cuts a stream of bytes into messages. Each is two 32-bit lengths, a coded value, and an attachment of plain bytes.
package struct MessageStream<Message: Codable> {
    package struct Damaged: Error {}

    private static var headerSize: Int { 8 }
    private static var maximumSize: Int { 1 << 30 }

    private var buffer = Data()

    package init() {}

    package static func encode(_ message: Message, attachment: Data = Data()) throws -> Data {
        let value = try MessageEncoder.bytes(of: message)
        guard value.count + attachment.count <= maximumSize else { throw Damaged() }
        var data = Data(capacity: headerSize + value.count + attachment.count)
        [UInt32(value.count), UInt32(attachment.count)].withUnsafeBufferPointer { data.append($0) }
        data.append(value, count: value.count)
        data.append(attachment)
        return data
    }

    package mutating func append(_ data: Data) { buffer.append(data) }

    /// The next whole message, or nil until more bytes have come.
    package mutating func next() throws(Damaged) -> (message: Message, attachment: Data)? {
        guard buffer.count >= Self.headerSize else { return nil }
        let (valueSize, attachmentSize) = buffer.withUnsafeBytes {
            (Int($0.loadUnaligned(as: UInt32.self)), Int($0.loadUnaligned(fromByteOffset: 4, as: UInt32.self)))
        }
        guard valueSize + attachmentSize <= Self.maximumSize else { throw Damaged() }
        guard buffer.count >= Self.headerSize + valueSize + attachmentSize else { return nil }
        let valueEnd = Self.headerSize + valueSize
        let end = valueEnd + attachmentSize
        let message = try? buffer[Self.headerSize..<valueEnd].withUnsafeBytes {
            try MessageDecoder.value(Message.self, from: $0)
        }
        guard let message else { throw Damaged() }
        // A slice would keep the whole buffer alive, and its indices.
        defer { buffer = end == buffer.count ? Data() : buffer.subdata(in: end..<buffer.count) }
        return (message, buffer.subdata(in: valueEnd..<end))
    }
}
