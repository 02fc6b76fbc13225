// A profile in tabs. The banner reaches under the status bar, the keyboard covers the tab bar, and it lifts the sheet.
import SwiftUI

struct ProfileTabs: View {
    var body: some View {
        TabView {
            Profile()
                .tabItem { Label("Profile", systemImage: "person") }
            Trails()
                .tabItem { Label("Trails", systemImage: "map") }
                .badge(2)
        }
    }
}

struct Profile: View {
    @State private var motto = "Walks uphill for fun."
    @State private var isEditing = false

    var body: some View {
        VStack(spacing: 0) {
            VStack(spacing: 8) {
                Image(systemName: "person.crop.circle.fill").font(.system(size: 72))
                Text("Your profile").font(.title2.bold())
                Text(motto)
                Button("Edit") { isEditing = true }
                    .buttonStyle(.bordered)
                    .tint(.white)
                    .accessibilityIdentifier("edit")
            }
            .foregroundStyle(.white)
            .padding()
            .frame(maxWidth: .infinity)
            .background(Color.indigo.gradient)

            List(1..<15) { week in
                Label("Week \(week)", systemImage: "calendar").badge("\(week * 7 % 11 + 9) km")
            }
            .listStyle(.plain)
        }
        .sheet(isPresented: $isEditing) {
            NavigationStack {
                Form { TextField("Motto", text: $motto).accessibilityIdentifier("motto") }
                    .navigationTitle("Motto")
                    .navigationBarTitleDisplayMode(.inline)
                    .toolbar {
                        ToolbarItem(placement: .confirmationAction) {
                            Button("Done") { isEditing = false }
                        }
                    }
            }
            .presentationDetents([.height(180), .large])
        }
    }
}

struct Trails: View {
    @State private var query = ""
    @State private var names = ["Canyon", "Coast", "Forest", "Glacier", "Lakeside", "Meadow", "Ridge", "Summit"]

    private var matches: [String] { names.filter { query.isEmpty || $0.localizedCaseInsensitiveContains(query) } }

    var body: some View {
        NavigationStack {
            List(matches, id: \.self) { name in
                NavigationLink(name, value: name)
                    .swipeActions {
                        Button("Remove", role: .destructive) { names.removeAll { $0 == name } }
                    }
            }
            .navigationTitle("Trails")
            .navigationDestination(for: String.self) { Text("No walks together yet.").navigationTitle($0) }
            .searchable(text: $query)
        }
    }
}

#Preview("Profile") {
    ProfileTabs()
}
