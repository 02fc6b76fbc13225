extension View {
    /// Keeps the focus of the field inside and the responder's the same, whichever of them changes.
    fileprivate func editing(_ responder: UIView, _ traits: _TextTraits, revision: Int) -> some View {
        let labels: [UIReturnKeyType: SubmitLabel] = [
            .go: .go, .join: .join, .next: .next, .route: .route, .search: .search, .send: .send, .done: .done,
            .continue: .continue,
        ]
        let focus = Binding {
            responder.isFirstResponder
        } set: { wanted in
            if wanted != responder.isFirstResponder {
                _ = wanted ? responder.becomeFirstResponder() : responder.resignFirstResponder()
            }
        }
        if responder.isFirstResponder, traits.appearance == (UIKitHost.current.isDark ? .light : .dark) {
            Fidelity.ignore("keyboardAppearance")
        }
        return focused(focus).keyboardType(traits.keyboardType).autocapitalization(traits.capitalization).submitLabel(
            labels[traits.returnKeyType] ?? .return
        )
        .background {
            if responder.isFirstResponder, let bar = responder.inputAccessoryView as? UIToolbar {
                Color.clear.toolbar {
                    ToolbarItemGroup(placement: .keyboard) {
                        BarButtons(items: bar.items ?? [], container: responder, revision: revision)
                    }
                }
            }
        }
    }

    /// The return key ends editing only if `action` resigns.
    fileprivate func onReturn(_ action: @escaping @MainActor () -> Void) -> some View {
        onSubmit {
            action()
            FocusRequests.current.count += 1
        }
    }
}

struct FieldFace: View {
    let field: UITextField
    let revision: Int

    var body: some View {
        let (field, font) = (field, field.font ?? .systemFont(ofSize: 17))
        let text = Binding(get: { field.text ?? "" }, set: field._edit)
        let prompt = field.attributedPlaceholder.map {
            StyledString(string: $0, font: font, color: .placeholderText).text
        }
        let isShrunk =
            field.adjustsFontSizeToFitWidth
            && (1..<max(1, field.intrinsicContentSize.width)).contains(field.frame.width)
        let _ = isShrunk ? Fidelity.ignore("UITextField.adjustsFontSizeToFitWidth") : ()
        HStack(spacing: 0) {
            accessory(field.leftView, field.leftViewMode)
            Group {
                if field.isSecureTextEntry {
                    SecureField("", text: text, prompt: prompt)
                } else {
                    TextField("", text: text, prompt: prompt)
                }
            }
            .textFieldStyle(.plain).font(Font(font)).foregroundStyle(Color(field.textColor ?? .label))
            .multilineTextAlignment(
                field.textAlignment == .center ? .center : field.textAlignment == .right ? .trailing : .leading
            )
            .editing(field, field._traits, revision: revision)
            .tint(field.caretRect(for: field.endOfDocument).isEmpty ? .clear : Color(field.tintColor))
            .onReturn {
                guard field.delegate?.textFieldShouldReturn(field) != false else { return }
                field.sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
            }
            if shows(field.clearButtonMode), field.text?.isEmpty == false {
                Image(systemName: "xmark.circle.fill").foregroundStyle(Color(system: .tertiaryLabel)).onPress {
                    field._edit(to: "")
                }
            }
            accessory(field.rightView, field.rightViewMode)
        }
        .padding(.horizontal, field.borderStyle == .none ? 0 : look.fields.borderedInset)
        .padding(
            EdgeInsets(
                inside: field.frame.size,
                around: field.isEditing ? field.editingRect : field.hasText ? field.textRect : field.placeholderRect)
        ).frame(maxHeight: .infinity)
        .background {
            if field.borderStyle != .none {
                let shape = RoundedRectangle(
                    cornerRadius: field.borderStyle == .roundedRect ? look.fields.borderCornerRadius : 0)
                shape.fill(field.backgroundColor == nil ? Color(system: .background) : .clear).strokeBorder(
                    Color.primary.opacity(0.2), lineWidth: 0.5)
            }
        }
    }

    @Environment(\.look) private var look: Look

    private func shows(_ mode: UITextField.ViewMode) -> Bool {
        mode == .always || mode == (field.isEditing ? .whileEditing : .unlessEditing)
    }

    @ViewBuilder
    private func accessory(_ view: UIView?, _ mode: UITextField.ViewMode) -> some View {
        if let view, shows(mode) {
            let size = view.frame.isEmpty ? view.intrinsicContentSize : view.frame.size
            HostedView(view: view, revision: revision, source: nil).frame(
                width: max(0, size.width), height: max(0, size.height))
        }
    }
}

struct TextViewFace: View {
    let view: UITextView
    let revision: Int
    @Environment(\.look.fields.editorInset) private var own: CGSize

    var body: some View {
        let (view, styled, inset) = (view, view.styled, view.textInsets)
        if view.isEditable {
            let _ = styled.hasSeveralLooks ? Fidelity.approximate("the attributes in an editable UITextView") : ()
            TextEditor(text: Binding(get: { view.text }, set: view._edit)).textEditorStyle(.plain)
                .font(Font(styled.firstAttribute(.font) ?? styled.font)).foregroundStyle(
                    Color(styled.firstAttribute(.foregroundColor) ?? styled.color)
                )
                .multilineTextAlignment(styled.textAlignment).editing(view, view._traits, revision: revision)
                .padding(
                    EdgeInsets(
                        top: inset.top - own.height, leading: inset.left - own.width, bottom: inset.bottom - own.height,
                        trailing: inset.right - own.width))
        } else {
            let _ = view.mayHaveDetectedData ? Fidelity.ignore("UITextView.dataDetectorTypes") : ()
            let links = view.linkTextAttributes ?? [:]
            let isLinkStyled = links.keys.contains { $0 != .foregroundColor } && styled.string.holds(.link)
            let _ = isLinkStyled ? Fidelity.approximate("UITextView.linkTextAttributes") : ()
            ScrollView {
                styled.view.tint(Color(links[.foregroundColor] as? UIColor ?? view.tintColor)).frame(
                    maxWidth: .infinity, alignment: Alignment(horizontal: styled.edge, vertical: .top)
                )
                .padding(
                    EdgeInsets(top: inset.top, leading: inset.left, bottom: inset.bottom, trailing: inset.right))
            }
            .scrollDisabled(!view.isScrollEnabled)
        }
    }
}

struct SearchBarFace: View {
    let bar: UISearchBar
    let revision: Int
    @Environment(\.look.bars) private var metrics: BarMetrics

    var body: some View {
        let bar = bar
        let text = Binding {
            bar.text ?? ""
        } set: { text in
            bar.text = text
            bar.delegate?.searchBar(bar, textDidChange: text)
        }
        HStack(spacing: 12) {
            HStack(spacing: 4) {
                Image(systemName: "magnifyingglass")
                TextField("", text: text, prompt: Text(verbatim: bar.placeholder ?? "").foregroundColor(.secondary))
                    .textFieldStyle(.plain).foregroundStyle(Color(bar.searchTextField.textColor ?? .label)).font(
                        bar.searchTextField.font.map { Font($0) }
                    )
                    .editing(bar, bar._traits, revision: revision).onReturn {
                        bar.delegate?.searchBarSearchButtonClicked(bar)
                    }
                if !text.wrappedValue.isEmpty {
                    Image(systemName: "xmark.circle.fill").onPress { text.wrappedValue = "" }
                }
            }
            .foregroundStyle(Color.secondary).padding(.horizontal, 6).frame(height: metrics.searchFieldHeight)
            .background(
                Color(bar.searchTextField.backgroundColor ?? .tertiarySystemFill),
                in: RoundedRectangle(cornerRadius: metrics.searchFieldCornerRadius))
            if bar.showsCancelButton {
                Button(String.system("Cancel")) { bar.delegate?.searchBarCancelButtonClicked(bar) }.buttonStyle(
                    .borderless)
            }
        }
        .padding(.horizontal, 8).frame(maxHeight: .infinity)
        .background {
            if bar.searchBarStyle != .minimal, bar.backgroundImage == nil {
                Color(bar.barTintColor ?? .systemBackground).overlay(alignment: .top) { Hairline() }.overlay(
                    alignment: .bottom
                ) { Hairline() }
            }
        }
    }
}

extension EdgeInsets {
    /// What a view's subclass keeps clear of its text. A view has no size yet when it is first shown.
    init(inside size: CGSize, around place: (CGRect) -> CGRect) {
        let bounds = CGRect(origin: .zero, size: size.width > 0 ? size : CGSize(width: 1000, height: 1000))
        let inner = place(bounds)
        self.init(
            top: inner.minY, leading: inner.minX, bottom: bounds.maxY - inner.maxY, trailing: bounds.maxX - inner.maxX)
    }
}

extension NSAttributedString {
    fileprivate func holds(_ key: Key) -> Bool {
        var isFound = false
        enumerateAttribute(key, in: NSRange(location: 0, length: length)) { value, _, _ in
            isFound = isFound || value != nil
        }
        return isFound
    }
}
