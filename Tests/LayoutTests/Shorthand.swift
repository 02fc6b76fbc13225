import TestSupport

@MainActor
func box(_ width: CGFloat?, _ height: CGFloat?) -> some View {
    Color.blue.frame(width: width, height: height)
}
