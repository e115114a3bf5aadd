// Undoable changes to texts that are not open in the editor, made from the search and proofreading screens.
import { create } from 'zustand';
import { reverse } from '../core/edit';
import { Turns } from '../core/turns';
import { type TextEdit, saveEdits } from '../storage/changes';
import { recordOf } from '../storage/database';
import { type Lock, takeLock } from './lock';
import { describeError, reportFailure, showMessage } from './messages';

export type { TextEdit };

interface Change {
  label: string;
  edits: TextEdit[];
  undone?: () => void;
}

const useDone = create<Change[]>(() => []);

export const useUndoLabel = (): string | undefined => useDone((done) => done.at(-1)?.label);

/** One change at a time, so that this tab never finds a lock taken by itself. */
const turns = new Turns();

async function saveUnderLocks(edits: TextEdit[]): Promise<void> {
  const locks: Lock[] = [];
  let refused: string | undefined;
  try {
    for (const id of new Set(edits.map(({ textId }) => textId))) {
      const lock = await takeLock(id, false, () => (refused = id));
      if (lock) locks.push(lock);
      else refused = id;
      if (refused)
        throw new Error(`“${(await recordOf(refused)).title}” is open in another tab. Close it there first.`);
    }
    await saveEdits(edits);
  } finally {
    for (const lock of locks) lock.release();
  }
}

/**
 * Makes all the edits as one step of undo, or none of them and says why. `label` completes "Undo: …". A `report`
 * is shown once the change is saved, beside an Undo button. `undone` puts the screen back as it was.
 */
export function changeTexts(
  label: string,
  all: TextEdit[],
  report?: string,
  undone?: () => void,
): Promise<boolean> {
  const edits = all.filter(({ edit }) => edit.before.length > 0);
  return turns.take(async () => {
    try {
      await saveUnderLocks(edits);
    } catch (error) {
      reportFailure('Nothing was changed.')(error);
      return false;
    }
    const undoable = edits.length > 0 || undone;
    if (undoable) useDone.setState((done) => [...done, { label, edits, undone }], true);
    const action = undoable ? { label: 'Undo', run: undoChange } : undefined;
    showMessage(report ? { text: report, action } : null);
    return true;
  });
}

export function undoChange(): Promise<void> {
  return turns.take(async () => {
    const change = useDone.getState().at(-1);
    if (!change) return;
    const forget = (): void => useDone.setState((done) => done.filter((each) => each !== change), true);
    try {
      await saveUnderLocks(
        change.edits.map(({ textId, edit }) => ({ textId, edit: reverse(edit) })).reverse(),
      );
      forget();
      change.undone?.();
      showMessage({ text: `Undone: ${change.label}.` });
    } catch (error) {
      showMessage({
        text: `Nothing was undone. ${describeError(error)}`,
        failure: true,
        // A step that can no longer be undone would bar the way to the earlier ones.
        action: { label: 'Keep this change', run: forget },
      });
    }
  });
}
