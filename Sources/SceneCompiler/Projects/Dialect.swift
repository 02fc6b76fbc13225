/// The settings of a target that decide which code is valid.
struct Dialect {
    var isSwift6 = false
    var isMainActorByDefault = false
}
