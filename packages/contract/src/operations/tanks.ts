import * as z from 'zod';
import { between, id, page, pageQuery, queryNumber, wholeBetween } from '../fields.ts';
import { forecast, forecastDetail } from '../forecasts.ts';
import { filledTruck, suggestions, unfilledLoad } from '../suggestions.ts';
import type { OperationGroup } from './operation.ts';

const reads = { method: 'GET', role: 'viewer', effect: 'read' } as const;

export const tankOperations = {
  listForecasts: {
    ...reads,
    summary: "List each tank's level and when it runs low, the soonest first. q finds a site.",
    path: '/api/forecasts',
    input: z.strictObject({ ...pageQuery, site_id: id.optional() }),
    output: page(forecast),
  },
  getForecast: {
    ...reads,
    summary: "Read a tank's forecast, with its recent readings, deliveries and projected level.",
    path: '/api/forecasts/:id',
    input: z.strictObject({ id }),
    output: forecastDetail,
  },
  listSuggestions: {
    ...reads,
    summary:
      'Suggest loads that keep tanks from running low in the next hours, and list the tanks left uncovered. Creates nothing.',
    path: '/api/suggestions',
    input: z.strictObject({
      hours: queryNumber(between(1, 720)).default(24),
      limit: queryNumber(wholeBetween(1, 2000)).optional().describe('Only the first so many of each list.'),
    }),
    output: suggestions,
  },
  fillTruck: {
    ...reads,
    method: 'POST',
    summary:
      "Fill a truck for a draft's sites and windows, and propose the terminal and crew that it lacks. Creates nothing.",
    path: '/api/suggestions/fill',
    input: z.strictObject({
      load: unfilledLoad,
      load_id: id.optional().describe('The stored load that the draft would replace.'),
    }),
    output: filledTruck,
  },
} satisfies OperationGroup;
