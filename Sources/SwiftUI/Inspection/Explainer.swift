@MainActor
struct Explainer {
    let host: ViewHost
    let outline: Outline
    func reasons(for row: OutlineRow) -> [String] { [] }
}
extension Inspection {
    package func warnings() -> [LayoutWarning] { [] }
    package func detail(of key: String) -> ViewDetail? { nil }
}
