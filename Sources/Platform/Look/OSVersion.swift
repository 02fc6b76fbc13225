/// A version of iOS that can be simulated.
package enum OSVersion: Int, CaseIterable, Codable, Sendable {
    case iOS17 = 17
    case iOS18 = 18
    case iOS26 = 26
    case iOS27 = 27

    package static let standard: OSVersion = .iOS26

    private static let looks = (
        iOS17: Look(.iOS17), iOS18: Look(.iOS18), iOS26: Look(.iOS26) { $0.adoptGlass() },
        iOS27: Look(.iOS27) { look in
            look.adoptGlass()
            look.refineGlass()
        }, compatible: Look(.iOS26)
    )

    package var look: Look {
        switch self {
        case .iOS17: Self.looks.iOS17
        case .iOS18: Self.looks.iOS18
        case .iOS26: Self.looks.iOS26
        case .iOS27: Self.looks.iOS27
        }
    }

    /// For an app that sets `UIDesignRequiresCompatibility`, which only iOS 26 heeds.
    package var compatibleLook: Look { self == .iOS26 ? Self.looks.compatible : look }

    /// The release that `#available` and `UIDevice` answer for.
    package var release: (major: Int, minor: Int) {
        switch self {
        case .iOS17: (17, 7)
        case .iOS18: (18, 6)
        case .iOS26: (26, 5)
        case .iOS27: (27, 0)
        }
    }
}
