import { pushTo } from '../../core/maps';
import { type SentenceRow, type TextRecord, db, defaultProject, rowsOfText, textTables } from '../database';
import { linesOf } from '../sentences';
import { type Entry, type Row, readEntries, readHeader } from './file';
import { sharedTables } from './make';

export interface Restored {
  added: number;
  /** Texts that are here in another state, and so were added as copies. */
  copied: number;
  alreadyHere: number;
  /** Settings, projects and the like that are here in another state, and stay so. */
  passedOver: number;
}

/** A text with its rows or, without a record, the rows that belong to no text. */
interface Group {
  record?: TextRecord;
  rows: Map<string, Row[]>;
}

async function* groups(entries: AsyncIterable<Entry>): AsyncGenerator<Group> {
  let group: Group = { rows: new Map() };
  for await (const [table, row] of entries) {
    if (table === 'texts') {
      yield group;
      group = { record: row as unknown as TextRecord, rows: new Map() };
    } else pushTo(group.rows, table, row);
  }
  yield group;
}

const sentencesOf = ({ rows }: Group): string[] =>
  ((rows.get('sentences') ?? []) as unknown as SentenceRow[]).flatMap(linesOf);

function isSound(group: Group): boolean {
  const { record, rows } = group;
  const known = (record ? textTables() : sharedTables()).map((table) => table.name);
  if (![...rows.keys()].every((table) => known.includes(table))) return false;
  return (
    !record || (typeof record.title === 'string' && record.progress.sentences === sentencesOf(group).length)
  );
}

async function check(file: Blob): Promise<void> {
  let sound = true;
  try {
    for await (const group of groups(readEntries(file))) sound &&= isSound(group);
  } catch {
    sound = false;
  }
  if (!sound) throw new Error('This backup is damaged or incomplete. Nothing was restored.');
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Adds the rows whose keys are free, and counts those that gave way to different ones here. */
function restoreShared({ rows }: Group): Promise<number> {
  return db.transaction('rw', [db.texts, ...sharedTables()], async () => {
    // Every browser starts with the default project, which is no one's work until it is changed or has a text.
    const isNew = (await db.texts.count()) === 0;
    const isFree = (row: unknown): boolean => !row || (isNew && same(row, defaultProject));
    let passedOver = 0;
    for (const [name, incoming] of rows) {
      const table = db.table(name);
      const here = await table.bulkGet(incoming.map((row) => table.core.schema.primaryKey.extractKey!(row)));
      await table.bulkPut(incoming.filter((_, i) => isFree(here[i])));
      passedOver += incoming.filter((row, i) => !isFree(here[i]) && !same(row, here[i])).length;
    }
    return passedOver;
  });
}

async function holds(id: string, sentences: string[]): Promise<boolean> {
  const here = new Set((await rowsOfText(db.sentences, id).toArray()).flatMap(linesOf));
  return here.size === sentences.length && sentences.every((line) => here.has(line));
}

function restoreText(
  group: Group,
  record: TextRecord,
  date: string,
): Promise<'added' | 'copied' | 'alreadyHere'> {
  return db.transaction('rw', [db.texts, ...textTables()], async () => {
    // Copies have ids that can be found again, so that restoring one file twice adds nothing.
    let id = record.id;
    for (let copy = 1; await db.texts.get(id); id = `${record.id}.${copy++}`) {
      if (!(await holds(id, sentencesOf(group)))) continue;
      if (!record.binned) await db.texts.update(id, { binned: undefined });
      return 'alreadyHere';
    }
    const isCopy = id !== record.id;
    await db.texts.add({
      ...record,
      id,
      title: isCopy ? `${record.title} (backup of ${date})` : record.title,
    });
    for (const [table, rows] of group.rows)
      await db.table(table).bulkPut(rows.map((row) => ({ ...row, textId: id })));
    return isCopy ? 'copied' : 'added';
  });
}

/** Adds what the backup holds to what is here. It overwrites nothing, and writes nothing from a bad file. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const { created } = await readHeader(file);
  await check(file);
  const date = new Date(created).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const restored: Restored = { added: 0, copied: 0, alreadyHere: 0, passedOver: 0 };
  for await (const group of groups(readEntries(file))) {
    if (group.record) restored[await restoreText(group, group.record, date)]++;
    else restored.passedOver = await restoreShared(group);
  }
  return restored;
}
