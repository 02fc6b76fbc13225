import SwiftUI

public protocol MFMailComposeViewControllerDelegate: NSObjectProtocol {}
public protocol MFMessageComposeViewControllerDelegate: NSObjectProtocol {}
public enum MFMailComposeResult: Sendable { case cancelled, saved, sent, failed }
public enum MessageComposeResult: Sendable { case cancelled, sent, failed }

/// Its settings have no effect: the device has no account, and a placeholder stands for it.
open class MFMailComposeViewController: _SystemViewController {
    public weak var mailComposeDelegate: (any MFMailComposeViewControllerDelegate)?

    public class func canSendMail() -> Bool { false }

    public func setSubject(_ subject: String) {}
    public func setToRecipients(_ recipients: [String]?) {}
    public func setMessageBody(_ body: String, isHTML: Bool) {}
    public func addAttachmentData(_ attachment: Data, mimeType: String, fileName: String) {}
}

/// Its settings have no effect: the device has no account, and a placeholder stands for it.
open class MFMessageComposeViewController: _SystemViewController {
    public weak var messageComposeDelegate: (any MFMessageComposeViewControllerDelegate)?
    public var recipients: [String]?
    public var body: String?

    public class func canSendText() -> Bool { false }
}
