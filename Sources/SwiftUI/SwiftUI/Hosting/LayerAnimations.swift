/// One of a layer's settings that an animation can name, as a list of numbers.
private struct AnimatedSetting {
    let get: () -> [Double]
    let set: ([Double]) -> Void

    init?(_ keyPath: String, of layer: CALayer) {
        func stored<Layer, Value>(_ path: ReferenceWritableKeyPath<Layer, Value>, _ make: @escaping ([Double]) -> Value)
            -> Self?
        {
            (layer as? Layer).map { layer in
                Self(get: { numbers(in: layer[keyPath: path]) }, set: { layer[keyPath: path] = make($0) })
            }
        }
        func length<Layer>(_ path: ReferenceWritableKeyPath<Layer, CGFloat>) -> Self? {
            stored(path) { CGFloat($0[0]) }
        }
        func point<Layer>(_ path: ReferenceWritableKeyPath<Layer, CGPoint>) -> Self? {
            stored(path) { CGPoint(x: $0[0], y: $0[1]) }
        }
        func color<Layer>(_ path: ReferenceWritableKeyPath<Layer, CGColor?>) -> Self? {
            stored(path) { Self.colors($0).first }
        }
        // A part of the transform. Setting it changes the whole by the difference.
        func part(
            _ read: @escaping (CGAffineTransform) -> CGFloat,
            _ change: @escaping (CGFloat, CGFloat) -> CGAffineTransform
        ) -> Self {
            Self(
                get: { [read(layer.affineTransform())] },
                set: { new in
                    let old = layer.affineTransform()
                    layer.setAffineTransform(old.concatenating(change(read(old), new[0])))
                })
        }
        let found: Self? =
            switch keyPath {
            case "opacity": stored(\CALayer.opacity) { Float($0[0]) }
            case "shadowOpacity": stored(\CALayer.shadowOpacity) { Float($0[0]) }
            case "shadowRadius": length(\CALayer.shadowRadius)
            case "cornerRadius": length(\CALayer.cornerRadius)
            case "borderWidth": length(\CALayer.borderWidth)
            case "position": point(\CALayer.position)
            case "position.x": length(\CALayer.position.x)
            case "position.y": length(\CALayer.position.y)
            case "backgroundColor": color(\CALayer.backgroundColor)
            case "borderColor": color(\CALayer.borderColor)
            case "strokeStart": length(\CAShapeLayer.strokeStart)
            case "strokeEnd": length(\CAShapeLayer.strokeEnd)
            case "lineWidth": length(\CAShapeLayer.lineWidth)
            case "lineDashPhase": length(\CAShapeLayer.lineDashPhase)
            case "fillColor": color(\CAShapeLayer.fillColor)
            case "strokeColor": color(\CAShapeLayer.strokeColor)
            case "startPoint": point(\CAGradientLayer.startPoint)
            case "endPoint": point(\CAGradientLayer.endPoint)
            case "colors": stored(\CAGradientLayer.colors) { Self.colors($0) }
            case "locations": stored(\CAGradientLayer.locations) { $0.isEmpty ? nil : $0.map(NSNumber.init(value:)) }
            case "transform.translation.x": length(\CALayer.transform.m41)
            case "transform.translation.y": length(\CALayer.transform.m42)
            case "transform.rotation", "transform.rotation.z":
                part({ atan2($0.b, $0.a) }, { CGAffineTransform(rotationAngle: $1 - $0) })
            case "transform.scale", "transform.scale.xy":
                part({ hypot($0.a, $0.b) }, { CGAffineTransform(scaleX: $1 / $0, y: $1 / $0) })
            case "transform.scale.x": part({ hypot($0.a, $0.b) }, { CGAffineTransform(scaleX: $1 / $0, y: 1) })
            case "transform.scale.y": part({ hypot($0.c, $0.d) }, { CGAffineTransform(scaleX: 1, y: $1 / $0) })
            default: nil
            }
        guard let found else { return nil }
        self = found
    }

    private init(get: @escaping () -> [Double], set: @escaping ([Double]) -> Void) { (self.get, self.set) = (get, set) }

    private static func colors(_ numbers: [Double]) -> [CGColor] {
        stride(from: 3, to: numbers.count, by: 4).map {
            CGColor(red: numbers[$0 - 3], green: numbers[$0 - 2], blue: numbers[$0 - 1], alpha: numbers[$0])
        }
    }
}

private func numbers(in value: Any?) -> [Double] {
    if let all = value as? [Any] { return all.flatMap { numbers(in: $0) } }
    if let color = (value as? CGColor).map(RGBA.init) { return [color.red, color.green, color.blue, color.alpha] }
    if let number = CGFloat(number: value) { return [number] }
    return (value as? CGPoint ?? (value as? NSValue)?.pointValue).map { [$0.x, $0.y] } ?? []
}

extension CALayer {
    /// Whether its tree looks different from one moment to the next.
    func isMoving(at time: Double) -> Bool {
        subtree.contains { $0 is CAEmitterLayer || $0.animations.contains { time < $0.start + $0.animation.length } }
    }

    /// Runs `body` while its tree has the values that its animations give it.
    func presenting<Result>(at time: Double, _ body: () -> Result) -> Result {
        var undos: [() -> Void] = []
        defer { for undo in undos.reversed() { undo() } }
        for layer in subtree where !layer.animations.isEmpty {
            let transform = layer.transform
            layer.isPresenting = true
            undos.append { (layer.transform, layer.isPresenting) = (transform, false) }
            for entry in layer.animations { entry.animation.apply(to: layer, at: time - entry.start, undos: &undos) }
        }
        return body()
    }
}

extension CAAnimation {
    fileprivate func apply(to layer: CALayer, at elapsed: Double, undos: inout [() -> Void]) {
        guard elapsed >= 0 || [.backwards, .both].contains(fillMode),
            elapsed < length || [.forwards, .both].contains(fillMode)
        else { return }
        let turns = (min(max(elapsed, 0), length * (1 - 1e-12)) * Double(speed) + timeOffset) / period
        let phase = turns.truncatingRemainder(dividingBy: autoreverses ? 2 : 1)
        let progress = timingFunction.value(at: phase > 1 ? 2 - phase : phase)
        if let group = self as? CAAnimationGroup {
            for member in group.animations ?? [] {
                if member.duration == 0 { member.duration = period }
                member.apply(to: layer, at: progress * period - member.beginTime, undos: &undos)
            }
            return
        }
        guard let own = self as? CAPropertyAnimation, let setting = AnimatedSetting(own.keyPath ?? "", of: layer),
            case let model = setting.get(),
            let value = own.value(at: progress, model: own.isAdditive ? model.map { _ in 0 } : model),
            value.count == model.count || model.isEmpty
        else {
            return Fidelity.ignore(
                "the animation of a layer's \((self as? CAPropertyAnimation)?.keyPath ?? "contents")")
        }
        setting.set(own.isAdditive ? zip(value, model).map(+) : value)
        undos.append { setting.set(model) }
    }
}

extension CAPropertyAnimation {
    /// Nil where its values are not of one kind.
    fileprivate func value(at progress: Double, model: [Double]) -> [Double]? {
        func mix(_ from: [Double], _ to: [Double], _ share: Double) -> [Double]? {
            from.count == to.count && !from.isEmpty ? zip(from, to).map { $0 + ($1 - $0) * share } : nil
        }
        if let basic = self as? CABasicAnimation {
            let (to, by) = (basic.toValue.map(numbers), basic.byValue.map(numbers))
            let from = basic.fromValue.map(numbers) ?? to.flatMap { to in by.map { zip(to, $0).map(-) } } ?? model
            let share = (self as? CASpringAnimation).map {
                Spring(mass: $0.mass, stiffness: $0.stiffness, damping: $0.damping).value(
                    target: 1.0, initialVelocity: $0.initialVelocity.native, time: progress * period)
            }
            return mix(from, to ?? by.map { zip(from, $0).map(+) } ?? model, share ?? progress)
        }
        guard let frames = self as? CAKeyframeAnimation, let values = frames.values?.map(numbers), values.count > 1
        else { return nil }
        let isDiscrete = frames.calculationMode == .discrete
        if !isDiscrete, frames.calculationMode != .linear {
            Fidelity.approximate("CAKeyframeAnimation.calculationMode")
        }
        let times =
            frames.keyTimes?.map(\.doubleValue)
            ?? values.indices.map { Double($0) / Double(values.count - (isDiscrete ? 0 : 1)) }
        let index = min(times.lastIndex { $0 <= progress } ?? 0, values.count - 1)
        guard !isDiscrete, index + 1 < min(values.count, times.count) else { return values[index] }
        let share = max(0, progress - times[index]) / max(times[index + 1] - times[index], 1e-9)
        return mix(values[index], values[index + 1], (frames.timingFunctions?.dropFirst(index).first).value(at: share))
    }
}

extension CAMediaTimingFunction? {
    /// Linear where there is none.
    fileprivate func value(at progress: Double) -> Double {
        guard let points = self?.points.map({ CGFloat($0) }) else { return progress }
        return UnitCurve.bezier(
            startControlPoint: UnitPoint(x: points[0], y: points[1]),
            endControlPoint: UnitPoint(x: points[2], y: points[3])
        ).value(at: progress)
    }
}
