import { type Finding, refuseAny } from '@ullage/contract/findings';
import { type Load, paperwork as paperworkSchema, type Status } from '@ullage/contract/loads';
import { check } from '@ullage/contract/parse';
import { checkNet } from '@ullage/dispatch/net-gallons';
import { withPaperwork } from '@ullage/dispatch/paperwork';
import { changeWrite, type GatedWrite } from '../../gate/writes.ts';
import { stepLabel } from '../loads/steps.tsx';
import { type Edits, type Texts, useEdits } from '../records/use-edits.ts';
import { useEveryRecord } from '../records/use-records.ts';
import { papersOf, tellsOfDelivery, textsOf } from './papers.ts';

export interface PaperworkEdit {
  edits: Edits;
  stored: Texts;
  /** Something was typed that the load can take now. */
  changed: boolean;
  /** Drops were typed on a load that is only loaded, so saving them also delivers it. */
  delivers: boolean;
  /** What is wrong with the figures so far, by input. */
  findings: Finding[];
  /** The load as it would be once delivered with these figures, if they can be read. */
  outcome?: Load;
  /** Writes what was typed onto a load as it now is, alone or with a step. */
  write(onto: Load, to?: Status): GatedWrite<Load>;
}

export function usePaperwork(load: Load): PaperworkEdit {
  const products = useEveryRecord('products').data;
  const takesIt = load.status === 'loaded' || load.status === 'delivered';
  const stored = textsOf(load);
  const edits = useEdits(`paperwork ${load.id}`, stored);
  const values = takesIt ? edits.values : stored;
  const { paperwork } = papersOf(load, values);
  const sound = check(paperworkSchema, paperwork).value;

  const settled = papersOf(load, takesIt ? edits.settled : stored);
  const netWarnings = (settled.paperwork.bol?.products ?? []).flatMap((lifted, index) => {
    const product = products?.get(lifted.product_id);
    const readable = check(paperworkSchema, { bol: { number: '?', products: [lifted] } }).value;
    return product && readable ? checkNet(product, lifted, `bol.products[${index}].net`) : [];
  });
  const { errors = [] } = check(paperworkSchema, settled.paperwork);

  return {
    edits: { ...edits, values },
    stored,
    changed: takesIt && edits.changed.length > 0,
    delivers: load.status === 'loaded' && tellsOfDelivery(paperwork),
    findings: [...errors, ...(settled.timeError ? [settled.timeError] : []), ...netWarnings]
      .map(settled.locate)
      .filter(({ field }) => edits.settled[field] === values[field]),
    outcome: sound && withPaperwork({ ...load, status: 'delivered' }, sound, Date.now()),
    write(onto, to) {
      const { paperwork, timeError, locate } = papersOf(onto, edits.typed);
      const { id, status, version } = onto;
      const write = to
        ? changeWrite(id, { action: 'transition', to, version, ...paperwork }, stepLabel(status, to))
        : changeWrite(id, { action: 'record', version, ...paperwork });
      return {
        ...write,
        async check() {
          if (timeError) refuseAny([timeError]);
          const { results, ...rest } = await write.check();
          const located = results.map(({ errors, warnings }) => ({
            errors: errors.map(locate),
            warnings: warnings.map(locate),
          }));
          return { ...rest, results: located };
        },
      };
    },
  };
}
