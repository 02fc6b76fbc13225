// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

/// The first frame of a picture's file.
public final class CGImageSource: Sendable {
    fileprivate let data: Data
    fileprivate let image: UIImage

    fileprivate init?(_ data: Data) {
        guard let image = UIImage(data: data) else { return nil }
        (self.data, self.image) = (data, image)
    }
}

public let kCGImageSourceShouldCache: CFString = "kCGImageSourceShouldCache"
public let kCGImageSourceShouldCacheImmediately: CFString = "kCGImageSourceShouldCacheImmediately"
public let kCGImageSourceTypeIdentifierHint: CFString = "kCGImageSourceTypeIdentifierHint"
public let kCGImageSourceCreateThumbnailFromImageAlways: CFString = "kCGImageSourceCreateThumbnailFromImageAlways"
public let kCGImageSourceCreateThumbnailFromImageIfAbsent: CFString = "kCGImageSourceCreateThumbnailFromImageIfAbsent"
public let kCGImageSourceCreateThumbnailWithTransform: CFString = "kCGImageSourceCreateThumbnailWithTransform"
public let kCGImageSourceThumbnailMaxPixelSize: CFString = "kCGImageSourceThumbnailMaxPixelSize"
public let kCGImagePropertyPixelWidth: CFString = "PixelWidth"
public let kCGImagePropertyPixelHeight: CFString = "PixelHeight"

/// `options` has no effect: it only concerns caching.
public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
    CGImageSource(data)
}

/// `options` has no effect: it only concerns caching.
public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
    url.isFileURL ? FileManager.default.contents(atPath: url.path).flatMap(CGImageSource.init) : nil
}

public func CGImageSourceGetCount(_ source: CGImageSource) -> Int {
    if source.data.starts(with: "GIF".utf8) { Fidelity.approximate("the frames of a GIF after the first", lasts: true) }
    return 1
}

/// `options` has no effect: it only concerns caching.
public func CGImageSourceCreateImageAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?) -> CGImage?
{
    index == 0 ? source.image.cgImage : nil
}

/// `options` has no effect: it only concerns caching.
public func CGImageSourceCopyPropertiesAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CFDictionary?
{
    index == 0
        ? [
            kCGImagePropertyPixelWidth: Int(source.image.size.width),
            kCGImagePropertyPixelHeight: Int(source.image.size.height),
        ] : nil
}

public func CGImageSourceCreateThumbnailAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CGImage?
{
    let (size, limit) = (source.image.size, options?[kCGImageSourceThumbnailMaxPixelSize].flatMap { Double("\($0)") })
    guard index == 0, let limit, limit >= 1, case let scale = limit / max(size.width, size.height), scale < 1 else {
        return CGImageSourceCreateImageAtIndex(source, index, nil)
    }
    let bounds = CGRect(
        x: 0, y: 0, width: max(1, (size.width * scale).rounded()), height: max(1, (size.height * scale).rounded()))
    return UIImage(drawing: UIKitHost.current.drawImage(source.image, bounds, false), size: bounds.size, scale: 1)?
        .cgImage
}

public enum CGImagePropertyOrientation: UInt32, Sendable {
    case up = 1
    case upMirrored, down, downMirrored, leftMirrored, right, rightMirrored, left
}
