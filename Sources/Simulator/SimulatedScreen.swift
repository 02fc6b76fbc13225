import SwiftUI

/// A device's whole screen: a scene, and above it the keyboard, the status bar and the guides.
@MainActor
package final class SimulatedScreen {
    package let runtime: ScreenRuntime = ScreenRuntime()
    package let host: ViewHost
    package var configuration: ScreenConfiguration {
        didSet {
            guard configuration != oldValue else { return }
            if oldValue.showsKeyboard, !configuration.showsKeyboard { host.firstResponder = nil }
            // Turning the device or changing it is no slide.
            snapsKeyboard = snapsKeyboard || configuration.size != oldValue.size
            host.setNeedsDisplay()
        }
    }
    /// The pixels per point of the picture. A sliding keyboard stops on whole ones, so that it can be copied.
    package var pictureScale: CGFloat?
    /// What the inspector is trying out.
    package var whatIf: WhatIf = WhatIf() {
        didSet { if whatIf != oldValue { needsWhatIf = true } }
    }

    private let typesetter: any Typesetter
    private let appearance = AppearanceRequests()
    private let chrome = ScreenChrome()
    private let keyboard = OnScreenKeyboard()
    private var slide: KeyboardSlide
    private var applied: (configuration: ScreenConfiguration, scheme: ColorScheme, isKeyboardUp: Bool)?
    private var snapsKeyboard = true
    private var needsWhatIf = false
    private var isTouchOnKeyboard = false

    package init(configuration: ScreenConfiguration, typesetter: any Typesetter) {
        self.configuration = configuration
        self.typesetter = typesetter
        slide = KeyboardSlide(at: 0, look: configuration.look)
        host = ViewHost(
            viewport: Viewport(size: configuration.size), environment: EnvironmentValues(), runtime: runtime)
        keyboard.scene = host
    }

    /// Called on the main queue when the picture is out of date.
    package var onInvalidate: (() -> Void)? {
        get { host.onInvalidate }
        set { host.onInvalidate = newValue }
    }

    /// Replaces the scene. Its state is fresh but for what `keeper` restores; the keyboard stays where it is.
    ///
    /// The view is made once `UIScreen` describes this screen.
    package func show(keeping keeper: (any StateKeeper)? = nil, _ scene: () -> any View) {
        runtime.becomeLatest()
        runtime.enter { replaceScene(keeping: keeper, scene) }
    }

    private func replaceScene(keeping keeper: (any StateKeeper)?, _ scene: () -> any View) {
        host.stateKeeper = keeper
        host.isRestoring = keeper != nil
        host.reset()
        applyConfiguration()
        host.setView(PresentationRoot(scene(), beside: WindowPresentations()))
        needsWhatIf = whatIf != WhatIf()
        update()
        keeper?.finishFirstUpdate()
        if keeper != nil { update() }
        host.isRestoring = false
    }

    // MARK: Time

    package var time: Double { host.clock.now }

    /// Something moves, and wants a frame as soon as there can be one.
    package var isAnimating: Bool { host.clock.isAnimating || slide.isMoving(at: time) && !showsSlideEnded }

    /// For the last third of a slide, a live keyboard is already on its last pixel.
    private var showsSlideEnded: Bool { pictureScale != nil && keyboardHeight == slide.target }

    /// When a timer is next due.
    package var nextAlarm: Double? { host.clock.nextAlarm }

    /// Whether `displayList()` would give something new.
    package var isOutOfDate: Bool { host.isOutOfDate || needsWhatIf }

    /// Moves the clock, which is in seconds. Do this before an event too, so that what it starts begins now.
    package func advance(to time: Double) {
        let height = keyboardHeight
        runtime.enter { host.clock.advance(to: time) }
        if keyboardHeight != height { host.setNeedsDisplay() }
        update()
    }

    // MARK: Keyboard

    /// Whether the keyboard is up or on its way up.
    package var isKeyboardUp: Bool { configuration.showsKeyboard || host.firstResponder != nil }

    /// How much of the screen the keyboard covers now.
    package var keyboardHeight: CGFloat {
        guard slide.isMoving(at: time) else { return slide.target }
        let scale = pictureScale ?? configuration.scale
        return (slide.height(at: time) * scale).rounded() / scale
    }

    /// Putting the keyboard away also ends editing.
    package func setKeyboard(isUp: Bool) {
        host.stateKeeper?.noteTouch()
        configuration.showsKeyboard = isUp
        if !isUp { host.firstResponder = nil }
        update()
    }

    // MARK: Events and pictures

    package func send(_ event: InputEvent) {
        runtime.becomeLatest()
        runtime.enter { route(event) }
    }

    private func route(_ event: InputEvent) {
        update()
        if case .pointerMove = event {} else { host.stateKeeper?.noteTouch() }
        let top = configuration.size.height - keyboardHeight
        switch event {
        case .pointerDown(let point):
            isTouchOnKeyboard = point.y >= top && keyboardHeight > 0
            if isTouchOnKeyboard { keyboard.prepared(configuration, host.environment) }
            fallthrough
        case .pointerMove, .pointerUp:
            if isTouchOnKeyboard { keyboard.send(event, top: top) } else { host.send(event) }
        case .wheel(let point, _):
            if point.y < top { host.send(event) }
        case .text, .key:
            host.send(event)
        }
        update()
    }

    package func displayList() -> DisplayList { runtime.enter(paint) }

    private func paint() -> DisplayList {
        update()
        let environment = host.environment
        let screen = CGRect(origin: .zero, size: configuration.size)
        let background = SystemColor.background.resolved(environment.colorTraits)
        var list: DisplayList = [.fill(Path(screen), .color(background), FillStyle())]
        let ground = list
        list += host.displayList()
        let turned = host.paintedGlass.count { glass in
            glass.adopt(
                Backdrop.scheme(at: glass.points, of: list, isBehindGlass: true, otherwise: glass.surroundingScheme))
        }
        if turned > 0 { list = ground + host.displayList() }
        if keyboardHeight > 0 {
            let keys = keyboard.displayList(configuration, environment)
            list.append(.group(.transform(CGAffineTransform(translationX: 0, y: screen.height - keyboardHeight)), keys))
        }
        return list + chrome.displayList(for: self, over: list)
    }

    /// Brings the scene up to date with the configuration, and the keyboard with the scene's focus.
    package func update() {
        // The scene can ask for another appearance and for the keyboard, and each changes what it sees.
        for _ in 0..<3 {
            let request = host.firstResponder?.keyboard ?? KeyboardRequest()
            let target = isKeyboardUp ? configuration.keyboardHeight(for: request) : 0
            if snapsKeyboard {
                slide = KeyboardSlide(at: target, look: configuration.look)
            } else {
                slide.move(to: target, at: time)
            }
            if isKeyboardUp { keyboard.request = request }
            applyConfiguration()
            host.update()
            if needsWhatIf {
                needsWhatIf = false
                host.apply(whatIf)
                host.update()
            }
            let isCurrent =
                isKeyboardUp == (target > 0) && request == host.firstResponder?.keyboard ?? KeyboardRequest()
                && colorScheme == host.environment.colorScheme
            if isCurrent { break }
        }
        snapsKeyboard = false
    }

    private var colorScheme: ColorScheme { appearance.colorScheme ?? (configuration.isDark ? .dark : .light) }

    private func applyConfiguration() {
        // A sliding keyboard has no say until it passes the home indicator.
        let height = keyboardHeight
        let isBelowInset = slide.isMoving(at: time) && height < configuration.insets.bottom
        host.viewport = Viewport(
            size: configuration.size, insets: configuration.insets, keyboardHeight: isBelowInset ? 0 : height)

        guard applied.map({ $0 == (configuration, colorScheme, isKeyboardUp) }) != true else { return }
        applied = (configuration, colorScheme, isKeyboardUp)

        var environment = EnvironmentValues(configuration, typesetter: typesetter)
        environment.colorScheme = colorScheme
        environment.isKeyboardVisible = isKeyboardUp
        environment.appearanceRequests = appearance
        host.environment = environment
        describeToRuntime()
    }

    /// For the API that has no environment to ask.
    private func describeToRuntime() {
        (runtime.look, runtime.locale) = (configuration.look, configuration.locale)
        let (uiKit, insets) = (runtime[UIKitHost.self], configuration.insets)
        uiKit.install(host.environment)
        uiKit.accessibility = configuration.accessibility
        (uiKit.screenSize, uiKit.screenScale) = (configuration.size, configuration.scale)
        uiKit.safeAreaInsets = UIEdgeInsets(
            top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
        (uiKit.isPad, uiKit.isDark) = (configuration.hardware?.isPad == true, colorScheme == .dark)
        uiKit.isRightToLeft = configuration.isRightToLeft
        uiKit.cornerRadius = configuration.hardware?.cornerRadius ?? 0
        uiKit.resignFirstResponder = { [weak host] in MainActor.assumeIsolated { host?.firstResponder = nil } }
    }
}
