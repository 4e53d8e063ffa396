import type { Tank } from '@ullage/contract/records';
import { safeFillOf } from '@ullage/dispatch/projection';
import { HOUR } from '@ullage/dispatch/time';

/** An overfill valve closes at this share of a tank, and what is left stays on the truck. */
const SHUT_OFF = 0.95;

/** What is truly in a tank. Its time runs from zero. */
export class TrueTank {
  dryHours = 0;
  #hour = 0;

  constructor(
    private readonly tank: Tank,
    private readonly sales: Float64Array,
    private level: number,
  ) {}

  /** Sells until a moment. */
  levelAt(moment: number): number {
    while (this.#hour < moment / HOUR) {
      const rate = this.sales[Math.floor(this.#hour)] as number;
      const until = Math.min(moment / HOUR, Math.floor(this.#hour) + 1);
      const hours = until - this.#hour;
      if (rate * hours >= this.level) this.dryHours += hours - (this.level && this.level / rate);
      this.level = Math.max(0, this.level - rate * hours);
      this.#hour = until;
    }
    return this.level;
  }

  drop(moment: number, gallons: number): { dropped: number; pastSafeFill: boolean } {
    const room = Math.floor(SHUT_OFF * this.tank.capacity - this.levelAt(moment));
    const dropped = Math.min(gallons, room);
    this.level += dropped;
    return { dropped, pastSafeFill: this.level > safeFillOf(this.tank) };
  }
}
