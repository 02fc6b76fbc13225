import UIKit

struct ButtonFace: View {
    let button: UIButton
    let revision: Int

    var body: some View {
        if let style = button.configuration {
            // The styles bring the usual insets themselves.
            let (own, usual) = (style.contentInsets, UIButton.Configuration.plain().contentInsets)
            let extra = EdgeInsets(
                top: own.top - usual.top, leading: own.leading - usual.leading, bottom: own.bottom - usual.bottom,
                trailing: own.trailing - usual.trailing)
            let control = control {
                label.foregroundColor(style.baseForegroundColor.map(Color.init(uiColor:))).padding(extra)
            }
            .controlSize([.mini: .mini, .small: .small, .large: .large][style.buttonSize] ?? .regular)
            .buttonBorderShape(style.cornerStyle == .capsule ? .capsule : .automatic)
            let tint = Color(style.baseBackgroundColor ?? button.tintColor)
            switch style.kind {
            case .plain: control.buttonStyle(.borderless).padding(.horizontal, 12).padding(.vertical, 7)
            case .gray: control.buttonStyle(.bordered)
            case .tinted: control.buttonStyle(.bordered).tint(tint)
            case .filled: control.buttonStyle(.borderedProminent).tint(tint)
            case .glass: control.buttonStyle(.glass)
            case .prominentGlass: control.buttonStyle(.glassProminent).tint(tint)
            }
        } else {
            let margin: CGFloat = button.currentTitle == nil && button.currentAttributedTitle == nil ? 0 : 6
            let inset =
                button.contentEdgeInsets == .zero ? UIEdgeInsets(top: margin, bottom: margin) : button.contentEdgeInsets
            control {
                label.font(button.titleLabel.map { Font($0.font) }).foregroundStyle(Color(button.currentTitleColor))
                    .padding(
                        EdgeInsets(top: inset.top, leading: inset.left, bottom: inset.bottom, trailing: inset.right)
                    )
                    .background { button.currentBackgroundImage.map(Image.init(uiImage:))?.resizable() }
            }
            .buttonStyle(.borderless)
        }
    }

    @ViewBuilder
    private func control(@ViewBuilder label: () -> some View) -> some View {
        if let menu = button.menu, button.showsMenuAsPrimaryAction {
            Menu(content: { MenuItems(menu: menu, sender: button) }, label: label)
        } else if let menu = button.menu {
            Menu(content: { MenuItems(menu: menu, sender: button) }, label: label, primaryAction: button.tap)
        } else {
            Button(action: button.tap, label: label)
        }
    }

    private var label: some View {
        let edges: [UIControl.ContentHorizontalAlignment: Alignment] = [
            .left: .leading, .leading: .leading, .right: .trailing, .trailing: .trailing,
        ]
        let (place, gap) = (button.configuration?.imagePlacement ?? .leading, button.configuration?.imagePadding ?? 0)
        let stack =
            [.top, .bottom].contains(place)
            ? AnyLayout(VStackLayout(spacing: gap)) : AnyLayout(HStackLayout(spacing: gap))
        return stack {
            if [.top, .leading].contains(place) { picture }
            titles
            if [.bottom, .trailing].contains(place) { picture }
        }
        .imageScale(.large)
        .frame(
            maxWidth: .infinity, maxHeight: .infinity, alignment: edges[button.contentHorizontalAlignment] ?? .center)
    }

    @ViewBuilder private var picture: some View {
        if button.configuration == nil {
            button.currentImage.map(Image.init(uiImage:))?.foregroundStyle(.tint)
        } else if button.configuration?.showsActivityIndicator == true {
            ProgressView()
        } else {
            button.currentImage.map(Image.init(uiImage:))
        }
    }

    @ViewBuilder private var titles: some View {
        let title =
            button.currentAttributedTitle.map {
                StyledString(
                    string: $0, font: button.titleLabel?.font ?? .systemFont(ofSize: 17),
                    color: button.currentTitleColor
                ).text
            } ?? button.configuration?.attributedTitle.map { Text($0) } ?? button.currentTitle.map(Text.init(verbatim:))
        if let subtitle = button.configuration?.subtitle {
            VStack(alignment: .leading, spacing: 1) {
                title
                Text(verbatim: subtitle).font(.footnote)
            }
        } else {
            title?.lineLimit(1)
        }
    }
}
