/// An image with its symbol or picture found, and its size known.
@MainActor
struct ResolvedImage {
    private enum Content {
        case empty
        case symbol(Symbol, name: String)
        case picture(Picture)
        case missing(label: String)
    }

    private let image: Image
    private var content = Content.empty
    private(set) var size: CGSize = .zero
    /// From the top, for a symbol at its font's size.
    private(set) var baseline: CGFloat?

    init(_ image: Image, font: FontSpec, in environment: EnvironmentValues) {
        self.image = image
        switch image.source {
        case .empty: break
        case .symbol(let name): resolveSymbol(named: name, font: font, in: environment)
        case .named(let name):
            resolve(.named(name), label: ResourceName(name).name, in: environment)
            scaleCustomSymbol(to: font, in: environment)
        case .file(let path): resolve(.file(path), label: URL(fileURLWithPath: path).lastPathComponent, in: environment)
        case .data(let data): resolve(.data(data), label: "data", in: environment)
        }
    }

    func paint(in rect: CGRect, environment: EnvironmentValues, into list: inout DisplayList) {
        var environment = environment
        if let tint = image.tint { environment.foregroundStyles.append([AnyShapeStyle(Color(tint))]) }
        guard !environment.textSettings.isRedacted else {
            let paint = environment.foregroundPaint(in: rect).opacity(RedactionReasons.opacity)
            return list.append(
                .fill(Path(roundedRect: rect, cornerRadius: baseline == nil ? 0 : rect.height / 8), paint, FillStyle()))
        }
        switch content {
        case .empty: break
        case .symbol(let symbol, let name):
            SymbolPainter(symbol: symbol, name: name, image: image, environment: environment).paint(
                in: rect, into: &list)
        case .picture(let picture):
            var items = PicturePainter(
                picture: picture, image: image, scale: environment.displayScale, look: environment.look
            ).items(in: rect)
            if picture.isMirrored {
                items = [
                    .group(.transform(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * rect.midX, ty: 0)), items)
                ]
            }
            guard image.tint != nil || image.renderingMode.map({ $0 == .template }) ?? picture.isTemplate else {
                list += items
                return
            }
            list.append(.group(.mask(items), [.fill(Path(rect), environment.foregroundPaint(in: rect), FillStyle())]))
        case .missing(let label): list += ImagePlaceholder.items(labelled: label, in: rect, environment: environment)
        }
    }

    private mutating func resolveSymbol(named name: String, font: FontSpec, in environment: EnvironmentValues) {
        // An empty name is the usual way to show no symbol.
        guard !name.isEmpty else { return }
        let (settings, typesetter) = (environment.textSettings, environment.typesetter)
        func exists(_ name: String) -> Bool {
            typesetter.firstVersion(ofSymbol: name).map { $0 <= environment.look.version.rawValue } ?? false
        }
        guard exists(name) else {
            let hint =
                typesetter.firstVersion(ofSymbol: name).map { "it is new in iOS \($0)" }
                ?? typesetter.nearestSymbol(to: name).map { "did you mean \"\($0)\"?" }
            return Fidelity.standIn("no symbol named \"\(name)\"" + (hint.map { " (\($0))" } ?? ""))
        }
        let varied = settings.symbolVariants.applied(to: name)
        let variant = exists(varied) ? varied : name
        let own = image.symbolConfiguration
        let scale: Image.Scale =
            own.map { $0.scale == .large ? .large : $0.scale == .small ? .small : .medium } ?? settings.imageScale
        var font = font
        if let least = settings.leastSymbolWeight { font.weight = max(font.weight ?? least, least) }
        let symbol = typesetter.symbol(
            named: variant,
            font: own.map { Font($0.font).resolved(Font.Traits(), TextSettings(), in: environment.look) } ?? font,
            scale: scale.factor)
        if symbol.isPlaceholder { Fidelity.standIn("no icon for the symbol \"\(name)\"") }
        content = .symbol(symbol, name: variant)
        let pixels = environment.displayScale
        size = CGSize(
            width: (symbol.size.width * pixels).rounded() / pixels,
            height: (symbol.size.height * pixels).rounded() / pixels)
        if image.resizingMode == nil {
            baseline = ((symbol.baseline + (size.height - symbol.size.height) / 2) * pixels).rounded() / pixels
        } else {
            size = symbol.stencil.bounds.size
        }
    }

    private mutating func scaleCustomSymbol(to font: FontSpec, in environment: EnvironmentValues) {
        guard case .picture(let picture) = content, let own = picture.symbolBaseline else { return }
        let factor = font.size / 100 * environment.textSettings.imageScale.factor
        func pixels(_ length: CGFloat) -> CGFloat {
            (length * factor * environment.displayScale).rounded() / environment.displayScale
        }
        size = CGSize(width: pixels(size.width), height: pixels(size.height))
        if image.resizingMode == nil { baseline = pixels(own) }
    }

    private mutating func resolve(_ source: PictureSource, label: String, in environment: EnvironmentValues) {
        do throws(ResourceError) {
            guard let provider = Resources.provider else { throw .missing }
            var picture = try provider.picture(
                source, for: AssetTraits(environment))
            picture.size = CGSize(width: picture.size.width / image.scale, height: picture.size.height / image.scale)
            (content, size) = (.picture(picture), picture.size)
            if let what = picture.approximation { Fidelity.approximate("\(what) of \"\(label)\"") }
            if picture.isSliced { Fidelity.approximate("the slicing of \"\(label)\"") }
        } catch {
            let reason = if case .broken(let reason) = error { " (\(reason))" } else { "" }
            Fidelity.standIn("missing image \"\(label)\"" + reason)
            // As on iOS, it has no size of its own.
            (content, size) = (.missing(label: label), image.resizingMode == nil ? .zero : ImagePlaceholder.size)
        }
    }
}

extension Image.Scale {
    fileprivate var factor: CGFloat { self == .small ? 0.79 : self == .large ? 1.29 : 1 }
}
