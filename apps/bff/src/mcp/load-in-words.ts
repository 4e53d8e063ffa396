import type { LoadDraft } from '@ullage/contract/loads';
import type { BuildContext } from '@ullage/contract/tanks';

export const figure = (value: number): string => value.toLocaleString('en-US');

/** A time by the site's clock. One without an offset is on that clock already. */
function atSite(time: string, zone: string | undefined): string {
  const local = !/(Z|[+-]\d\d:\d\d)$/.test(time);
  return new Date(local ? `${time}Z` : time).toLocaleString('en-US', {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone: local ? 'UTC' : zone,
  });
}

/** A draft as lines that a person can check: names in place of ids. `contexts` are those of its sites. */
export function loadInWords(load: LoadDraft, contexts: BuildContext[]): string[] {
  const records = contexts.flatMap(({ suppliers: _, ...kinds }) => Object.values(kinds).flat());
  const names = new Map(records.map((record) => [record.id, 'name' in record ? record.name : record.code]));
  const named = (id?: string | null) => id && (names.get(id) ?? id);
  const sites = contexts.flatMap((context) => context.sites);

  const stops = load.assignments.flatMap(({ site_id, window_start, window_end, line_items }) => {
    const zone = sites.find(({ id }) => id === site_id)?.timezone;
    return [
      `${named(site_id)}, ${atSite(window_start, zone)} to ${atSite(window_end, zone)} site time`,
      ...line_items.map(
        ({ quantity, product_id, tank_id, supplier }) =>
          `  ${figure(quantity)} gal of ${named(product_id)} into tank ${named(tank_id)}${supplier ? `, from ${supplier}` : ''}`,
      ),
    ];
  });
  const details = {
    Start: load.start_at && atSite(load.start_at, sites[0]?.timezone),
    Terminal: named(load.terminal_id),
    Driver: named(load.driver_id),
    Tractor: named(load.tractor_id),
    Trailer: named(load.trailer_id),
    Reference: load.reference,
    // Quoted, so that a note cannot pass for more lines of the question.
    Notes: load.notes && JSON.stringify(load.notes),
  };
  return [
    ...stops,
    ...Object.entries(details).flatMap(([label, value]) => (value ? `${label}: ${value}` : [])),
  ];
}
