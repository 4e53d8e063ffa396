import { figure } from '@ullage/dispatch/words';

/** "1 load", "2,000 loads" */
export const count = (amount: number, noun: string): string =>
  `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
