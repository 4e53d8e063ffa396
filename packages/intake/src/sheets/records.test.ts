import { expect, test } from 'vitest';
import { Company, sample, sampleCompany } from '../testing/sample-company.ts';

const actionsOf = ({ items }) => items.map(({ action, errors }) => action ?? errors[0].rule);

test('a sheet of tanks brings its sites, and 0042 is not 42', async () => {
  const { catalog } = await sampleCompany();
  expect([...catalog.sites.keys()]).toEqual(['0042', '42', '0107', '0215', '0330', '0451']);
  expect(catalog.sites.get('0215')).toMatchObject({ name: 'Café Olé Express', timezone: 'America/Denver' });
  expect(catalog.tanks.get('42/4')).toMatchObject({ product_id: 'DEF', capacity: 6000, daily_usage: 180 });
  expect(catalog.trailers.get('TR-01').compartments).toEqual([3000, 2000, 1500, 2700]);
});

test.each(['terminals', 'tanks', 'drivers', 'trailers'])(
  'importing %s again changes nothing',
  async (kind) => {
    const reading = await (await sampleCompany()).read(kind, sample(kind));
    expect([new Set(actionsOf(reading)), reading.writes]).toEqual([new Set(['keep']), []]);
  },
);

test('records update by code or name, and a blank cell leaves its value alone', async () => {
  const company = await sampleCompany();
  const tanks = await company.import('tanks', 'Site,Tank,Capacity,Daily usage\n107,01,"11,000",');
  const drivers = await company.import('drivers', 'Driver,Medical exp. date\nluis pena,6/1/2030\nNew Hire,');
  expect([...actionsOf(tanks), ...actionsOf(drivers)]).toEqual(['update', 'update', 'create']);
  expect(company.catalog.tanks.get('0107/1')).toMatchObject({ capacity: 11_000, daily_usage: 700 });
  expect(company.catalog.drivers.get('Luis Peña')).toMatchObject({
    hazmat_expires: '2030-09-12',
    medical_expires: '2030-06-01',
  });
});

test('a sheet whose zeros were dropped renames no site and makes no new one', async () => {
  const reading = await (await sampleCompany()).read('tanks', sample('tanks').replace(/^0+/gm, ''));
  expect(reading.writes).toEqual([]);
});

test('two rows that disagree about one record are not chosen between', async () => {
  const reading = await new Company().read('sites', 'Code,Name\n42,Maple\n42,Harbor\n0042,Maple');
  expect(actionsOf(reading)).toEqual(['create', 'conflicting_rows', 'create']);
});

test('a tank that is refused brings no site', async () => {
  const header = 'Site code,Site name,Tank,Product,Capacity';
  const { items, writes } = await new Company().read(
    'tanks',
    `${header}\n7,Elm,1,ULSD,\n8,Oak,#N/A,ULSD,900`,
  );
  expect(items.map(({ errors }) => errors)).toMatchObject([
    [{ kind: 'MISSING_FIELD', column: 4 }],
    [{ column: 2 }],
  ]);
  expect(writes).toEqual([]);
});

test.each([
  ['trailers', 'Trailer #;Compartments\nA;3,000 / 2,000', { compartments: [3000, 2000] }],
  ['trailers', 'Code\tCompartments\nA\t3000,2000, 1,500', { compartments: [3000, 2000, 1500] }],
  [
    'trailers',
    'Unit,Comp 1,Comp 2,Comp 3,Metered\nA,3000,2000,,Y',
    { compartments: [3000, 2000], metered: true },
  ],
  [
    'sites',
    'Name,Time zone,Aliases\nElm,CST,"Elm St, The Elm"',
    { timezone: 'America/Chicago', aliases: ['Elm St', 'The Elm'] },
  ],
  [
    'tanks',
    'Site,Tank,Product,Size,Safe fill\nElm,1.0,red,500 gal,0.95',
    { code: '1', product_id: 'Dyed ULSD', safe_fill_pct: 95 },
  ],
  ['products', 'Name;Family;lb/gal\nB20;Diesel;7,2', { family: 'diesel', lb_per_gal: 7.2 }],
  [
    'drivers',
    'First name,Last name,PTO\nAda,Reyes,7/1/2027 - 7/15/2027; 2027-12-24',
    {
      name: 'Ada Reyes',
      time_off: [
        { from: '2027-07-01', to: '2027-07-15' },
        { from: '2027-12-24', to: '2027-12-24' },
      ],
    },
  ],
])('%s are read as people type them: %j', async (kind, sheet, input) => {
  expect((await new Company().read(kind, sheet)).writes.at(-1).input).toMatchObject(input);
});

test('a reading may be zero, but needs its volume and its time of day', async () => {
  const rows = ['0042,premium,0,6/14/2027,5:30 am', '0042,reg,,6/14/2027,5:30', '0042,ULSD,900,6/14/2027,'];
  const company = await sampleCompany();
  const { items, readings } = await company.read(
    'readings',
    ['Site,Product,Gallons,Date,Time', ...rows].join('\n'),
  );
  expect(readings).toEqual([
    { tank_id: '0042/2', volume: 0, read_at: '2027-06-14T05:30:00' },
    undefined,
    undefined,
  ]);
  expect(items.flatMap(({ errors }) => errors)).toMatchObject([
    { row: 3, column: 2 },
    { row: 4, column: 4 },
  ]);
});
