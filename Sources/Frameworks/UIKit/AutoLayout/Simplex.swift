import Foundation
import Platform

/// A sum of variables, each with a factor, and a constant.
struct LinearSum {
    var terms: [Int: Double] = [:]
    var constant: Double = 0

    mutating func add(_ other: LinearSum, times factor: Double = 1) {
        constant += other.constant * factor
        for (variable, own) in other.terms {
            let sum = terms[variable, default: 0] + own * factor
            terms[variable] = abs(sum) < 1e-9 ? nil : sum
        }
    }

    func adding(_ other: LinearSum, times factor: Double = 1) -> LinearSum {
        var sum = self
        sum.add(other, times: factor)
        return sum
    }
}

/// Finds the values that break linear constraints least, by the simplex method.
///
/// Every constraint may be broken, at the price of its weight. So the first solution is always feasible, and one of two
/// required constraints that conflict gives way, as in UIKit.
struct Simplex {
    /// What each basic variable equals. Free variables are counted from zero, and those that cannot be negative below it.
    private var rows: [Int: LinearSum] = [:]
    private var cost: LinearSum = LinearSum()
    private var lastRestricted: Int = 0

    /// Asks that `sum` be zero, or at least zero.
    mutating func add(_ sum: LinearSum, isEquality: Bool, weight: Double) {
        let (over, under) = (lastRestricted - 1, lastRestricted - 2)
        lastRestricted = under
        var row = LinearSum(terms: [over: -1, under: 1], constant: sum.constant)
        for (variable, factor) in sum.terms.sorted(by: { $0.key < $1.key }) {
            row.add(rows[variable] ?? LinearSum(terms: [variable: 1]), times: factor)
        }
        cost.add(LinearSum(terms: isEquality ? [over: 1, under: 1] : [under: 1]), times: weight)
        pivot(row, on: row.terms.keys.filter { $0 >= 0 }.min() ?? (row.constant >= 0 ? over : under))
    }

    mutating func solve() {
        // Taking the first candidate each time keeps the method from going in circles.
        for _ in 0..<10_000 {
            guard let entering = cost.terms.filter({ $0.key < 0 && $0.value < -1e-4 }).keys.max() else { return }
            let limits = rows.compactMap { variable, row in
                row.terms[entering].flatMap {
                    variable < 0 && $0 < 0 ? (ratio: -row.constant / $0, variable: variable) : nil
                }
            }
            guard let leaving = limits.min(by: { ($0.ratio, -$0.variable) < ($1.ratio, -$1.variable) })?.variable,
                let row = rows.removeValue(forKey: leaving)
            else { return }
            pivot(row.adding(LinearSum(terms: [leaving: -1])), on: entering)
        }
    }

    func value(of variable: Int) -> Double { rows[variable]?.constant ?? 0 }

    /// Solves `zero` for a variable, and puts the result wherever that variable stands.
    private mutating func pivot(_ zero: LinearSum, on variable: Int) {
        var rest = zero
        guard let factor = rest.terms.removeValue(forKey: variable) else { return }
        let solved = LinearSum().adding(rest, times: -1 / factor)
        func substitute(in sum: inout LinearSum) {
            if let share = sum.terms.removeValue(forKey: variable) { sum.add(solved, times: share) }
        }
        for index in rows.indices { substitute(in: &rows.values[index]) }
        substitute(in: &cost)
        rows[variable] = solved
    }
}
