import Drawing
import Foundation

/// A font that iOS has, and the open one that stands in for it.
struct NamedFont {
    /// How its name starts, in small letters and without spaces.
    let prefix: String
    let standIn: String
    let package: String
    /// Whether the stand-in was made to have the same widths.
    let hasSameWidths: Bool
    /// In ems.
    private let ascent: CGFloat
    private let descent: CGFloat
    private let leading: CGFloat

    private init(
        _ prefix: String, _ standIn: String, sameWidths: Bool = false, _ ascent: CGFloat, _ descent: CGFloat,
        _ leading: CGFloat = 0
    ) {
        (self.prefix, self.standIn, hasSameWidths) = (prefix, standIn, sameWidths)
        (self.ascent, self.descent, self.leading) = (ascent, descent, leading)
        package =
            standIn.hasPrefix("Liberation")
            ? "fonts-liberation" : standIn.hasPrefix("DejaVu") ? "fonts-dejavu-core" : "fonts-urw-base35"
    }

    /// The heights are as recalled from `UIFont`, and were not measured. A longer prefix comes before a shorter one.
    private static let all: [NamedFont] = [
        NamedFont("arialrounded", "Liberation Sans", 0.946, 0.211),
        NamedFont("arial", "Liberation Sans", sameWidths: true, 0.905, 0.212, 0.033),
        NamedFont("helveticaneue", "Nimbus Sans", 0.952, 0.213, 0.028),
        NamedFont("helvetica", "Nimbus Sans", sameWidths: true, 0.92, 0.23),
        NamedFont("timesnewroman", "Liberation Serif", sameWidths: true, 0.891, 0.216, 0.042),
        NamedFont("couriernew", "Liberation Mono", sameWidths: true, 0.833, 0.3),
        NamedFont("courier", "Nimbus Mono PS", sameWidths: true, 0.754, 0.246),
        NamedFont("menlo", "DejaVu Sans Mono", sameWidths: true, 0.928, 0.236),
        NamedFont("palatino", "P052", sameWidths: true, 0.823, 0.277),
        NamedFont("verdana", "DejaVu Sans", 1.005, 0.21),
        NamedFont("trebuchet", "Liberation Sans", 0.939, 0.222),
        NamedFont("avenirnextcondensed", "Nimbus Sans Narrow", 1, 0.366),
        NamedFont("avenir", "Nimbus Sans", 1, 0.366),
        NamedFont("futura", "URW Gothic", 1.039, 0.26, 0.03),
        NamedFont("gillsans", "Nimbus Sans", 0.918, 0.23),
        NamedFont("optima", "Nimbus Sans", 0.919, 0.268, 0.025),
        NamedFont("dincondensed", "Nimbus Sans Narrow", 0.712, 0.288, 0.2),
        NamedFont("georgia", "P052", 0.917, 0.219),
        NamedFont("charter", "P052", 0.98, 0.24),
        NamedFont("iowanoldstyle", "P052", 1.04, 0.325),
        NamedFont("baskerville", "Nimbus Roman", 0.898, 0.246),
        NamedFont("hoefler", "Nimbus Roman", 0.721, 0.279),
        NamedFont("cochin", "Nimbus Roman", 0.897, 0.25),
        NamedFont("bodoni", "Nimbus Roman", 0.936, 0.266),
        NamedFont("didot", "C059", 0.941, 0.299, 0.025),
        NamedFont("rockwell", "URW Bookman", 0.679, 0.321, 0.2),
        NamedFont("copperplate", "URW Bookman", 0.763, 0.248, 0.019),
        NamedFont("americantypewriter", "URW Bookman", 0.904, 0.25),
        NamedFont("snellroundhand", "Z003", 0.937, 0.324),
        NamedFont("savoye", "Z003", 0.696, 0.492),
        NamedFont("zapfino", "Z003", 1.875, 1.503),
        NamedFont("bradleyhand", "Z003", 0.85, 0.399),
        NamedFont("noteworthy", "Z003", 1.28, 0.32, 0.015),
    ]

    static func matching(_ name: String) -> NamedFont? {
        let plain = name.lowercased().filter(\.isLetter)
        return all.first { plain.hasPrefix($0.prefix) }
    }

    func metrics(size: CGFloat, drawnWith file: FontFile) -> FontMetrics {
        var metrics = file.metrics(size: size)
        (metrics.ascent, metrics.descent, metrics.leading) = (ascent * size, descent * size, leading * size)
        return metrics
    }
}
