import Testing

@testable import SceneCompiler

struct CutFinderTests {
    private static let view = #"Text("long enough to be cut")"#

    private func cuts(_ member: String, ownNames: Set<String> = []) -> [String] {
        let bytes = Array(member.replacing("VIEW", with: Self.view).utf8)
        return CutFinder.cuts(in: bytes, ownNames: ownNames).map {
            String(decoding: bytes[$0.range], as: UTF8.self).replacing(Self.view, with: "VIEW")
        }
    }

    @Test(arguments: [
        ("VStack { VIEW; Spacer() }", ["VStack { VIEW; Spacer() }", "VIEW"]),
        ("if isOn { VIEW }", ["if isOn { VIEW }", "VIEW"]),
        ("VIEW.padding().overlay { VIEW }", ["VIEW.padding().overlay { VIEW }", "VIEW.padding()", "VIEW"]),
        // Until a modifier has erased it, the type chooses among overloads.
        ("VIEW.bold().onAppear { go() }", ["VIEW.bold().onAppear { go() }"]),
        // These closures are not known to make views.
        ("Button(action: go) { VIEW }", ["Button(action: go) { VIEW }"]),
        ("Chart { ForEach(a) { _ in VIEW } }", ["Chart { ForEach(a) { _ in VIEW } }"]),
        ("VStack { return VIEW }", ["VStack { return VIEW }"]),
        ("VStack { [size] in VIEW }", ["VStack { [size] in VIEW }"]),
    ])
    func aBodyIsCutOnlyWhereAnyViewWouldDo(body: String, expected: [String]) {
        #expect(cuts("var body: some View { \(body) }") == expected)
    }

    @Test(arguments: [
        "let name = make(); USE(name)", "if let name { USE(name) }", "ForEach(all) { name in USE(name) }",
        "ForEach(all) { USE($0) }", "ForEach($all) { $name in USE(name) }", "@Bindable var name = a; USE($name)",
        "switch a { case .some(let name): USE(name) }", "GeometryReader { (name: Proxy) in USE(name) }",
        #"let name = 1; USE("a \(name)")"#, "typealias Name = Int; USE(Name.max)", "func name() {}; USE(name())",
    ])
    func codeThatUsesALocalNameStaysWithIt(body: String) {
        let found = cuts("var body: some View { \(body.replacing("USE", with: "ALongEnoughNameToCut")) }")
        #expect(!found.contains { $0.hasPrefix("ALongEnoughNameToCut") })
    }

    @Test func aLabelOrAMemberIsNoUseOfALocalName() {
        let call = "ALongEnoughNameToCut(name: self.name)"
        #expect(cuts("var body: some View { let name = 1; \(call); Text(name.description.uppercased()) }") == [call])
        #expect(cuts("func body(content: Content) -> some View { content.padding().overlay { VIEW } }") == ["VIEW"])
    }

    @Test(arguments: [
        "static var part: some View { VIEW }", "@OwnBuilder var part: some View { VIEW }",
        "var part: some View { if a { return VIEW }; return VIEW }",
        "var part: some View { if a { VIEW } else { VIEW } }",
        "func part() -> some View where Item: Hashable { VIEW }",
    ])
    func someMembersStayWhole(member: String) {
        #expect(cuts(member) == [])
    }

    @Test func aNameOfTheProjectsOwnIsNotTakenForSwiftUIs() {
        let body = "VStack { VIEW }.padding().overlay { VIEW }"
        #expect(cuts("var body: some View { \(body) }", ownNames: ["VStack", "overlay"]) == [body])
    }
}
