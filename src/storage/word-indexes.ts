// Each text's search index, with a log of what has changed since it was made. Both are only a cache.
import { version } from '../../package.json';
import type { WordIndex } from '../core/search/word-index';
import { type TextRecord, db, recordOf } from './database';
import { getLocal, setLocal } from './settings';

/** By id, the sentences that were edited, or the tokens that have new guesses. */
export interface Outdated {
  sentences?: number[];
  tokens?: number[];
  everything?: true;
}

interface Header {
  /** Of Titlo, whose spelling or columns may have changed since. */
  version: string;
  changes: number;
}

export interface IndexState {
  record: TextRecord;
  index?: WordIndex;
  /** By key. */
  log: Map<string, Outdated>;
}

const headerKey = (textId: string): string => `index/${textId}`;
const indexKey = (textId: string): string => `index/${textId}/words`;
const logPrefix = (textId: string): string => `index/${textId}/log/`;
const changeCount = ({ revision, guessRevision = 0 }: TextRecord): number => revision + guessRevision;

/** Differs whenever the index would. */
export const stampOf = (record: TextRecord): string => `${record.modified} ${changeCount(record)}`;

/** Call it once for each rise of `revision` or `guessRevision`, in the same transaction. */
export function logOutdated(textId: string, outdated: Outdated): Promise<void> {
  return setLocal(logPrefix(textId) + crypto.randomUUID(), outdated);
}

async function headerOf(textId: string): Promise<Header | undefined> {
  const header = await getLocal<Header>(headerKey(textId));
  return header?.version === version ? header : undefined;
}

export function loadIndexState(textId: string): Promise<IndexState> {
  return db.transaction('r', db.texts, db.local, async () => {
    const [record, header, index, rows] = await Promise.all([
      recordOf(textId),
      headerOf(textId),
      getLocal<WordIndex>(indexKey(textId)),
      db.local.where('key').startsWith(logPrefix(textId)).toArray(),
    ]);
    const log = new Map(rows.map(({ key, value }) => [key, value as Outdated]));
    // A tab with an earlier Titlo may have written without logging.
    const isWhole = header && header.changes + log.size === changeCount(record);
    return { record, index: isWhole ? index : undefined, log };
  });
}

/** Stores an index that has caught up with the record, and so with these entries of the log. */
export function saveWordIndex(record: TextRecord, index: WordIndex, logKeys: string[] = []): Promise<void> {
  const header: Header = { version, changes: changeCount(record) };
  return db.transaction('rw', db.texts, db.local, async () => {
    // The words of a text that was erased meanwhile must not stay behind.
    if (!(await db.texts.get(record.id))) return;
    // Another tab has stored a later index, and dropped the log that would bring this one up to date.
    if (((await headerOf(record.id))?.changes ?? 0) > header.changes) return;
    await setLocal(headerKey(record.id), header);
    await setLocal(indexKey(record.id), index);
    await db.local.bulkDelete(logKeys);
  });
}

export async function eraseWordIndex(textId: string): Promise<void> {
  await db.local.delete(headerKey(textId));
  await db.local
    .where('key')
    .startsWith(`${headerKey(textId)}/`)
    .delete();
}
