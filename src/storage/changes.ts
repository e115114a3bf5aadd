// Edits of texts that are not open in the editor. The caller holds the lock of each text, and has claimed it.
import type { Edit } from '../core/edit';
import { db } from './database';
import { byPosition } from './sentences';
import { type TextPart, loadPart, saveEdit } from './texts';

export interface TextEdit {
  textId: string;
  edit: Edit;
}

/** An edit that is yet to be made, from some sentences as they are stored. */
export interface TextChange {
  textId: string;
  sentenceIds: number[];
  editOf(part: TextPart): Edit;
}

/** Makes every change or none. */
export function saveChanges(writer: string, changes: readonly TextChange[]): Promise<TextEdit[]> {
  return db.transaction('rw', db.texts, db.sentences, db.guesses, db.local, async () => {
    const edits: TextEdit[] = [];
    for (const { textId, sentenceIds, editOf } of changes) {
      const part = await loadPart(textId, sentenceIds);
      const edit = editOf(part);
      if (edit.before.length === 0) continue;
      await saveEdit(textId, edit, { writer, known: part.blocks });
      edits.push({ textId, edit });
    }
    return edits;
  });
}

/** An edit whose `before` is not what is stored was made from an older state, and would wipe out the work since. */
export const unlessOutdated = ({ textId, edit }: TextEdit): TextChange => ({
  textId,
  sentenceIds: edit.before.map(({ id }) => id),
  editOf({ record, sentences }) {
    if (JSON.stringify(edit.before.toSorted(byPosition)) === JSON.stringify(sentences)) return edit;
    throw new Error(`Some of these sentences of “${record.title}” have been changed since.`);
  },
});
