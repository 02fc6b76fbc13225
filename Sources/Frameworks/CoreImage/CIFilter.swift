// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

public let kCIInputImageKey: String = "inputImage"
public let kCIInputBackgroundImageKey: String = "inputBackgroundImage"
public let kCIOutputImageKey: String = "outputImage"
public let kCIInputIntensityKey: String = "inputIntensity"
public let kCIInputRadiusKey: String = "inputRadius"
public let kCIInputScaleKey: String = "inputScale"
public let kCIInputAngleKey: String = "inputAngle"
public let kCIInputCenterKey: String = "inputCenter"
public let kCIInputExtentKey: String = "inputExtent"
public let kCIInputColorKey: String = "inputColor"
public let kCIInputBrightnessKey: String = "inputBrightness"
public let kCIInputContrastKey: String = "inputContrast"
public let kCIInputSaturationKey: String = "inputSaturation"
public let kCIInputSharpnessKey: String = "inputSharpness"
public let kCIInputEVKey: String = "inputEV"

/// One class has the inputs of all. A filter that does not run here gives back its input, and is reported.
open class CIFilter: NSObject {
    /// One input under its key. Each filter reads its own, and has its own defaults.
    @propertyWrapper
    public struct _Input<Value> {
        private let key: String
        private let fallback: Value

        init(wrappedValue: Value, _ name: String) { (key, fallback) = ("input" + name, wrappedValue) }

        @available(*, unavailable, message: "only filters have inputs")
        public var wrappedValue: Value {
            get { fallback }
            set {}
        }

        public static subscript(_enclosingInstance filter: CIFilter,
            wrapped wrapped: ReferenceWritableKeyPath<CIFilter, Value>,
            storage storage: ReferenceWritableKeyPath<CIFilter, _Input<Value>>
        ) -> Value {
            get {
                let input = filter[keyPath: storage]
                guard let value = filter.inputs[input.key] else { return input.fallback }
                return value as? Value ?? CGFloat(number: value).map { Float($0) } as? Value ?? (value as? CIVector)?
                    .cgRectValue as? Value ?? input.fallback
            }
            set { filter.inputs[filter[keyPath: storage].key] = newValue }
        }
    }

    public let name: String
    fileprivate var inputs: [String: Any]

    @_Input("Image") public var inputImage: CIImage? = nil
    @_Input("BackgroundImage") public var backgroundImage: CIImage? = nil
    @_Input("Message") public var message: Data = Data()
    @_Input("CorrectionLevel") public var correctionLevel: String = "M"
    @_Input("Color") public var color: CIColor = .black
    @_Input("Color0") public var color0: CIColor = CIColor(red: 0.3, green: 0, blue: 0)
    @_Input("Color1") public var color1: CIColor = CIColor(red: 1, green: 0.9, blue: 0.8)
    @_Input("Extent") public var extent: CGRect = CGRect(x: 0, y: 0, width: 640, height: 80)
    @_Input("Intensity") public var intensity: Float = 1
    @_Input("Radius") public var radius: Float = 10
    @_Input("Scale") public var scale: Float = 1
    @_Input("Brightness") public var brightness: Float = 0
    @_Input("Contrast") public var contrast: Float = 1
    @_Input("Saturation") public var saturation: Float = 1
    /// Reported as "CIFilter.…".
    @_Input("Center") public var center: CGPoint = .zero
    /// Reported as "CIFilter.…".
    @_Input("Angle") public var angle: Float = 0
    /// Reported as "CIFilter.…".
    @_Input("Amount") public var amount: Float = 0
    /// Reported as "CIFilter.…".
    @_Input("Sharpness") public var sharpness: Float = 0.4
    /// Reported as "CIFilter.…".
    @_Input("EV") public var ev: Float = 0
    /// Reported as "CIFilter.…".
    @_Input("QuietSpace") public var quietSpace: Float = 10

    public init?(name: String, parameters: [String: Any]? = nil) { (self.name, inputs) = (name, parameters ?? [:]) }
    private init(_ name: String) { (self.name, inputs) = (name, [:]) }

    public func setDefaults() { inputs = inputs.filter { $1 is CIImage } }
    public func setValue(_ value: Any?, forKey key: String) { inputs[key] = value }
    public func value(forKey key: String) -> Any? { key == kCIOutputImageKey ? outputImage : inputs[key] }

    public var inputKeys: [String] {
        let own: [String: [String]] = [
            "CISepiaTone": [kCIInputIntensityKey], "CIEdges": [kCIInputIntensityKey],
            "CIGaussianBlur": [kCIInputRadiusKey],
            "CIPixellate": [kCIInputCenterKey, kCIInputScaleKey],
            "CICrystallize": [kCIInputRadiusKey, kCIInputCenterKey],
            "CIUnsharpMask": [kCIInputRadiusKey, kCIInputIntensityKey],
            "CIVignette": [kCIInputIntensityKey, kCIInputRadiusKey],
            "CIBloom": [kCIInputRadiusKey, kCIInputIntensityKey],
            "CITwirlDistortion": [kCIInputCenterKey, kCIInputRadiusKey, kCIInputAngleKey],
            "CIColorControls": [kCIInputSaturationKey, kCIInputBrightnessKey, kCIInputContrastKey],
        ]
        return [kCIInputImageKey] + (own[name] ?? [])
    }

    public static func qrCodeGenerator() -> CIFilter { CIFilter("CIQRCodeGenerator") }
    public static func code128BarcodeGenerator() -> CIFilter { CIFilter("CICode128BarcodeGenerator") }
    public static func aztecCodeGenerator() -> CIFilter { CIFilter("CIAztecCodeGenerator") }
    public static func pdf417BarcodeGenerator() -> CIFilter { CIFilter("CIPDF417BarcodeGenerator") }
    public static func sepiaTone() -> CIFilter { CIFilter("CISepiaTone") }
    public static func gaussianBlur() -> CIFilter { CIFilter("CIGaussianBlur") }
    public static func boxBlur() -> CIFilter { CIFilter("CIBoxBlur") }
    public static func motionBlur() -> CIFilter { CIFilter("CIMotionBlur") }
    public static func pixellate() -> CIFilter { CIFilter("CIPixellate") }
    public static func crystallize() -> CIFilter { CIFilter("CICrystallize") }
    public static func edges() -> CIFilter { CIFilter("CIEdges") }
    public static func unsharpMask() -> CIFilter { CIFilter("CIUnsharpMask") }
    public static func sharpenLuminance() -> CIFilter { CIFilter("CISharpenLuminance") }
    public static func vignette() -> CIFilter { CIFilter("CIVignette") }
    public static func bloom() -> CIFilter { CIFilter("CIBloom") }
    public static func gloom() -> CIFilter { CIFilter("CIGloom") }
    public static func comicEffect() -> CIFilter { CIFilter("CIComicEffect") }
    public static func twirlDistortion() -> CIFilter { CIFilter("CITwirlDistortion") }
    public static func colorControls() -> CIFilter { CIFilter("CIColorControls") }
    public static func colorInvert() -> CIFilter { CIFilter("CIColorInvert") }
    public static func colorMonochrome() -> CIFilter { CIFilter("CIColorMonochrome") }
    public static func falseColor() -> CIFilter { CIFilter("CIFalseColor") }
    public static func maskToAlpha() -> CIFilter { CIFilter("CIMaskToAlpha") }
    public static func exposureAdjust() -> CIFilter { CIFilter("CIExposureAdjust") }
    public static func hueAdjust() -> CIFilter { CIFilter("CIHueAdjust") }
    public static func vibrance() -> CIFilter { CIFilter("CIVibrance") }
    public static func areaAverage() -> CIFilter { CIFilter("CIAreaAverage") }
    public static func lanczosScaleTransform() -> CIFilter { CIFilter("CILanczosScaleTransform") }
    public static func sourceOverCompositing() -> CIFilter { CIFilter("CISourceOverCompositing") }
    public static func photoEffectMono() -> CIFilter { CIFilter("CIPhotoEffectMono") }
    public static func photoEffectNoir() -> CIFilter { CIFilter("CIPhotoEffectNoir") }
    public static func photoEffectTonal() -> CIFilter { CIFilter("CIPhotoEffectTonal") }
    public static func photoEffectChrome() -> CIFilter { CIFilter("CIPhotoEffectChrome") }
    public static func photoEffectFade() -> CIFilter { CIFilter("CIPhotoEffectFade") }
    public static func photoEffectInstant() -> CIFilter { CIFilter("CIPhotoEffectInstant") }
    public static func photoEffectProcess() -> CIFilter { CIFilter("CIPhotoEffectProcess") }
    public static func photoEffectTransfer() -> CIFilter { CIFilter("CIPhotoEffectTransfer") }
}
