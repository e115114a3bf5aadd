// Undo outlasts a visit to the concordance or to another text, unless the text has been changed meanwhile.
import type { History } from '../core/editing/history';
import { type TextRecord, db } from '../storage/database';

const kept = new Map<string, { stamp: string; history: History }>();

const stampOf = ({ revision, modified, tagset }: TextRecord): string =>
  `${revision} ${modified} ${tagset.notation}`;

/** Call it while this tab still holds the text, with every edit saved. */
export async function keepHistory(textId: string, history: History): Promise<void> {
  const record = await db.texts.get(textId);
  if (record) kept.set(textId, { stamp: stampOf(record), history });
}

export function takeHistory(record: TextRecord): History | undefined {
  const { stamp, history } = kept.get(record.id) ?? {};
  kept.delete(record.id);
  return stamp === stampOf(record) ? history : undefined;
}
