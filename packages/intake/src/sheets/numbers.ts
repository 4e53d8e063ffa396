import { Unreadable } from './unreadable.ts';

const UNITS = {
  gallons: /\s*((us ?)?gal(s|lons?)?|usg|g)\.?(\s*(\/|per)\s*day)?$/,
  pounds: /\s*(lbs?|pounds?|#)\.?$/,
  percent: /\s*(%|pct|percent)$/,
  plain: /\s*(°|lbs?\s*\/\s*gal)$/,
};
export type Unit = keyof typeof UNITS;

const grouped = (mark: string, decimal: string) =>
  new RegExp(`^[1-9]\\d{0,2}(?:[${mark}]\\d{3})+(?:[${decimal}]\\d+)?$`);
const [COMMAS, POINTS, SPACES] = [grouped(',', '.'), grouped('.', ','), grouped(" '’", '.,')];

function digitsOf(text: string, hasThousands: boolean, decimalComma: boolean): string {
  if (!hasThousands) return text.replace(',', '.');
  // Gallons and pounds have one decimal at most, so three digits after a comma are thousands everywhere.
  if (COMMAS.test(text)) return text.replaceAll(',', '');
  if (SPACES.test(text)) return text.replace(/[ '’]/g, '').replace(',', '.');
  if (POINTS.test(text)) {
    const whole = text.replaceAll('.', '').replace(',', '.');
    if (decimalComma || !/^\d+\.\d+$/.test(text)) return whole;
    throw new Unreadable(
      'ambiguous_number',
      `could be ${whole} or ${Number(text)}`,
      'Write it without the point.',
    );
  }
  if (/^\d{1,3},\d\d?$/.test(text) && !decimalComma) {
    throw new Unreadable('ambiguous_number', 'could be a decimal or a slip', 'Use a point for decimals.');
  }
  return text.replace(/^(\d+),(\d\d?)$/, '$1.$2');
}

/** A number as people type it, with its marks and its unit. Words around it are never dropped. */
export function readNumber(cell: string, unit: Unit, decimalComma = false): number {
  const text = cell.normalize('NFKC').toLowerCase().replace(UNITS[unit], '').replace('−', '-');
  const [, sign = '', rest = '', thousands] = /^([+-]?)(.*?)( ?k)?$/s.exec(text) ?? [];
  const digits = digitsOf(rest, unit === 'gallons' || unit === 'pounds', decimalComma);
  const value = /^(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/.test(digits) ? Number(sign + digits) : Number.NaN;
  if (Number.isNaN(value)) {
    const what = unit === 'gallons' || unit === 'pounds' ? `a number of ${unit}` : 'a number';
    throw new Unreadable('invalid_format', `is not ${what}`);
  }
  return Number((thousands ? value * 1000 : value).toPrecision(14));
}
