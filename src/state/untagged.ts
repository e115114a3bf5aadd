// A search by lemma or tag would miss the words that the editor had not guessed yet when the user left it.
import { proxy } from 'comlink';
import { create } from 'zustand';
import { recordOf } from '../storage/database';
import { hasTagger } from '../storage/projects';
import { searchWorker, worker } from '../worker/client';
import { describeError } from './messages';

interface Untagged {
  words: number;
  /** From 0 to 1, while they are being tagged. */
  done?: number;
  failure?: string;
  /** Rises when new guesses have been stored. */
  round: number;
}

export const useUntagged = create<Untagged>(() => ({ words: 0, round: 0 }));

export const useIsTagging = (): boolean => useUntagged(({ done }) => done !== undefined);

/** Stands for the latest job. An earlier one sees that it is no longer this, and stops. */
let latest = {};

async function untaggedIn(ids: string[]): Promise<{ id: string; words: number; wanted: boolean }[]> {
  const records = (await Promise.all(ids.map(recordOf))).filter(hasTagger);
  const counts = await searchWorker.blankWords(records.map(({ id }) => id));
  return records
    .map(({ id, tagging }, at) => ({ id, words: counts[at], wanted: tagging === 'wanted' }))
    .filter(({ words }) => words > 0);
}

const wordsIn = (texts: { words: number }[]): number => texts.reduce((sum, { words }) => sum + words, 0);

/** Tags those of the texts that `isDue`, and says how many words are left. */
async function run(ids: string[], isDue: (text: { wanted: boolean }) => boolean): Promise<void> {
  const job = (latest = {});
  const show = (state: Partial<Untagged>): boolean => {
    if (latest === job) useUntagged.setState(state);
    return latest === job;
  };
  const endRound = (): Partial<Untagged> => ({ done: undefined, round: useUntagged.getState().round + 1 });
  // This fails when a search is cancelled, or for a reason that the screen itself reports.
  const left = () => untaggedIn(ids).catch(() => []);
  const texts = await left();
  const due = texts.filter(isDue);
  if (!show({ words: wordsIn(texts), done: due.length > 0 ? 0 : undefined, failure: undefined })) return;
  if (due.length === 0) return;
  try {
    for (const [at, { id }] of due.entries()) {
      if (latest !== job) return;
      await worker.tagStoredText(
        id,
        proxy((done: number) => show({ done: (at + done) / due.length })),
      );
    }
    show({ words: wordsIn(await left()), ...endRound() });
  } catch (error) {
    show({ failure: describeError(error), ...endRound() });
  }
}

/** Leaves out the texts whose tagging the user has cancelled. */
export const tagWanted = (ids: string[]): void => void run(ids, ({ wanted }) => wanted);

export const tagAll = (ids: string[]): void => void run(ids, () => true);

/** Shows the results with the guesses so far. */
export function pauseTagging(ids: string[]): void {
  useUntagged.setState(({ round }) => ({ done: undefined, round: round + 1 }));
  void run(ids, () => false);
}

export function forgetUntagged(): void {
  latest = {};
  useUntagged.setState({ words: 0, done: undefined, failure: undefined });
}
