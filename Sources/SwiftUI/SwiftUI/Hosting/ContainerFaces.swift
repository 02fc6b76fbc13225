struct NavigationFace: View {
    /// One type for controllers of every class.
    private struct Pushed: Hashable {
        let controller: UIViewController
    }

    let controller: UINavigationController
    let revision: Int

    var body: some View {
        let stack = controller
        let path = Binding {
            stack.viewControllers.dropFirst().map(Pushed.init)
        } set: { pushed in
            stack.viewControllers = stack.viewControllers.prefix(1) + pushed.map(\.controller)
        }
        NavigationStack(path: path) {
            ZStack { stack.viewControllers.first.map { page($0).id($0) } }
                .navigationDestination(for: Pushed.self) { page($0.controller) }
        }
        .tint(stack.navigationBar.ownTint.map(Color.init(uiColor:)))
        .changingEnvironment(named: nil) { $0[nearest: UINavigationBar.self] = stack.navigationBar }
    }

    @ViewBuilder
    private func page(_ page: UIViewController) -> some View {
        let item = page.navigationItem
        let mode =
            controller.viewControllers.prefix { $0 !== page }.map(\.navigationItem.largeTitleDisplayMode) + [
                item.largeTitleDisplayMode
            ]
        let isLarge = controller.navigationBar.prefersLargeTitles && mode.last { $0 != .automatic } != .never
        let content = ControllerPage(controller: page)
            .toolbar {
                ToolbarItemGroup(placement: .topBarLeading) { buttons(item.leftBarButtonItems ?? []) }
                ToolbarItemGroup(placement: .topBarTrailing) { buttons((item.rightBarButtonItems ?? []).reversed()) }
                if let title = item.titleView { ToolbarItem(placement: .principal) { title.fitted } }
            }
            .navigationBarTitleDisplayMode(isLarge ? .large : .inline)
            .navigationBarBackButtonHidden(item.hidesBackButton || item.leftBarButtonItem != nil)
            .toolbar(
                controller.isNavigationBarHidden || controller.navigationBar.isHidden ? .hidden : .automatic,
                for: .navigationBar
            )
            .toolbar(
                page.hidesBottomBarWhenPushed && page !== controller.viewControllers.first ? .hidden : .automatic,
                for: .tabBar
            )
            .modifier(Titled(title: item.title))
        if let search = item.searchController {
            content.searchable(
                text: search.text(in: controller.view),
                placement: item.hidesSearchBarWhenScrolling ? .automatic : .navigationBarDrawer(displayMode: .always),
                prompt: search.searchBar.placeholder.map(Text.init(verbatim:))
            )
            .onSubmit(of: .search) { search.searchBar.delegate?.searchBarSearchButtonClicked(search.searchBar) }
        } else {
            content
        }
    }

    private func buttons(_ items: [UIBarButtonItem]) -> some View {
        BarButtons(
            items: items.filter { $0.systemItem != .flexibleSpace }, container: controller.view, revision: revision)
    }
}

struct BarButtons: View {
    let items: [UIBarButtonItem]
    /// The view that is drawn again when one changes.
    let container: UIView
    let revision: Int

    var body: some View {
        for item in items { item.container = container }
        return ForEach(Array(items.enumerated()), id: \.offset) { _, item in
            if let view = item.customView {
                view.fitted.id(view)
            } else if item.systemItem == .flexibleSpace {
                Spacer()
            } else if item.systemItem != .fixedSpace {
                item.control.accessibilityLabel(
                    Text(verbatim: item.accessibilityLabel ?? ""), isEnabled: item.accessibilityLabel != nil
                )
                .disabled(!item.isEnabled).fontWeight(item.style == .plain ? nil : .semibold)
                .tint(item.tintColor.map(Color.init(uiColor:)))
            }
        }
    }
}

/// A hosted view keeps the title that it gives itself.
private struct Titled: ViewModifier {
    let title: String?

    func body(content: Content) -> some View {
        content.background { title.map { Color.clear.navigationTitle(Text(verbatim: $0)) } }
    }
}

struct TabsFace: View {
    let controller: UITabBarController
    let revision: Int

    var body: some View {
        let (tabs, pages) = (controller, controller.viewControllers ?? [])
        let selection = Binding {
            tabs.selectedIndex
        } set: { index in
            guard tabs.delegate?.tabBarController(tabs, shouldSelect: pages[index]) != false else { return }
            tabs.selectedIndex = index
            tabs.delegate?.tabBarController(tabs, didSelect: pages[index])
        }
        TabView(selection: selection) {
            ForEach(Array(pages.enumerated()), id: \.element) { index, page in
                let item = page.shownTabBarItem
                ControllerPage(controller: page)
                    .tabItem {
                        ((index == tabs.selectedIndex ? item.selectedImage : nil) ?? item.image).map(
                            Image.init(uiImage:))
                        item.title.map(Text.init(verbatim:))
                    }
                    .badge(item.badgeValue.map(Text.init(verbatim:))).tag(index)
            }
        }
        .tint(tabs.tabBar.ownTint.map(Color.init(uiColor:)))
        .changingEnvironment(named: nil) { $0[nearest: UITabBar.self] = tabs.tabBar }
    }
}

/// A controller that fills a screen.
struct ControllerPage: View {
    let controller: UIViewController

    var body: some View { Represented(controller).ignoresSafeArea() }
}

extension UIViewController {
    /// A stack without an item of its own shows that of its first page.
    fileprivate var shownTabBarItem: UITabBarItem {
        let root =
            tabBarItem.title == nil && tabBarItem.image == nil
            ? (self as? UINavigationController)?.viewControllers.first : nil
        return (root ?? self).tabBarItem
    }
}

extension UISearchController {
    fileprivate func text(in container: UIView) -> Binding<String> {
        Binding { [self] in
            searchBar.text ?? ""
        } set: { [self] text in
            (searchBar.text, isActive) = (text, !text.isEmpty)
            searchBar.delegate?.searchBar(searchBar, textDidChange: text)
            searchResultsUpdater?.updateSearchResults(for: self)
            container.didChange(nil)
        }
    }
}

extension UIBarButtonItem {
    @ViewBuilder fileprivate var control: some View {
        if let menu, primaryAction == nil, action == nil {
            Menu(content: { MenuItems(menu: menu, sender: self) }, label: { label })
        } else {
            Button(action: press) { label }
        }
    }

    @ViewBuilder fileprivate var label: some View {
        if let name = systemItem?.rawValue {
            if name.first?.isUppercase == true { Text(verbatim: .system(name)) } else { Image(systemName: name) }
        } else if let image {
            Image(uiImage: image)
        } else {
            Text(verbatim: title ?? "")
        }
    }
}

extension UIView {
    /// At the size that it has, or else at the one that it asks for.
    package var fitted: some View {
        Represented(self) { [self] _ in frame.isEmpty ? systemLayoutSizeFitting(.zero) : frame.size }
    }
}
