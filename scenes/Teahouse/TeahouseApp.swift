// A small app of several files, with an asset catalog and two languages. Open any of its views: the files that
// the view needs are found, and saving one of them reloads. Try `--locale de` and `--dark`.
import SwiftUI

@main
struct TeahouseApp: App {
    var body: some Scene {
        WindowGroup {
            MenuView(teas: Tea.samples)
        }
    }
}
