// The two jobs of the proofreading screen. Their state outlives it, so that a visit to the editor loses no place.
import { create } from 'zustand';
import { Turns } from '../core/turns';
import type { Comparison } from '../scoring/agreement/compare';
import type { TextRecord } from '../storage/database';
import { worker } from '../worker/client';
import type { CheckSummary } from '../worker/proofreading';
import { changeTexts, showWithUndo } from './changes';
import { FindingList } from './findings';
import { describeError, reportFailure } from './messages';

export const useProofreadingJob = create<'check' | 'compare'>(() => 'check');

interface Check {
  texts: TextRecord[];
  summary?: CheckSummary;
  /** How far the model has come, from 0 to 1, while it is reading. */
  asked?: number;
  failure?: string;
}

export const useCheck = create<Check>(() => ({ texts: [] }));

/** Stands for the check whose screen is showing. Any other sees that it is no longer this, and stops. */
let runningCheck: object | undefined;
const checkTurns = new Turns();

export const slips = new FindingList('slips', () => runningCheck && startCheck(useCheck.getState().texts));

export const scopeOf = (texts: TextRecord[]): string => texts.map(({ id }) => id).join();

async function check(texts: TextRecord[], isWanted: () => boolean): Promise<void> {
  if (!isWanted()) return;
  const summary = await worker.checkTexts(texts);
  for (let asked: number | undefined = 0; isWanted(); asked = await worker.checkNextPassage()) {
    await slips.refresh(asked === undefined);
    if (isWanted()) useCheck.setState({ summary, asked });
    if (asked === undefined) return;
    // The user's keys need the same worker, and go first.
    await slips.settled();
  }
}

export function startCheck(texts: TextRecord[]): void {
  const job = (runningCheck = {});
  void slips.close(scopeOf(texts) === scopeOf(useCheck.getState().texts));
  useCheck.setState({ texts }, true);
  // The worker has one list, so a check waits for the one before it to stop.
  checkTurns
    .take(() => check(texts, () => runningCheck === job))
    .catch(
      (error) =>
        runningCheck === job && useCheck.setState({ asked: undefined, failure: describeError(error) }),
    );
}

export function stopCheck(): void {
  runningCheck = undefined;
  useCheck.setState({ summary: undefined });
}

interface Compare {
  textId?: string;
  file?: File;
  summary?: Comparison;
  /** The agreement when the file was chosen. Words that were settled or copied since would only flatter it. */
  measured?: Comparison['fields'];
  failure?: string;
}

export const useCompare = create<Compare>(() => ({}));

const comparisonTurns = new Turns();

export const differences = new FindingList('differences', compareAgain);

export function compareWith(textId: string, file: File): void {
  const old = useCompare.getState();
  const isSame = textId === old.textId && file === old.file;
  void differences.close(isSame);
  const request = { textId, file, measured: isSame ? old.measured : undefined };
  useCompare.setState(request, true);
  const isWanted = (): boolean => useCompare.getState() === request;
  comparisonTurns
    .take(async () => {
      const summary = isWanted() ? await worker.compareWithFile(textId, file) : undefined;
      if (isWanted()) await differences.refresh(true);
      if (!summary || !isWanted()) return;
      const measured = request.measured ?? summary.fields;
      useCompare.setState({ summary: { ...summary, fields: measured }, measured });
    })
    .catch((error) => isWanted() && useCompare.setState({ failure: describeError(error) }));
}

/** Against the text as it is now. */
export function compareAgain(): void {
  const { textId, file } = useCompare.getState();
  if (textId && file) compareWith(textId, file);
}

/** Gives the words that the user has not annotated the colleague's analyses. */
export async function adoptOffered(): Promise<void> {
  const { textId, file, summary } = useCompare.getState();
  if (!textId || !file || !summary?.offeredWords) return;
  useCompare.setState({ summary: { ...summary, offeredWords: 0 } });
  try {
    await changeTexts('take your colleague’s analyses', await worker.adoption(textId, file), compareAgain);
    showWithUndo('Your colleague’s analyses are in your text.');
  } catch (error) {
    compareAgain();
    reportFailure('Nothing was changed.')(error);
  }
}
