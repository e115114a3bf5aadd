import { type Edit, reverse } from '../edit';
import type { Place } from './draft';

/** What one command did, and where the cursor was. */
interface Step {
  label: string;
  edits: Edit[];
  place: Place;
}

export type Direction = 'undo' | 'redo';

/** The steps that can be undone and redone. It holds for a text only while nothing else changes that text. */
export class History {
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };

  get labels(): { undoLabel?: string; redoLabel?: string } {
    return { undoLabel: this.steps.undo.at(-1)?.label, redoLabel: this.steps.redo.at(-1)?.label };
  }

  add(label: string, edit: Edit, place: Place): void {
    this.steps.undo.push({ label, edits: [edit], place });
    this.steps.redo = [];
  }

  /** Adds to the last step, so that the two are undone together. */
  amend(edit: Edit): void {
    this.steps.undo.at(-1)!.edits.push(edit);
  }

  /** The next step that way, with the edits that take it. */
  travel(direction: Direction): Step | undefined {
    const step = this.steps[direction].pop();
    if (!step) return undefined;
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push(step);
    return direction === 'undo' ? { ...step, edits: step.edits.toReversed().map(reverse) } : step;
  }
}
