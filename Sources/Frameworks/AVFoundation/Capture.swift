import SwiftUI

public enum AVMediaType: Sendable { case video, audio, metadata }
public enum AVAuthorizationStatus: Int, Sendable { case notDetermined, restricted, denied, authorized }

/// There is none, as in a simulator. Reported as "the camera".
open class AVCaptureDevice: NSObject {
    public enum Position: Sendable { case unspecified, back, front }
    public enum DeviceType: Sendable {
        case builtInWideAngleCamera, builtInDualCamera, builtInTrueDepthCamera, builtInUltraWideCamera,
            builtInTelephotoCamera, builtInDualWideCamera, builtInTripleCamera
    }
    public enum FlashMode: Sendable { case off, on, auto }
    public typealias TorchMode = FlashMode
    public enum FocusMode: Sendable { case locked, autoFocus, continuousAutoFocus }

    public final class DiscoverySession {
        public init(deviceTypes: [DeviceType], mediaType: AVMediaType?, position: Position) {}

        public var devices: [AVCaptureDevice] { AVCaptureDevice.default(for: .video).map { [$0] } ?? [] }
    }

    public let position: Position = .unspecified
    public let hasTorch: Bool = false
    public var torchMode: TorchMode = .off
    public var focusMode: FocusMode = .locked
    public var videoZoomFactor: CGFloat = 1

    public func lockForConfiguration() throws {}
    public func unlockForConfiguration() {}

    public static func authorizationStatus(for mediaType: AVMediaType) -> AVAuthorizationStatus { .notDetermined }
    public static func requestAccess(for mediaType: AVMediaType, completionHandler: @escaping (Bool) -> Void) {
        completionHandler(Self.default(for: mediaType) != nil)
    }
    public static func requestAccess(for mediaType: AVMediaType) async -> Bool { Self.default(for: mediaType) != nil }
    public static func `default`(_ deviceType: DeviceType, for mediaType: AVMediaType?, position: Position)
        -> AVCaptureDevice?
    { Self.default(for: .video) }

    public static func `default`(for mediaType: AVMediaType) -> AVCaptureDevice? {
        Fidelity.ignore("the camera", lasts: true)
        return nil
    }
}

/// It has no effect: there is no device to make it from.
open class AVCaptureDeviceInput: NSObject {
    public let device: AVCaptureDevice

    public init(device: AVCaptureDevice) throws { self.device = device }
}

/// It has no effect without a camera.
open class AVCaptureSession: NSObject, @unchecked Sendable {
    public enum Preset: Sendable { case photo, high, medium, low, vga640x480, hd1280x720, hd1920x1080, hd4K3840x2160 }

    public var sessionPreset: Preset = .high
    public private(set) var isRunning: Bool = false

    public var inputs: [AVCaptureDeviceInput] { [] }

    public var outputs: [AVCaptureOutput] { [] }
    public func canSetSessionPreset(_ preset: Preset) -> Bool { false }
    public func removeInput(_ input: AVCaptureDeviceInput) {}
    public func removeOutput(_ output: AVCaptureOutput) {}
    public func beginConfiguration() {}
    public func commitConfiguration() {}
    public func canAddInput(_ input: AVCaptureDeviceInput) -> Bool { false }
    public func addInput(_ input: AVCaptureDeviceInput) {}
    public func canAddOutput(_ output: AVCaptureOutput) -> Bool { true }
    public func addOutput(_ output: AVCaptureOutput) {}
    public func startRunning() { isRunning = true }
    public func stopRunning() { isRunning = false }
}

/// It is black. Its settings have no effect.
open class AVCaptureVideoPreviewLayer: CALayer {
    public var session: AVCaptureSession?
    public var videoGravity: AVLayerVideoGravity = .resizeAspect

    public var connection: AVCaptureConnection? { nil }

    public required init() {
        super.init()
        standInName = "the camera"
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(session: AVCaptureSession) { self.init() }
}
