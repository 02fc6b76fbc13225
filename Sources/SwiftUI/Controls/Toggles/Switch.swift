/// The track and the thumb of a toggle. As on iOS, the track sticks out 2 points past the trailing edge.
struct Switch: View {
    @Binding var isOn: Bool
    let color: Color?
    @Environment(\.tint) private var tint

    var body: some View {
        let fill = color.map(AnyShapeStyle.init) ?? tint ?? AnyShapeStyle(Color.green)
        ZStack {
            Capsule().fill(Color(system: .secondaryFill)).opacity(isOn ? 0 : 1)
            Capsule().fill(fill).opacity(isOn ? 1 : 0)
            Thumb().offset(x: isOn ? 10 : -10)
        }
        .frame(width: 51, height: 31)
        .clipShape(Capsule())
        .animation(.control, value: isOn)
        .dimmedWhenDisabled()
        .onPress { isOn.toggle() }
        .frame(width: 49, alignment: .leading)
        .overhangingRow()
    }
}
