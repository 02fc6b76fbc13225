/// Has no dictionary: it finds every word well spelt, and says so when asked.
public final class UITextChecker {
    public init() {}

    public func rangeOfMisspelledWord(
        in text: String, range: NSRange, startingAt offset: Int, wrap: Bool, language: String
    ) -> NSRange {
        Fidelity.ignore("UITextChecker", lasts: true)
        return NSRange(location: NSNotFound, length: 0)
    }
}
