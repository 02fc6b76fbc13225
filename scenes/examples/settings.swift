// A settings form. Tap the last field: the form scrolls it clear of the number pad and of the keyboard's toolbar.
import SwiftUI

struct SettingsForm: View {
    enum Field {
        case name, email, limit
    }

    @State private var name = "Your name"
    @State private var email = ""
    @State private var notifies = true
    @State private var sound = "Chime"
    @State private var volume = 0.6
    @State private var reminders = 2
    @State private var limit = "500"
    @State private var confirmsSignOut = false
    @FocusState private var focus: Field?

    var body: some View {
        NavigationStack {
            Form {
                Section("Account") {
                    TextField("Name", text: $name)
                        .focused($focus, equals: .name)
                        .submitLabel(.next)
                        .onSubmit { focus = .email }
                    TextField("Email", text: $email)
                        .focused($focus, equals: .email)
                        .keyboardType(.emailAddress)
                        .textInputAutocapitalization(.never)
                }
                Section("Notifications") {
                    Toggle("Allow notifications", isOn: $notifies)
                    Picker("Sound", selection: $sound) {
                        ForEach(["Bell", "Chime", "Glass"], id: \.self) { Text($0) }
                    }
                    Slider(value: $volume)
                    Stepper("Reminders: \(reminders)", value: $reminders, in: 0...5)
                }
                Section {
                    TextField("Megabytes", text: $limit)
                        .focused($focus, equals: .limit)
                        .keyboardType(.numberPad)
                        .accessibilityIdentifier("limit")
                } header: {
                    Text("Download limit")
                } footer: {
                    Text("In megabytes a day. Larger downloads wait for Wi-Fi.")
                }
                Section {
                    NavigationLink("About") {
                        List { LabeledContent("Version", value: "1.0") }.navigationTitle("About")
                    }
                    Button("Sign Out", role: .destructive) { confirmsSignOut = true }
                }
            }
            .navigationTitle("Settings")
            .toolbar {
                // A number pad has no return key.
                ToolbarItemGroup(placement: .keyboard) {
                    Spacer()
                    Button("Done") { focus = nil }
                }
            }
            .confirmationDialog("Sign out of this device?", isPresented: $confirmsSignOut, titleVisibility: .visible) {
                Button("Sign Out", role: .destructive) { (name, email) = ("", "") }
            }
        }
    }
}

#Preview("Settings") {
    SettingsForm()
}
