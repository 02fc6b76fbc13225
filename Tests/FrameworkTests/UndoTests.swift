import SwiftUI
import Testing

@MainActor
struct UndoTests {
    @MainActor private final class Counter {
        let manager = UndoManager()
        var value = 0

        func set(_ new: Int) {
            manager.registerUndo(withTarget: self) { [old = value] in $0.set(old) }
            value = new
        }

        func step(_ values: Int...) {
            manager.beginUndoGrouping()
            for value in values { set(value) }
            manager.endUndoGrouping()
        }
    }

    @Test func aGroupIsUndoneAndRedoneAsOneStep() {
        let counter = Counter()
        counter.step(1)
        counter.step(2, 3)
        let moves = [counter.manager.undo, counter.manager.undo, counter.manager.redo, counter.manager.redo]
        let values = moves.map { move in
            move()
            return counter.value
        }
        #expect(values == [1, 0, 1, 3])
    }

    @Test func aNewChangeForgetsWhatWasUndone() {
        let counter = Counter()
        counter.set(1)
        counter.manager.undo()
        #expect(counter.manager.canRedo && !counter.manager.canUndo)
        counter.set(2)
        #expect(!counter.manager.canRedo && counter.manager.canUndo)
    }
}
