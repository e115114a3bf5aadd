/** A titlo or a raised letter takes no room of its own. */
const width = (cell: string): number => [...cell.replace(/\p{Mn}/gu, '')].length;

/** Lines of aligned columns: words on the left in the first `textColumns`, and figures on the right. */
export function table(rows: readonly (readonly (string | number)[])[], textColumns = 1): string {
  const cells = rows.map((row) => row.map(String));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, n) => (widths[n] = Math.max(widths[n] ?? 0, width(cell))));
  const pad = (cell: string, n: number): string => {
    const space = ' '.repeat(widths[n] - width(cell));
    return n < textColumns ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
