import UIKit

/// `conformingTo` has no effect: nothing is transferred.
public struct UTType: Hashable, Sendable {
    public let identifier: String

    public static let item: Self = Self(importedAs: "public.item")
    public static let content: Self = Self(importedAs: "public.content")
    public static let data: Self = Self(importedAs: "public.data")
    public static let folder: Self = Self(importedAs: "public.folder")
    public static let text: Self = Self(importedAs: "public.text")
    public static let plainText: Self = Self(importedAs: "public.plain-text")
    public static let utf8PlainText: Self = Self(importedAs: "public.utf8-plain-text")
    public static let rtf: Self = Self(importedAs: "public.rtf")
    public static let html: Self = Self(importedAs: "public.html")
    public static let xml: Self = Self(importedAs: "public.xml")
    public static let json: Self = Self(importedAs: "public.json")
    public static let commaSeparatedText: Self = Self(importedAs: "public.comma-separated-values-text")
    public static let url: Self = Self(importedAs: "public.url")
    public static let fileURL: Self = Self(importedAs: "public.file-url")
    public static let image: Self = Self(importedAs: "public.image")
    public static let png: Self = Self(importedAs: "public.png")
    public static let jpeg: Self = Self(importedAs: "public.jpeg")
    public static let gif: Self = Self(importedAs: "com.compuserve.gif")
    public static let heic: Self = Self(importedAs: "public.heic")
    public static let pdf: Self = Self(importedAs: "com.adobe.pdf")
    public static let movie: Self = Self(importedAs: "public.movie")
    public static let video: Self = Self(importedAs: "public.video")
    public static let mpeg4Movie: Self = Self(importedAs: "public.mpeg-4")
    public static let audio: Self = Self(importedAs: "public.audio")
    public static let mp3: Self = Self(importedAs: "public.mp3")
    public static let zip: Self = Self(importedAs: "public.zip-archive")
    public static let archive: Self = Self(importedAs: "public.archive")
    public static let directory: Self = Self(importedAs: "public.directory")
    public static let package: Self = Self(importedAs: "com.apple.package")
    public static let database: Self = Self(importedAs: "public.database")
    public static let spreadsheet: Self = Self(importedAs: "public.spreadsheet")
    public static let presentation: Self = Self(importedAs: "public.presentation")
    public static let sourceCode: Self = Self(importedAs: "public.source-code")
    public static let audiovisualContent: Self = Self(importedAs: "public.audiovisual-content")
    public static let propertyList: Self = Self(importedAs: "com.apple.property-list")
    public static let tabSeparatedText: Self = Self(importedAs: "public.tab-separated-values-text")
    public static let vCard: Self = Self(importedAs: "public.vcard")
    public static let svg: Self = Self(importedAs: "public.svg-image")
    public static let tiff: Self = Self(importedAs: "public.tiff")
    public static let heif: Self = Self(importedAs: "public.heif")
    public static let webP: Self = Self(importedAs: "org.webmproject.webp")
    public static let epub: Self = Self(importedAs: "org.idpf.epub-container")
    public static let quickTimeMovie: Self = Self(importedAs: "com.apple.quicktime-movie")
    public static let mpeg4Audio: Self = Self(importedAs: "public.mpeg-4-audio")
    public static let wav: Self = Self(importedAs: "com.microsoft.waveform-audio")

    public init(importedAs identifier: String, conformingTo parent: UTType? = nil) {
        self.identifier = identifier
    }

    public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) {
        self.identifier = identifier
    }

    public init?(_ identifier: String) {
        self.identifier = identifier
    }

    /// The kinds of file whose names and parents are known here.
    private static let files: [(type: Self, extensions: [String], mime: String, parent: Self)] = [
        (.plainText, ["txt"], "text/plain", .text), (.rtf, ["rtf"], "text/rtf", .text),
        (.html, ["html", "htm"], "text/html", .text),
        (.xml, ["xml"], "application/xml", .text), (.json, ["json"], "application/json", .text),
        (.commaSeparatedText, ["csv"], "text/csv", .text), (.png, ["png"], "image/png", .image),
        (.jpeg, ["jpeg", "jpg"], "image/jpeg", .image), (.gif, ["gif"], "image/gif", .image),
        (.heic, ["heic"], "image/heic", .image),
        (.pdf, ["pdf"], "application/pdf", .content), (.mpeg4Movie, ["mp4"], "video/mp4", .movie),
        (.mp3, ["mp3"], "audio/mpeg", .audio), (.zip, ["zip"], "application/zip", .data),
        (.tabSeparatedText, ["tsv"], "text/tab-separated-values", .text), (.vCard, ["vcf"], "text/vcard", .text),
        (.svg, ["svg"], "image/svg+xml", .image), (.tiff, ["tiff", "tif"], "image/tiff", .image),
        (.heif, ["heif"], "image/heif", .image), (.webP, ["webp"], "image/webp", .image),
        (.epub, ["epub"], "application/epub+zip", .content), (.quickTimeMovie, ["mov"], "video/quicktime", .movie),
        (.mpeg4Audio, ["m4a"], "audio/mp4", .audio), (.wav, ["wav"], "audio/vnd.wave", .audio),
    ]

    public init?(filenameExtension: String, conformingTo parent: UTType = .data) {
        let known = Self.files.first { $0.extensions.contains(filenameExtension.lowercased()) }?.type
        if known == nil { Fidelity.approximate("the UTType of .\(filenameExtension)", lasts: true) }
        guard known?.conforms(to: parent) != false else { return nil }
        self = known ?? Self(importedAs: "dyn." + filenameExtension)
    }

    public init?(mimeType: String) {
        guard let known = Self.files.first(where: { $0.mime == mimeType.lowercased() }) else {
            Fidelity.approximate("the UTType of \(mimeType)", lasts: true)
            return nil
        }
        self = known.type
    }

    public var preferredFilenameExtension: String? { Self.files.first { $0.type == self }?.extensions[0] }
    public var preferredMIMEType: String? { Self.files.first { $0.type == self }?.mime }

    public func conforms(to other: UTType) -> Bool {
        guard let parent = Self.files.first(where: { $0.type == self })?.parent else {
            return other == self || other == .item
        }
        return [self, parent, .data, .item].contains(other) || other == .content && parent != .data
    }
}

extension UIDocumentPickerViewController {
    /// Its parameters have no effect: a placeholder stands for it.
    public convenience init(forOpeningContentTypes types: [UTType], asCopy: Bool = false) { self.init() }
}

extension URL {
    public func appendingPathComponent(_ name: String, conformingTo type: UTType) -> URL {
        appendingPathComponent(name).appendingPathExtension(for: type)
    }

    public func appendingPathExtension(for type: UTType) -> URL {
        guard let ending = type.preferredFilenameExtension, ending != pathExtension else { return self }
        return appendingPathExtension(ending)
    }
}
