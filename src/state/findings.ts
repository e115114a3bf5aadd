// Going through a list of findings: the cursor, and what has been decided since the list was made.
import { create } from 'zustand';
import { keptEarlier } from '../core/findings';
import { Turns } from '../core/turns';
import { setKept } from '../storage/kept';
import { worker } from '../worker/client';
import type { FindingsPage, ListName, ShownFinding } from '../worker/findings';
import { changeTexts } from './changes';
import { reportFailure } from './messages';

export type Verdict = 'kept' | 'taken';

export const pageSize = 50;

interface State {
  /** Which findings are listed; empty for all. */
  kind: string;
  at: number;
  page?: FindingsPage;
  decided: ReadonlyMap<string, { verdict: Verdict; kinds: string[]; kind: string; at: number }>;
}

export const currentOf = ({ page, at }: State): ShownFinding | undefined => page?.findings[at - page.from];

/** How many findings of this kind are undecided. */
export function openCount({ page, decided }: State, kind: string): number {
  const done = [...decided.values()].filter(({ kinds }) => kinds.includes(kind));
  return (page?.counts.get(kind) ?? 0) - done.length;
}

export class FindingList {
  readonly use = create<State>(() => ({ kind: '', at: 0, decided: new Map() }));
  private readonly turns = new Turns();
  /** Rises each time that the worker makes the list anew. */
  private edition = 0;

  /** `remake` is called when an undo brings back something that the list was made without. */
  constructor(
    private readonly name: ListName,
    private readonly remake: () => void,
  ) {}

  /** Keys act one after the other, so that fast typing decides the same as slow typing. */
  private inTurn(step: (state: State) => Promise<unknown>): Promise<unknown> {
    return this.turns.take(() => step(this.use.getState())).catch(reportFailure('Nothing was changed.'));
  }

  settled(): Promise<void> {
    return this.turns.settled();
  }

  private async go(kind: string, wanted: number, afresh = false): Promise<void> {
    const { page: shown, kind: shownKind } = this.use.getState();
    const total = afresh ? Infinity : (shown?.counts.get(kind) ?? 0);
    const at = Math.max(0, Math.min(wanted, total - 1));
    const from = at - (at % pageSize);
    const isShown = !afresh && kind === shownKind && from === shown?.from;
    const page = isShown ? shown : await worker.findingsPage(this.name, kind, from, pageSize);
    this.use.setState({ kind, at, page });
  }

  /** Hides the list while the worker makes it anew. With `resume`, the user keeps their place. */
  close(resume: boolean): Promise<unknown> {
    return this.inTurn(async ({ kind, at, decided }) => {
      this.edition++;
      // The new list lacks what was decided.
      const gone = [...decided.values()].filter((each) => each.kind === kind && each.at < at).length;
      const place = resume ? { kind, at: at - gone } : { kind: '', at: 0 };
      this.use.setState({ ...place, page: undefined, decided: new Map() });
    });
  }

  /** Shows the list as the worker has it now. Once it is `complete`, a cursor past its end comes back. */
  refresh(complete: boolean): Promise<unknown> {
    return this.inTurn(async ({ kind, at }) => {
      await this.go(kind, at, true);
      if (complete) await this.go(kind, at);
    });
  }

  choose = (kind: string): void => void this.inTurn(async ({ page }) => page && this.go(kind, 0));

  moveTo = (at: number): void => void this.inTurn(async ({ kind, page }) => page && this.go(kind, at));

  move = (steps: number): void =>
    void this.inTurn(async ({ kind, at, page }) => page && this.go(kind, at + steps));

  decide = (verdict: Verdict): void =>
    void this.inTurn(async (state) => {
      const finding = currentOf(state);
      const earlier = finding && state.decided.get(finding.key);
      if (!finding || (verdict === 'taken' && finding.byHand)) return;
      if (earlier?.verdict === 'taken' || earlier?.verdict === verdict) return;
      const { key, change } = finding;
      const { kind, at } = state;
      const { edition } = this;
      const wasKept = earlier !== undefined || kind === keptEarlier;
      const undone = (): void =>
        void this.inTurn(async ({ decided }) => {
          if (verdict === 'kept' && !wasKept) await setKept(key, false);
          if (edition !== this.edition) return this.remake();
          const rest = new Map(decided);
          if (earlier) rest.set(key, earlier);
          else rest.delete(key);
          this.use.setState({ decided: rest });
          await this.go(kind, at);
        });

      const form = change.own.map((word) => word.form).join(' ');
      const edits = verdict === 'taken' ? await worker.editsFor(this.name, key) : [];
      if (verdict === 'kept') await setKept(key, true);
      await changeTexts(`${verdict === 'kept' ? 'keep' : 'change'} ${form}`, edits, undone);
      const decided = new Map(state.decided).set(key, { verdict, kinds: finding.kinds, kind, at });
      this.use.setState({ decided });
      await this.skipDecided();
    });

  private async skipDecided(): Promise<void> {
    for (let last = -1, state; (state = this.use.getState()).at !== last; last = state.at) {
      if (!state.decided.has(currentOf(state)?.key ?? '')) return;
      await this.go(state.kind, state.at + 1);
    }
  }
}
