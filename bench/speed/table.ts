// The results as one table, each beside its target.
import { figure } from '../../src/core/wording';
import { markdown } from '../report';
import type { Result, Target } from './case';

const whole = (value: number): string => figure(Math.round(value));

const duration = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toPrecision(3))} s`;

const rateOf = ({ input, ms }: Result): number => (1000 * input) / ms!;

function describe({ ms, wordsPerSecond, megabytes, stallMs, note }: Target): string {
  const musts = [
    ms && duration(ms),
    wordsPerSecond && `${whole(wordsPerSecond)} words/s`,
    megabytes && `${megabytes} MB`,
    stallMs && `no stall of ${duration(stallMs)}`,
  ];
  return musts.filter(Boolean).join(', ') + (note ? ` (${note})` : '');
}

/** How many times what the target allows, by the worst of its figures. */
function gap(result: Result, target: Target): number {
  const ratios = [
    target.ms && result.ms! / target.ms,
    target.wordsPerSecond && target.wordsPerSecond / rateOf(result),
    target.megabytes && result.megabytes! / target.megabytes,
    target.stallMs && result.stallMs! / target.stallMs,
  ];
  return Math.max(...ratios.map((ratio) => ratio ?? 0));
}

function verdict(result: Result): string {
  if (result.ms === undefined) return '**failed**';
  if (!result.target) return '';
  const times = gap(result, result.target);
  return times <= 1 ? 'met' : `**${times.toFixed(2)}× over**`;
}

function row(result: Result): string[] {
  const { feature, via, input, ms, rate, megabytes, stallMs, target } = result;
  const time = ms === undefined ? '–' : duration(ms) + (rate ? `, ${whole(rateOf(result))} words/s` : '');
  return [
    feature,
    via,
    input ? whole(input) : '',
    time,
    megabytes ? whole(megabytes) : '–',
    stallMs ? duration(stallMs) : '',
    target ? describe(target) : '',
    verdict(result),
  ];
}

/** The sizes of one feature stand together. */
export function resultTable(results: Result[]): string {
  const features = results.map(({ via, feature }) => via + feature);
  const place = ({ via, feature }: Result): number => features.indexOf(via + feature);
  const header = ['Feature', 'Interface', 'Words', 'Time', 'Peak MB', 'Stall', 'Target', 'Result'];
  return markdown(header, results.toSorted((a, b) => place(a) - place(b)).map(row), 2);
}
