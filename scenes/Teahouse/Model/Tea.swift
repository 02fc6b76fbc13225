import Foundation

struct Tea: Identifiable {
    let name: String
    let celsius: Int
    let minutes: Int

    var id: String { name }

    static let samples = [
        Tea(name: "Sencha", celsius: 70, minutes: 2),
        Tea(name: "Tieguanyin", celsius: 90, minutes: 3),
        Tea(name: "Assam", celsius: 100, minutes: 4),
    ]
}
