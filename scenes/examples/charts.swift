import Charts
import SwiftUI

struct Sale: Identifiable {
    let tea: String
    let day: Date
    let cups: Int

    var id: String { "\(tea) \(day)" }

    static let week: [Sale] = [
        ("Sencha", [12, 18, 15, 22, 27, 34, 29]), ("Assam", [20, 16, 19, 14, 21, 25, 18]),
        ("Oolong", [5, 8, 6, 11, 9, 16, 14]),
    ].flatMap { tea, cups in
        cups.enumerated().map { Sale(tea: tea, day: .now + Double($0 - 6) * 86400, cups: $1) }
    }
}

struct SalesView: View {
    @State private var selectedDay: Date?

    var body: some View {
        NavigationStack {
            List {
                Section("Cups a day") { bars.frame(height: 150) }
                Section("Trend") { lines.frame(height: 130) }
                Section("Today") { ring.frame(height: 130) }
            }
            .navigationTitle("Sales")
            .navigationBarTitleDisplayMode(.inline)
        }
    }

    private var bars: some View {
        Chart(Sale.week) { sale in
            BarMark(x: .value("Day", sale.day, unit: .day), y: .value("Cups", sale.cups))
                .foregroundStyle(by: .value("Tea", sale.tea))
        }
        .chartXAxis {
            AxisMarks(values: .stride(by: .day)) {
                AxisValueLabel(format: .dateTime.weekday(), centered: true)
            }
        }
    }

    private var lines: some View {
        Chart {
            ForEach(Sale.week) { sale in
                LineMark(x: .value("Day", sale.day, unit: .day), y: .value("Cups", sale.cups))
                    .foregroundStyle(by: .value("Tea", sale.tea))
                    .symbol(by: .value("Tea", sale.tea))
                    .interpolationMethod(.catmullRom)
            }
            if let selectedDay {
                RuleMark(x: .value("Day", selectedDay, unit: .day)).foregroundStyle(.gray)
            }
        }
        .chartXSelection(value: $selectedDay)
        .chartLegend(.hidden)
    }

    private var ring: some View {
        Chart(Sale.week.filter { Calendar.current.isDate($0.day, inSameDayAs: .now) }) { sale in
            SectorMark(angle: .value("Cups", sale.cups), innerRadius: .ratio(0.5), angularInset: 1.5)
                .cornerRadius(4)
                .foregroundStyle(by: .value("Tea", sale.tea))
                .annotation(position: .overlay) { Text("\(sale.cups)").font(.caption.bold()).foregroundStyle(.white) }
        }
        .chartLegend(position: .trailing, alignment: .center)
    }
}

#Preview {
    SalesView()
}
