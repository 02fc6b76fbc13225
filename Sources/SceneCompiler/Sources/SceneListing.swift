import Foundation

/// The files beneath a folder that have something to preview. Listing them runs none of their code.
package struct SceneListing: Equatable, Sendable {
    package struct Entry: Equatable, Sendable {
        package var file: URL
        package var previews: [SceneBuild.Preview]
    }

    /// Sorted by path.
    package var entries: [Entry] = []
    /// The folders that were searched, to be watched for new and deleted files.
    package var folders: [URL] = []

    package init(folder: URL) throws(BuildError) {
        folders = [folder]
    }
}
