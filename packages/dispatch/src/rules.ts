import { compartmentFit } from './rules/compartment-fit.ts';
import { crossDrop } from './rules/cross-drop.ts';
import { doubleBooked } from './rules/double-booked.ts';
import { driverNotCarded } from './rules/driver-not-carded.ts';
import { driverPto } from './rules/driver-pto.ts';
import { driverUnqualified } from './rules/driver-unqualified.ts';
import { equipmentOffAllowlist } from './rules/equipment-off-allowlist.ts';
import { overweight } from './rules/overweight.ts';
import { possibleDuplicate } from './rules/possible-duplicate.ts';
import { productNotAtTerminal } from './rules/product-not-at-terminal.ts';
import { productUnusual } from './rules/product-unusual.ts';
import { quantityUnusual } from './rules/quantity-unusual.ts';
import type { Rule } from './rules/rule.ts';
import { runoutBeforeDelivery } from './rules/runout-before-delivery.ts';
import { shiftTooLong } from './rules/shift-too-long.ts';
import { tankCapacity } from './rules/tank-capacity.ts';
import { tankNotAtSite } from './rules/tank-not-at-site.ts';
import { tankOverfill } from './rules/tank-overfill.ts';
import { tankRedTagged } from './rules/tank-red-tagged.ts';
import { trailerTestOverdue } from './rules/trailer-test-overdue.ts';
import { trailerUnsuitable } from './rules/trailer-unsuitable.ts';
import { windowInverted } from './rules/window-inverted.ts';
import { windowMissed } from './rules/window-missed.ts';
import { windowPast } from './rules/window-past.ts';
import { windowShort } from './rules/window-short.ts';

/** What can still be put right once the fuel is on the truck. */
export const deliveryRules: Rule[] = [
  windowInverted,
  tankNotAtSite,
  tankRedTagged,
  crossDrop,
  tankCapacity,
  driverUnqualified,
  windowShort,
  windowPast,
  windowMissed,
  quantityUnusual,
  tankOverfill,
  runoutBeforeDelivery,
  productUnusual,
  possibleDuplicate,
  driverPto,
  doubleBooked,
  shiftTooLong,
  equipmentOffAllowlist,
];

export const allRules: Rule[] = [
  ...deliveryRules,
  productNotAtTerminal,
  compartmentFit,
  trailerUnsuitable,
  overweight,
  trailerTestOverdue,
  driverNotCarded,
];
