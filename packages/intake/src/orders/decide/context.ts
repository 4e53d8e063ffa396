import type { ReceivedMessage } from '@ullage/contract/runs';
import type { Catalog } from '@ullage/dispatch/catalog';
import type { NameIndex } from '../scan/name-index.ts';
import type { Sifted } from '../sift/sift.ts';
import type { Questions } from './questions.ts';

/** All that a decision may draw on. */
export interface Context {
  message: ReceivedMessage;
  catalog: Catalog;
  index: NameIndex;
  sifted: Sifted;
  questions: Questions;
}
