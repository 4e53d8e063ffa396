import { tanksAt } from '../catalog.ts';
import type { Rule } from './rule.ts';

export const tankNotAtSite: Rule = ({ plan, catalog }) =>
  plan.lines.flatMap(({ path, stop: { site }, tank, product }) => {
    if (!site || tank.site_id === site.id) return [];
    const field = `${path}.tank_id`;
    const [meant, another] = tanksAt(catalog, site.id).filter(({ product_id }) => product_id === product.id);
    return {
      kind: 'VALIDATION',
      rule: 'tank_not_at_site',
      field,
      message: `Tank ${tank.code} is at ${catalog.sites.get(tank.site_id)?.name}, not at ${site.name}.`,
      fix: meant && !another ? { label: `Use tank ${meant.code} here`, field, value: meant.id } : undefined,
    };
  });
