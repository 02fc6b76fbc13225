import SwiftUI

/// Where the screens on show differ from iOS, and what iOS itself would warn of.
package struct FidelityReport: Codable, Equatable, Sendable {
    package var approximations: [String] = []
    package var warnings: [String] = []

    static var current: FidelityReport {
        FidelityReport(approximations: Fidelity.approximations, warnings: Fidelity.warnings)
    }
}
