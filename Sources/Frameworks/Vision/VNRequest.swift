@_exported import CoreImage
@_exported import ImageIO
import SwiftUI

public enum VNRequestTextRecognitionLevel: Sendable { case accurate, fast }
public enum VNImageOption: Hashable, Sendable { case properties, cameraIntrinsics, ciContext }
public typealias VNRequestCompletionHandler = (VNRequest, (any Error)?) -> Void

/// None is ever made.
public class VNObservation: NSObject {
    public let uuid: UUID = UUID()
    public let confidence: Float = 0
}

public class VNDetectedObjectObservation: VNObservation { public let boundingBox: CGRect = .zero }
public final class VNFaceObservation: VNDetectedObjectObservation {}
public final class VNBarcodeObservation: VNDetectedObjectObservation { public let payloadStringValue: String? = nil }
public final class VNClassificationObservation: VNObservation { public let identifier: String = "" }

public struct VNRecognizedText: Sendable {
    public let string: String
    public let confidence: Float
}

/// It has no effect: none is ever made.
public final class VNRecognizedTextObservation: VNDetectedObjectObservation {
    public func topCandidates(_ count: Int) -> [VNRecognizedText] { [] }
}

/// Reported as "Vision's models".
open class VNRequest: NSObject {
    public let completionHandler: VNRequestCompletionHandler?
    public var usesCPUOnly: Bool = false
    public var revision: Int = 1

    public init(completionHandler: VNRequestCompletionHandler? = nil) { self.completionHandler = completionHandler }

    @_disfavoredOverload public var results: [VNObservation]? { nil }
}

/// Its requests have their own types of result, which Swift cannot say of one property.
public protocol _TypedRequest { associatedtype Observation }

extension _TypedRequest {
    public var results: [Observation]? { nil }
}

/// Reported as "Vision's models".
open class VNRecognizeTextRequest: VNRequest, _TypedRequest {
    public typealias Observation = VNRecognizedTextObservation

    public var recognitionLevel: VNRequestTextRecognitionLevel = .accurate
    public var recognitionLanguages: [String] = []
    public var customWords: [String] = []
    public var usesLanguageCorrection: Bool = true
    public var automaticallyDetectsLanguage: Bool = false
    public var minimumTextHeight: Float = 0
}

open class VNDetectBarcodesRequest: VNRequest, _TypedRequest { public typealias Observation = VNBarcodeObservation }
open class VNDetectFaceRectanglesRequest: VNRequest, _TypedRequest { public typealias Observation = VNFaceObservation }
open class VNClassifyImageRequest: VNRequest, _TypedRequest {
    public typealias Observation = VNClassificationObservation
}

/// Reported as "Vision's models".
open class VNImageRequestHandler: NSObject {
    public init(cgImage: CGImage, orientation: CGImagePropertyOrientation = .up, options: [VNImageOption: Any] = [:]) {}
    public init(ciImage: CIImage, orientation: CGImagePropertyOrientation = .up, options: [VNImageOption: Any] = [:]) {}
    public init(data: Data, orientation: CGImagePropertyOrientation = .up, options: [VNImageOption: Any] = [:]) {}
    public init(url: URL, orientation: CGImagePropertyOrientation = .up, options: [VNImageOption: Any] = [:]) {}

    public func perform(_ requests: [VNRequest]) throws {
        Fidelity.ignore("Vision's models", lasts: true)
        for request in requests { request.completionHandler?(request, CocoaError(.featureUnsupported)) }
        throw CocoaError(.featureUnsupported)
    }
}
