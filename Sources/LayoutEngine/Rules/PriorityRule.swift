package struct PriorityRule: TransparentRule, Equatable {
    package let value: Double

    package init(_ value: Double) {
        self.value = value.isNaN ? 0 : value
    }

    package func priority(of node: LayoutNode) -> Double { value }
}
