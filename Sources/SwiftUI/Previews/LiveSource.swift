/// Maps what was compiled to the source as it stands.
package enum LiveSource {
    package static func line(_ compiled: Int) -> Int { compiled }
}
