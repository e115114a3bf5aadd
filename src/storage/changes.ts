import type { Edit } from '../core/edit';
import { db, recordOf } from './database';
import { getSentences } from './sentences';
import { claimText, saveEdit } from './texts';

export interface TextEdit {
  textId: string;
  edit: Edit;
}

/**
 * Saves every edit or none. The caller holds the lock of each text. An edit whose `before` is not what is stored
 * was made from an older state of the text, and would wipe out the work done since.
 */
export function saveEdits(edits: readonly TextEdit[]): Promise<void> {
  return db.transaction('rw', db.texts, db.sentences, db.local, async () => {
    for (const { textId, edit } of edits) {
      const { title } = await recordOf(textId);
      const stored = await getSentences(
        textId,
        edit.before.map(({ id }) => id),
      );
      if (JSON.stringify(edit.before) !== JSON.stringify(stored))
        throw new Error(`Some of these sentences of “${title}” have been changed since.`);
      await claimText(textId);
      await saveEdit(textId, edit);
    }
  });
}
