import Foundation
import PreviewSession
import Simulator
import Support

extension WindowController {
    func perform(_ action: Action) {
        switch action {
        case .command(let command): perform(command)
        case .compare(let kind): compare(kind)
        case .search: state.isSearching = true
        case .show(let file, let preview):
            state.isSearching = false
            open(file, preview: preview)
        case .toggleNotes: state.showsNotes.toggle()
        case .edit(let place): Editor.open(place) { [unowned self] in report($0) }
        case .inspector(let action): inspector.perform(action)
        }
    }

    func perform(_ command: Command) {
        switch command {
        case .previousPreview: stepPreview(by: -1)
        case .nextPreview: stepPreview(by: 1)
        case .browse: setBrowser(isShown: !state.showsBrowser)
        case .reset: session.reset()
        case .appEnvironment:
            state.borrowsEnvironment.toggle()
            session.borrowsEnvironment = state.borrowsEnvironment
        case .network:
            state.allowsNetwork.toggle()
            session.allowsNetwork = state.allowsNetwork
        case .previousDevice: stepDevice(by: -1)
        case .nextDevice: stepDevice(by: 1)
        case .system:
            let later = OSVersion.allCases.drop { $0 != state.configuration.os }.dropFirst()
            state.configuration.os = later.first ?? OSVersion.allCases[0]
            session.os = state.comparison?.systemToBuildFor ?? state.configuration.os
        case .landscape: state.configuration.isLandscape.toggle()
        case .dark: state.configuration.isDark.toggle()
        case .keyboard: toggleKeyboard()
        case .safeArea: state.configuration.hasSafeArea.toggle()
        case .guides: state.configuration.showsGuides.toggle()
        case .inspector: inspector.toggle()
        case .sideBySide:
            let hasOnlyOne = lastComparison == .previews && state.previewNames.count == 1
            compare(state.comparison != nil ? nil : hasOnlyOne ? .devices : lastComparison)
        case .screenshot:
            takePicture { [unowned self, subject = state.screenshotSubject] in save($0, describedBy: subject) }
        case .copyScreenshot:
            takePicture { [unowned self] png in
                window.clipboard.copy(png: png)
                toast("Copied the picture to the clipboard")
            }
        case .copy, .cut:
            session.copySelection(on: state.activeScreenID, removing: command == .cut) { [unowned self] text in
                if let text { window.clipboard.copy(text: text) } else if command == .copy { perform(.copyScreenshot) }
            }
        case .paste: window.clipboard.pasteText { [unowned self] in type($0) }
        case .zoomOut: setZoom(Zoom.smaller(than: state.sizing.fixedZoom ?? arrangement.stage.zoom))
        case .zoomIn: setZoom(Zoom.larger(than: state.sizing.fixedZoom ?? arrangement.stage.zoom))
        case .zoomToFit: setZoom(nil)
        case .help: state.showsHelp.toggle()
        case .quit: quit(status: 0)
        }
    }

    func setBrowser(isShown: Bool) {
        (state.showsBrowser, state.isSearching) = (isShown, isShown)
        guard isShown else { return }
        state.list.reveal(state.preview, of: state.file)
        folderIndex?.refresh()
    }

    func compareNext() {
        let kinds = Comparison.allCases
        compare(kinds[((state.comparison.flatMap(kinds.firstIndex) ?? -1) + 1) % kinds.count])
    }

    private func compare(_ kind: Comparison?) {
        state.compare(kind)
        session.os = kind?.systemToBuildFor ?? state.configuration.os
        lastComparison = kind ?? lastComparison
    }

    private func stepPreview(by step: Int) {
        // With all previews in view, the next thing to see is the next file.
        let isWholeFile = state.comparison == .previews
        let from = !isWholeFile ? state.preview : step > 0 ? state.previewNames.count - 1 : 0
        let next = state.list.neighbour(of: from, in: state.file, step: step)
        open(next.file, preview: isWholeFile ? 0 : next.preview)
    }

    private func stepDevice(by step: Int) {
        let devices = Device.all
        let index = devices.firstIndex(of: state.configuration.device) ?? 0
        let device = devices[(index + step + devices.count) % devices.count]
        (state.configuration.device, state.configuration.bareSize, state.isDeviceChosen) = (device, nil, true)
        remember { $0.device = device.id }
    }

    private func toggleKeyboard() {
        guard state.comparison != .keyboard else { return }
        let isUp = !state.isKeyboardUp
        (state.configuration.showsKeyboard, state.isKeyboardUp) = (isUp, isUp)
        for screen in session.screens { session.setKeyboard(isUp: isUp, on: screen.id) }
    }

    private func setZoom(_ zoom: Double?) {
        state.sizing.fixedZoom = zoom
        remember { $0.zoom = zoom }
    }

    private func takePicture(then use: @escaping (Data) -> Void) {
        // A key that came just before may not have reached the scene yet.
        arrangeScreens()
        let request = PictureRequest(
            screens: arrangement.ids, labels: state.comparison == nil ? nil : arrangement.panels.map(\.label),
            hasBezel: options.screenshotsHaveBezel)
        session.picture(request) { [unowned self] result in
            switch result {
            case .success(let png): use(png)
            case .failure(let failure): report("no picture was taken: " + failure.message)
            }
        }
    }

    private func save(_ png: Data, describedBy subject: [String]) {
        let folder = options.screenshotFolder ?? URL(fileURLWithPath: FileManager.default.currentDirectoryPath)
        do {
            let file = try ScreenshotFolder(url: folder).save(png, describedBy: subject + ["screenshot"])
            Terminal.output.line(file.path)
            toast("Saved " + file.lastPathComponent)
        } catch {
            report("the screenshot was not saved: \(error)")
        }
    }
}
