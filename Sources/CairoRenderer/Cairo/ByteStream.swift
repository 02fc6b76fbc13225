import CCairo
import Foundation

/// Bytes that Cairo writes or reads through a callback. The stream must outlive Cairo's use of `closure`.
final class ByteStream {
    private(set) var data: Data

    init(_ data: Data = Data()) {
        self.data = data
    }

    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let write: cairo_write_func_t = { closure, bytes, count in
        guard let closure, let bytes else { return CAIRO_STATUS_SUCCESS }
        Unmanaged<ByteStream>.fromOpaque(closure).takeUnretainedValue().data.append(bytes, count: Int(count))
        return CAIRO_STATUS_SUCCESS
    }

    static let read: cairo_read_func_t = { closure, bytes, count in
        guard let closure, let bytes else { return CAIRO_STATUS_READ_ERROR }
        let stream = Unmanaged<ByteStream>.fromOpaque(closure).takeUnretainedValue()
        guard stream.data.count >= count else { return CAIRO_STATUS_READ_ERROR }
        stream.data.copyBytes(to: bytes, count: Int(count))
        stream.data = stream.data.dropFirst(Int(count))
        return CAIRO_STATUS_SUCCESS
    }
}
