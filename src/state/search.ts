// The search on the screen. It outlives the screen, so that Back from the editor returns to the same line.
import { create } from 'zustand';
import type { Line, Order } from '../core/search/concordance';
import { type Query, type Term, anyWord, asksSomething, isPattern } from '../core/search/query';
import { searchWorker, stopSearchWorker } from '../worker/client';
import type { Found, Selection } from '../worker/search-api';
import { download } from './download';
import { describeError, reportFailure } from './messages';

export type { Found, Selection };

interface Search {
  query: Query;
  order: Order;
  found?: Found;
  /** By their place in the list, as far as they have been fetched. */
  lines: ReadonlyMap<number, Line>;
  selection: Selection;
  /** The line to show first. A new object scrolls to it anew. */
  cursor: { line: number };
  /** `slow` is a search that has run for so long that its pattern may never end. */
  phase: 'idle' | 'reading' | 'searching' | 'slow';
  /** Why there are no results. */
  problem?: string;
}

const nothingSelected: Selection = { all: false, except: new Set() };
const blank: Query = { terms: [anyWord], key: 0 };

export const useSearch = create<Search>(() => ({
  query: blank,
  order: { by: 'place' },
  lines: new Map(),
  selection: nothingSelected,
  cursor: { line: 0 },
  phase: 'idle',
}));

const { getState, setState } = useSearch;

/** In milliseconds. Sorting a million lines, or waiting for a long text's index, may take a while and will end. */
const [patternSlowAfter, slowAfter, givenUpAfter] = [1500, 8000, 20_000];

let textIds: string[] = [];
/** The request has changed since the search under way began. */
let outdated = false;
let running = false;
/** The search screen is open. */
let shown = false;

const runaway =
  'The search was given up after 20 seconds. A repeat inside a repeat, as in (.*)*, can make a pattern endless.';

async function searchOnce(whileReading: boolean): Promise<void> {
  const { query, order } = getState();
  const hasPattern = query.terms.some(({ matching }) => isPattern(matching));
  setState({ phase: 'searching' });
  const timers = [
    setTimeout(
      () => (outdated ? cancelSearch() : setState({ phase: 'slow' })),
      hasPattern && !whileReading ? patternSlowAfter : slowAfter,
    ),
    setTimeout(() => stopSearchWorker(runaway), givenUpAfter),
  ];
  try {
    const found = await searchWorker.search(textIds, query, order);
    if (outdated) return;
    // Ticks go by the number of a hit, which is now another word's.
    if (found.basis !== getState().found?.basis) setState({ selection: nothingSelected });
    setState({ found, lines: new Map(found.firstLines.entries()), problem: undefined });
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** One search at a time, and always the latest, however fast the user types. */
async function run(): Promise<void> {
  outdated = true;
  if (getState().phase === 'slow') cancelSearch();
  if (running) return;
  running = true;
  for (let unread = 0, searched = ''; shown && (outdated || unread > 0);) {
    const anew = outdated;
    outdated = false;
    try {
      setState({ phase: 'reading' });
      const ready = await (anew ? searchWorker.refresh(textIds) : searchWorker.readOn(textIds));
      const isNews = anew || ready.stamps !== searched || ready.unread !== unread;
      [unread, searched] = [ready.unread, ready.stamps];
      if (outdated || !shown || !isNews) continue;
      if (asksSomething(getState().query) && ready.stamps) await searchOnce(unread > 0);
      else setState({ found: undefined, problem: undefined });
    } catch (error) {
      unread = 0;
      if (!outdated && shown) setState({ found: undefined, problem: describeError(error) });
    }
  }
  running = false;
  setState({ phase: 'idle' });
}

export const cancelSearch = (): void => stopSearchWorker('The search was cancelled.');

/** Searches these texts as they are now, and begins to read them even while there is nothing to look for. */
export function searchTexts(ids: string[]): void {
  if (ids.join() !== textIds.join()) setState({ found: undefined, cursor: { line: 0 } });
  textIds = ids;
  shown = true;
  void run();
}

/** A pattern that is still running must not keep the dictionary waiting. */
export function leaveSearch(): void {
  shown = false;
  if (running && getState().phase !== 'reading') cancelSearch();
}

export function setQuery(query: Query): void {
  setState({ query, cursor: { line: 0 } });
  // Or the old results would show again for a moment under the next query.
  if (!asksSomething(query)) setState({ found: undefined });
  void run();
}

export const clearQuery = (): void => setQuery(blank);

/** For a link to the search screen, which runs the query once it is shown. */
export function askFor(term: Partial<Term>): void {
  const query = { terms: [{ ...anyWord, ...term }], key: 0 };
  setState({ query, order: { by: 'place' }, found: undefined, problem: undefined, cursor: { line: 0 } });
}

export function sortBy(by: Order['by']): void {
  const { order } = getState();
  setState({ order: { by, descending: order.by === by && !order.descending }, cursor: { line: 0 } });
  void run();
}

export function fetchLines(from: number, to: number): void {
  const { found } = getState();
  if (!found) return;
  searchWorker.lines(found.id, from, to).then(
    (lines) => {
      if (getState().found === found)
        setState({ lines: new Map(lines.map((line, at) => [from + at, line])) });
    },
    // Newer results are on their way.
    () => {},
  );
}

export const selectAll = (all: boolean): void => setState({ selection: { all, except: new Set() } });

export function select(hits: number[], ticked: boolean): void {
  const { all, except } = getState().selection;
  const next = new Set(except);
  for (const hit of hits) next[ticked === all ? 'delete' : 'add'](hit);
  setState({ selection: { all, except: next } });
}

export const selectedCount = ({ count }: Found, { all, except }: Selection): number =>
  all ? count - except.size : except.size;

/** Notes the line for the way back, without scrolling to it now. */
export function rememberLine(line: number): void {
  getState().cursor.line = line;
}

/** The ticked lines or, if there are none, all. */
export function exportHits(found: Found): Promise<void> {
  const { selection } = getState();
  return searchWorker
    .exportHits(found.id, selectedCount(found, selection) > 0 ? selection : { all: true, except: new Set() })
    .then(download, reportFailure('The concordance could not be exported.'));
}

export const { keyWords } = searchWorker;
