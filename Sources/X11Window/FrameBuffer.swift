import CX11
import Foundation

/// The pixels of a window, laid out as Cairo's 32-bit formats are, and shared with the server where that works.
@MainActor
package final class FrameBuffer {
    package let width: Int
    package let height: Int
    package let pixels: UnsafeMutableRawPointer
    package var bytesPerRow: Int { width * 4 }
    package var isShared: Bool { segment != nil }

    private let connection: DisplayConnection
    private let image: UnsafeMutablePointer<XImage>
    /// Xlib keeps a pointer to this for as long as the image lives.
    private let segment: UnsafeMutablePointer<XShmSegmentInfo>?

    init(connection: DisplayConnection, width: Int, height: Int, allowsSharing: Bool) {
        self.connection = connection
        self.width = width
        self.height = height
        let (display, visual) = (connection.display, connection.visual.visual)
        segment = allowsSharing ? Self.attachSegment(byteCount: width * height * 4, to: connection) : nil
        if let segment {
            pixels = UnsafeMutableRawPointer(segment.pointee.shmaddr)
            image = XShmCreateImage(
                display, visual, 24, ZPixmap, segment.pointee.shmaddr, segment, UInt32(width), UInt32(height))
        } else {
            pixels = calloc(width * height, 4)
            image = XCreateImage(
                display, visual, 24, ZPixmap, 0, pixels.assumingMemoryBound(to: CChar.self), UInt32(width),
                UInt32(height), 32, Int32(width * 4))
            // These are this machine's bytes. Xlib converts them for a server that orders or packs them otherwise.
            image.pointee.byte_order = 1.littleEndian == 1 ? LSBFirst : MSBFirst
            image.pointee.bits_per_pixel = 32
        }
    }

    isolated deinit {
        image.pointee.data = nil
        destroyImage(image)
        guard let segment else {
            free(pixels)
            return
        }
        XShmDetach(connection.display, segment)
        shmdt(pixels)
        segment.deallocate()
    }

    /// Copies an area to the window. It returns once the server has read it, so the next frame cannot tear this one.
    func put(_ area: CGRect, on window: Window, using context: GC) {
        let area = area.integral.intersection(CGRect(x: 0, y: 0, width: width, height: height))
        guard !area.isEmpty else { return }
        let (x, y, width, height) = (Int32(area.minX), Int32(area.minY), UInt32(area.width), UInt32(area.height))
        if isShared {
            XShmPutImage(connection.display, window, context, image, x, y, x, y, width, height, 0)
            XSync(connection.display, 0)
        } else {
            XPutImage(connection.display, window, context, image, x, y, x, y, width, height)
        }
        connection.flush()
    }

    private static func attachSegment(
        byteCount: Int, to connection: DisplayConnection
    ) -> UnsafeMutablePointer<XShmSegmentInfo>? {
        guard connection.isLocal, XShmQueryExtension(connection.display) != 0 else { return nil }
        let id = shmget(0, byteCount, IPC_CREAT | 0o600)
        guard id >= 0 else { return nil }
        let address = shmat(id, nil, 0)
        // Linux lets the server attach a removed segment, so nothing stays behind however this process ends.
        shmctl(id, IPC_RMID, nil)
        guard let address, Int(bitPattern: address) != -1 else { return nil }
        let segment = UnsafeMutablePointer<XShmSegmentInfo>.allocate(capacity: 1)
        segment.initialize(
            to: XShmSegmentInfo(shmseg: 0, shmid: id, shmaddr: address.assumingMemoryBound(to: CChar.self), readOnly: 1)
        )
        if connection.attempt({ XShmAttach(connection.display, segment) }) {
            // Outside a container, the server may know another segment by the same number.
            var status = shmid_ds()
            if shmctl(id, IPC_STAT, &status) == 0, status.shm_nattch > 1 { return segment }
            XShmDetach(connection.display, segment)
        }
        shmdt(address)
        segment.deallocate()
        return nil
    }
}
