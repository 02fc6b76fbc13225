import Foundation

/// Turns units into objects, and modules into the interfaces that those are compiled against, through the cache.
final class Compiler {
    /// What is known of a unit: an object, or the errors that keep it from having one.
    struct Product: Codable {
        var messages: [CompilerMessage]
        /// The integers that fit every type that the unit could give a literal.
        var integerRange: ClosedRange<Int> = .min ... .max

        var hasErrors: Bool { messages.contains { $0.severity == .error } }
    }

    /// Told the module that is being worked on, and how many units are done.
    typealias Progress = (String, Int) -> Void

    typealias Run = (job: CompileJob, plan: CompilationPlan, tool: ToolProcess)

    private let toolchain: Toolchain
    private let cache: BuildCache
    private let folder: WorkFolder
    private var waiting: ToolProcess?
    /// For the unit that is likeliest to be edited: one to replace its members, and one to compile it whole.
    private var warm: [WarmCompiler?] = [nil, nil]
    private var running: [Run] = []
    private var chores = Chores()
    /// One that has done its job, and may still be ending.
    private var spent: WarmCompiler?
    private var products: [Digest: Product] = [:]
    private let inputs: CompilerInputs
    private var bytesSinceTrim = Int.max / 2
    /// How many units have been handed to the compiler.
    private(set) var compiledCount = 0
    /// How many of those a warm compiler took.
    private(set) var warmCount = 0
    /// Whether the last round was ended only to keep the cores busy, so that its errors depend on timing.
    private var hasEndedEarly = false
    private var route = Toolchain.Route.frontend
    /// Why the fastest route was given up.
    private(set) var refusal: BuildError?

    init(toolchain: Toolchain, cache: BuildCache, folder: WorkFolder) {
        self.toolchain = toolchain
        self.cache = cache
        self.folder = folder
        inputs = CompilerInputs(toolchain: toolchain, cache: cache, folder: folder)
    }

    /// A compiler that expands a package's macros runs that package's code.
    private var launcher: [String] {
        guard toolchain.packages?.modules.contains(where: \.isMacro) == true else { return [] }
        return ConfinedTool.launcher(writingIn: [folder.path, cache.moduleCache]) + [
            "/usr/bin/env", "TMPDIR=" + folder.path,
        ]
    }

    /// Only the frontend is known to take what a replacement needs.
    var canReplace: Bool { route == .frontend }

    /// - Parameter edited: The name of the unit that is likeliest to be edited next.
    /// - Returns: Whether there will be more to do in a moment.
    func startAhead(for plan: CompilationPlan?, edited: String?) -> Bool {
        spent = nil
        trimCacheIfDue()
        guard var plan else { return false }
        inputs.keepOnly(those: plan)
        guard route == .frontend else { return false }
        if waiting == nil { waiting = try? start() }
        let hasChores = (try? work(onChoresOf: plan)) ?? false
        // Nothing but the tether would end a warm compiler if this process were killed.
        guard ToolProcess.isTethered, let whole = plan.units.first(where: { $0.name == edited }) ?? plan.firstSceneUnit
        else { return hasChores }
        for case (let index, let unit?) in [plan.addBlankReplacement(in: whole), whole].enumerated()
        where warm[index]?.suits(unit, of: plan) != true {
            warm[index] = nil
            guard hasInterfaces(for: unit.module, of: plan),
                let arguments = try? inputs.arguments(around: unit, of: plan)
            else { continue }
            warm[index] = try? WarmCompiler(
                for: unit, of: plan, frontend: launcher + [toolchain.frontend], arguments: arguments, folder: folder)
        }
        return hasChores
    }

    private func hasInterfaces(for module: Int, of plan: CompilationPlan) -> Bool {
        plan.modules[module].dependencies.allSatisfy { (try? installInterface(of: plan.modules[$0])) == true }
    }

    /// Takes in what was compiled during the pause, if that has ended.
    func collectChore() throws {
        guard let (job, plan, tool) = chores.current, let outcome = try tool.outcomeIfEnded() else { return }
        chores.current = nil
        // A build that needs it will say what is wrong.
        _ = try? record(outcome, of: job, in: plan)
    }

    /// - Returns: Whether there is more.
    private func work(onChoresOf plan: CompilationPlan) throws -> Bool {
        try collectChore()
        guard chores.current == nil else { return true }
        let open = try Chores.jobs(for: plan).compactMap { job in
            let left = CompileJob(module: job.module, units: try job.units.filter { try knownProduct(of: $0) == nil })
            let isDone = try job.isInterface ? installInterface(of: plan.modules[job.module]) : left.isInterface
            return isDone || chores.hasBegun(left, of: plan) || !hasInterfaces(for: job.module, of: plan) ? nil : left
        }
        if let job = open.first, chores.isTime(for: job) { chores.begin((job, plan, try start(job, of: plan))) }
        return !open.isEmpty
    }

    /// The unit's product, if it needs no compiling. Its object is then in the work folder.
    func knownProduct(of unit: CompilationUnit) throws(BuildError) -> Product? {
        if let product = products[unit.key] { return product }
        guard let entry = cache.load(unit.key), let end = entry.firstIndex(of: .newline),
            let product = try? JSONDecoder().decode(Product.self, from: Data(entry[..<end]))
        else { return nil }
        if !product.hasErrors { try folder.write(Array(entry[(end + 1)...]), as: CompilerInputs.objectName(of: unit)) }
        products[unit.key] = product
        return product
    }

    /// Puts the module's interface into the work folder, if it needs no compiling.
    func installInterface(of module: PlannedModule) throws(BuildError) -> Bool {
        guard !inputs.hasInterface(of: module) else { return true }
        guard let interface = cache.load(module.interfaceKey) else { return false }
        try inputs.install(interface, of: module)
        return true
    }

    /// Forgets all but these units.
    func keepOnly(_ units: [CompilationUnit]) {
        for key in Set(products.keys).subtracting(units.map(\.key)) {
            products[key] = nil
            folder.remove("\(key).o")
        }
    }

    /// Compiles some of a plan's units. Where one fails, those compiled with it may be left without a product.
    /// - Returns: The errors, and the notes that go with them.
    func compile(
        _ units: [CompilationUnit], of plan: CompilationPlan, cancellation: Cancellation, progress: Progress
    ) throws -> [CompilerMessage] {
        compiledCount += units.count
        running += chores.takeUnit(ifAmong: units)
        if running.isEmpty, let (warm, unit) = takeWarmCompiler(forOneOf: units, of: plan) {
            let job = CompileJob(module: unit.module, units: [unit], warmObject: warm.object)
            if units.count > 1 {
                running += warm.begin(unit).map { [(job, plan, $0)] } ?? []
            } else if let outcome = try warm.compile(unit, within: toolchain.timeLimit, cancellation: cancellation),
                let errors = try? record(outcome, of: job, in: plan)
            {
                spent = warm
                warmCount += 1
                return errors
            }
        }
        var (hasClearedModules, first): (Bool, ToolFailure?) = (false, nil)
        while true {
            do {
                let errors = try attempt(units, of: plan, cancellation: cancellation, progress: progress)
                refusal = refusal ?? first?.error
                return errors
            } catch let failure as ToolFailure where failure.blamesModuleCache && !hasClearedModules {
                abandonJobs()
                try? FileManager.default.removeItem(atPath: cache.moduleCache)
                hasClearedModules = true
            } catch let failure as ToolFailure
                where (failure.mayBlameArguments || first != nil) && !units.contains(where: \.isReplacement)
            {
                abandonJobs()
                first = first ?? failure
                let next = Toolchain.Route.allCases.drop { $0 != route }.dropFirst().first
                route = next ?? .frontend
                if next == nil { throw first ?? failure }
            }
        }
    }

    private func takeWarmCompiler(forOneOf units: [CompilationUnit], of plan: CompilationPlan) -> (
        WarmCompiler, CompilationUnit
    )? {
        for index in warm.indices {
            guard let unit = units.first(where: { warm[index]?.suits($0, of: plan) == true }) else { continue }
            return warm[index].take().map { ($0, unit) }
        }
        return nil
    }

    /// Runs each job once the interfaces that it needs are there, on every core.
    ///
    /// Errors are returned once no urgent job runs, if they are an urgent job's or a core has nothing to do. The other
    /// jobs go on during the next round.
    private func attempt(
        _ units: [CompilationUnit], of plan: CompilationPlan, cancellation: Cancellation, progress: Progress
    ) throws -> [CompilerMessage] {
        let wanted = Set(units.map(\.key))
        hasEndedEarly = false
        running.removeAll { run in run.job.units.count { wanted.contains($0.key) } * 2 <= run.job.units.count }
        var underway = Set(running.flatMap(\.job.units).map(\.key))
        let needed = Set(units.flatMap { plan.modules[$0.module].dependencies }).sorted()
        var absent = Set(try needed.filter { try !installInterface(of: plan.modules[$0]) })
        running += chores.takeInterface(ifAmong: absent, of: plan)
        var pending =
            absent.sorted().map { CompileJob(module: $0) }.filter { job in
                !running.contains { $0.job.isInterface && $0.job.module == job.module }
            }
            + CompileJob.batches(of: units.filter { !underway.contains($0.key) })
        var (urgentErrors, otherErrors): ([CompilerMessage], [CompilerMessage]) = ([], [])
        func canStart(_ job: CompileJob) -> Bool {
            // Bodies wait for their own module's declarations too, since an error there would make their compile vain.
            absent.isDisjoint(with: plan.modules[job.module].dependencies + (job.isInterface ? [] : [job.module]))
                && running.count { !job.isUrgent || $0.job.isUrgent } < CompileJob.mostAtOnce
        }
        while true {
            while let job = pending.firstIndex(where: canStart).map({ pending.remove(at: $0) }) {
                running.append((job, plan, try start(job, of: plan)))
            }
            if !running.contains(where: \.job.isUrgent) {
                if !urgentErrors.isEmpty { return urgentErrors }
                if !otherErrors.isEmpty, running.count < CompileJob.mostAtOnce {
                    hasEndedEarly = !running.isEmpty
                    return otherErrors
                }
            }
            guard let first = running.first else { return otherErrors }
            trimCacheIfDue()
            if plan.units.count > 1 {
                progress(first.plan.modules[first.job.module].name, wanted.count { products[$0] != nil })
            }
            let (index, outcome) = try ToolProcess.firstToEnd(
                of: running.map(\.tool), within: toolchain.timeLimit, cancellation: cancellation)
            let (job, ownPlan, _) = running.remove(at: index)
            let errors = try record(outcome, of: job, in: ownPlan)
            if job.isInterface, outcome.succeeded { absent.remove(job.module) }
            if job.isUrgent {
                urgentErrors += errors
            } else if !underway.contains(job.units[0].key) {
                otherErrors += errors
            } else if !outcome.succeeded {
                // Its errors are about an earlier plan. Those that still hold are known by their units.
                let left = units.filter { unit in job.units.contains { $0.key == unit.key } }
                otherErrors += left.compactMap { products[$0.key] }.flatMap(\.messages)
                pending += CompileJob.batches(of: left.filter { products[$0.key] == nil })
                // The errors of a second try count, or one outside its units would have it tried for ever.
                underway.subtract(left.map(\.key))
            }
        }
    }

    /// Waits for the jobs of a round that has ended early, so that all its errors are known by their units.
    /// - Returns: Whether there were any.
    func finishRound(cancellation: Cancellation) throws -> Bool {
        guard exchange(&hasEndedEarly, with: false) else { return false }
        while let (job, plan, tool) = running.popLast() {
            _ = try record(tool.finish(within: toolchain.timeLimit, cancellation: cancellation), of: job, in: plan)
        }
        return true
    }

    /// Stops the jobs that were left running for a next round.
    func abandonJobs() {
        (running, hasEndedEarly) = ([], false)
    }

    private func start(_ job: CompileJob, of plan: CompilationPlan) throws -> ToolProcess {
        let arguments = try inputs.arguments(for: job, of: plan, by: route).map(\.quotedForTools).joined(
            separator: "\n")
        let file =
            "@"
            + (try folder.write(
                Array(arguments.utf8),
                as: "job-\(job.units.first?.name ?? plan.modules[job.module].name)\(job.isUrgent ? "" : "-later")"))
        guard route == .frontend else {
            return try ToolProcess("compiler", command: launcher + [toolchain.driver, file])
        }
        let tool = try waiting.take().flatMap { $0.isWaiting ? $0 : nil } ?? start()
        tool.begin(file.quotedForTools)
        return tool
    }

    private func trimCacheIfDue() {
        guard bytesSinceTrim > BuildCache.sizeLimit / 100 else { return }
        cache.trim()
        bytesSinceTrim = 0
    }

    private func start() throws(BuildError) -> ToolProcess {
        try ToolProcess("compiler", command: launcher + [toolchain.frontend, "-frontend", "@/dev/stdin"])
    }

    private func record(_ outcome: ToolProcess.Outcome, of job: CompileJob, in plan: CompilationPlan) throws
        -> [CompilerMessage]
    {
        let groups = CompilerMessage.groups(in: outcome.output, of: plan)
        let errors = groups.filter { $0[0].severity == .error }
        if !outcome.succeeded, let failure = ToolFailure(compiler: outcome, hasSourceErrors: !errors.isEmpty) {
            throw failure
        }
        if job.isInterface, outcome.succeeded {
            let module = plan.modules[job.module]
            let interface = try product(named: CompilerInputs.draftName(of: module))
            try inputs.install(interface, of: module)
            cache.store(interface, as: module.interfaceKey)
            bytesSinceTrim += interface.count
        }
        if let object = job.warmObject {
            rename(folder.path(of: object), folder.path(of: CompilerInputs.objectName(of: job.units[0])))
        }
        let byUnit = Dictionary(grouping: groups) { plan.unit(containing: $0[0])?.name }
        for unit in job.units {
            var product = Product(messages: byUnit[unit.name]?.flatMap(\.self) ?? [])
            guard outcome.succeeded || product.hasErrors else { continue }
            let object = try product.hasErrors ? [] : self.product(named: CompilerInputs.objectName(of: unit))
            product.integerRange = IntegerSymbols.commonRange(in: object)
            products[unit.key] = product
            cache.store(try JSONEncoder().encode(product) + [.newline] + object, as: unit.key)
            bytesSinceTrim += object.count * 2
        }
        return errors.flatMap(\.self)
    }

    private func product(named name: String) throws(BuildError) -> [UInt8] {
        guard let bytes = [UInt8](contentsOfFile: folder.path(of: name)) else {
            throw BuildError(.toolFailed, "the compiler ended without an error, but wrote nothing")
        }
        return bytes
    }
}

extension String {
    /// One argument in a response file.
    var quotedForTools: String {
        "\"" + unicodeScalars.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : String($0) }.joined() + "\""
    }
}
