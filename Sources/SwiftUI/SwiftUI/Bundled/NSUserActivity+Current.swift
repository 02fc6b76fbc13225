/// They have no effect: there is no other device to hand over to, and no home screen to search from.
extension NSUserActivity {
    public var persistentIdentifier: String? {
        get { nil }
        set {}
    }

    public var keywords: Set<String> {
        get { [] }
        set {}
    }

    public func becomeCurrent() {}
    public func resignCurrent() {}
    public func invalidate() {}
    public func addUserInfoEntries(from entries: [AnyHashable: Any]) {
        userInfo = (userInfo ?? [:]).merging(entries) { $1 }
    }
}
