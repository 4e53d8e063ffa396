import type { Catalog } from '../catalog.ts';
import type { Schedule } from '../schedule.ts';
import type { Span } from '../time.ts';

export interface Truck {
  tractor_id: string | null;
  trailer_id: string | null;
}

/** Who drives what around a moment, as their trips show. No record ties a driver to a truck. */
export function trucksAround(at: number, span: Span, catalog: Catalog, schedule: Schedule, loadId: string) {
  const byLoad = (records: Catalog['tractors' | 'trailers']) =>
    new Map(
      [...records.values()].flatMap(({ id, archived }) =>
        archived ? [] : schedule.trips(id, span).map(({ load_id }) => [load_id, id]),
      ),
    );
  const [tractors, trailers] = [byLoad(catalog.tractors), byLoad(catalog.trailers)];
  const distance = ({ start, end }: Span) => Math.max(0, start - at, at - end);
  const hitched = new Set(trailers.values());

  return {
    idleTrailers: [...catalog.trailers.values()].filter(({ id, archived }) => !archived && !hitched.has(id)),
    /** The truck of the driver's trip that is nearest in time. */
    truckOf(driverId: string): Truck | undefined {
      const [nearest] = schedule
        .trips(driverId, span, loadId)
        .filter(({ load_id }) => trailers.has(load_id))
        .sort((a, b) => distance(a) - distance(b));
      if (!nearest) return undefined;
      return {
        tractor_id: tractors.get(nearest.load_id) ?? null,
        trailer_id: trailers.get(nearest.load_id) ?? null,
      };
    },
  };
}
