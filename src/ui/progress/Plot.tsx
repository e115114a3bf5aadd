import { figure } from '../../core/wording';

export interface Point {
  label: string;
  value: number;
  /** The value in words. */
  said: string;
}

interface Props {
  /** What the plot shows, for those who cannot see it. */
  summary: string;
  /** Head the table of its figures. */
  columns: [label: string, value: string];
  points: Point[];
  /** Counts are columns from zero; shares in per cent are a line. */
  kind: 'counts' | 'shares';
}

const [width, height] = [560, 170];
const [left, right, top, bottom] = [54, width - 12, 10, height - 26];

/** Round values that enclose the points, from the lowest. */
function ticksFor(kind: Props['kind'], values: number[]): number[] {
  const high = kind === 'shares' ? 100 : Math.max(4, ...values);
  const low = kind === 'shares' ? Math.min(80, ...values) : 0;
  const unit = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = [1, 2, 5, 10].map((n) => n * unit).find((each) => (high - low) / each <= 5)!;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}

/** One series, so that nothing hangs on colour, with its figures in a table below it. */
export function Plot({ summary, columns, points, kind }: Props) {
  const ticks = ticksFor(
    kind,
    points.map(({ value }) => value),
  );
  const slot = (right - left) / points.length;
  const x = (n: number): number => left + slot * (n + 0.5);
  const y = (value: number): number =>
    bottom - ((bottom - top) * (value - ticks[0])) / (ticks.at(-1)! - ticks[0]);
  const bar = Math.min(36, slot * 0.72);
  const labelEvery = Math.ceil(points.length / 5);
  return (
    <>
      <svg className="plot" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
            <text x={left - 8} y={y(tick) + 4} textAnchor="end">
              {kind === 'shares' ? `${tick}%` : figure(tick)}
            </text>
          </g>
        ))}
        {kind === 'shares' && (
          <polyline points={points.map(({ value }, n) => `${x(n)},${y(value)}`).join(' ')} />
        )}
        {points.map(({ label, value, said }, n) => (
          <g key={n}>
            <title>{`${label}: ${said}`}</title>
            {kind === 'shares' ? (
              <circle cx={x(n)} cy={y(value)} r={3.5} />
            ) : (
              <rect x={x(n) - bar / 2} y={y(value)} width={bar} height={bottom - y(value)} />
            )}
            {n % labelEvery === labelEvery >> 1 && (
              <text x={x(n)} y={height - 6} textAnchor="middle">
                {label}
              </text>
            )}
          </g>
        ))}
      </svg>
      <details>
        <summary>The figures as a table</summary>
        <table className="figures">
          <thead>
            <tr>
              <th>{columns[0]}</th>
              <th>{columns[1]}</th>
            </tr>
          </thead>
          <tbody>
            {points.map(({ label, said }, n) => (
              <tr key={n}>
                <th scope="row">{label}</th>
                <td>{said}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

/** The length of a figure that stands beside it in a table. */
export function Bar({ share }: { share: number }) {
  return (
    <span className="plot-bar" aria-hidden>
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
