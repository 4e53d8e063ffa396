import { type Figure, type Figures, median, percentile } from './figures.ts';

const rounded = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 }).format;

/** The median, and half the distance between the quartiles. */
function cell(figure: Figure | undefined): string {
  if (!figure) return '';
  const { samples, unit } = figure;
  const spread = (percentile(samples, 0.75) - percentile(samples, 0.25)) / 2 / median(samples);
  return `${rounded(median(samples))} ${unit}${samples.length > 2 ? ` ±${Math.round(spread * 100)}%` : ''}`;
}

/** How many times better one figure is than another. */
export function advantage(ours: Figure | undefined, theirs: Figure | undefined): number | undefined {
  if (!ours || !theirs) return undefined;
  const ratio = median(ours.samples) / median(theirs.samples);
  return ours.unit === '/s' ? ratio : 1 / ratio;
}

/** A Markdown table: a row for each work, a column for each thing measured, and the first one's ratio to some. */
export function tableOf(figures: Figures, against: string[] = []): string {
  const distinct = (key: 'work' | 'of') => [...new Set(figures.all.map((figure) => figure[key]))];
  const columns = distinct('of');
  const rivals = against.filter((rival) => columns.includes(rival));
  const header = ['Work', ...columns, ...rivals.map((rival) => `${columns[0]} against ${rival}`)];
  const rows = distinct('work').map((work) => {
    const ratios = rivals.map((rival) =>
      advantage(figures.find(work, columns[0] ?? ''), figures.find(work, rival)),
    );
    return [
      work,
      ...columns.map((of) => cell(figures.find(work, of))),
      ...ratios.map((ratio) => (ratio ? `${rounded(ratio)}×` : '')),
    ];
  });
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
