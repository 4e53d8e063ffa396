import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addSite, company, put } from './fixtures/company.ts';
import { openIn, outcomeOf, read } from './fixtures/reading.ts';

const stopOf = (message) => read(message).loads[0].assignments[0];
const withSites = (...changes) => {
  const catalog = company();
  for (const [id, change] of changes) put(catalog, 'sites', id, { ...catalog.sites.get(id), ...change });
  return catalog;
};

describe('a clear order', () => {
  test('has a decision for each step, with the words that support it', () => {
    const { decisions } = read('Please deliver 6000 gallons of regular to Maple Street Market tomorrow.');
    expect(decisions.map(({ questionId, evidence }) => [questionId, evidence[0]?.text])).toEqual([
      ['order', undefined],
      ['site', 'Maple Street Market'],
      ['tank', 'regular'],
      ['gallons', '6000 gallons'],
      ['window', 'tomorrow'],
    ]);
  });

  test.each([
    ['tomorrow between 6am and noon', '2027-06-08T06:00', '2027-06-08T12:00'],
    ['Friday 1-5pm', '2027-06-11T13:00', '2027-06-11T17:00'],
    ['6/10 before 10am', '2027-06-10T00:00', '2027-06-10T10:00'],
    ['Wednesday 10pm to 4am', '2027-06-09T22:00', '2027-06-10T04:00'],
    ['asap', '2027-06-07T08:00', '2027-06-08T00:00'],
  ])('for %s runs from %s to %s', (when, start, end) => {
    expect(stopOf(`County Transit Yard 7000 ${when}`)).toMatchObject({
      window_start: `${start}:00-05:00`,
      window_end: `${end}:00-05:00`,
    });
  });

  test("counts tomorrow from when it came, on the site's calendar", () => {
    const received_at = '2027-06-07T23:30:00-05:00';
    const startAt = (site) =>
      stopOf({ text: `${site} 5000 regular tomorrow 6am-noon`, received_at }).window_start;
    expect(startAt('Cafe Ole')).toBe('2027-06-08T06:00:00-06:00');
    expect(startAt('Route 9')).toBe('2027-06-09T06:00:00-04:00');
  });

  test('may have slips of the finger, which its evidence shows as they were written', () => {
    const reading = read('Mapel Street Market 6000 unleded Wednesady');
    expect(outcomeOf(reading)).toEqual(['0042/1 6000 2027-06-09']);
    expect(reading.decisions.flatMap(({ evidence }) => evidence.map(({ text }) => text))).toEqual([
      'Mapel Street Market',
      'unleded',
      '6000',
      'Wednesady',
    ]);
  });

  test('keeps its purchase order as the reference, and its notes for the driver', () => {
    const { loads } = read('County Transit Yard 7000 tomorrow. PO 88213. Use the back gate.');
    expect(loads).toMatchObject([{ reference: 'PO 88213', notes: 'Use the back gate' }]);
  });

  test('makes a load for each site, or one load where it asks for one truck', () => {
    const text = 'Maple Grove 3000 dyed, County Transit Yard 4200 ULSD. Both Thursday.';
    const stops = (text) => read(text).loads.map(({ assignments }) => assignments.length);
    expect([stops(text), stops(`Same truck please. ${text}`)]).toEqual([[1, 1], [2]]);
  });
});

describe('a site', () => {
  test.each([
    ['store 42', '42/3'],
    ['store 0042', '0042/3'],
    ['store 107', '0107/1'],
  ])('called %s is told apart by its leading zeros', (site, tank) => {
    expect(outcomeOf(read(`${site} 5000 ULSD tomorrow`))).toEqual([`${tank} 5000 2027-06-08`]);
  });

  test('is known by an alias, and by the sender who orders for it alone', () => {
    const catalog = withSites(['0330', { aliases: ['bus barn'], senders: ['fleet@example.com'] }]);
    const outcome = (message) => outcomeOf(read(message, {}, catalog));
    const sender = 'Fleet <Fleet@Example.com>';
    expect(outcome('7000 to the Bus Barn tomorrow')).toEqual(['0330/1 7000 2027-06-08']);
    expect(outcome({ text: 'Need 7000 diesel tomorrow', sender })).toEqual(['0330/1 7000 2027-06-08']);
    expect(outcome({ text: 'Lakeside Marina 7000 diesel tomorrow', sender })).toContain(
      'site: no_supported_answer',
    );
  });

  test('that is archived is not found', () => {
    const catalog = withSites(['0330', { archived: true }]);
    expect(outcomeOf(read('County Transit Yard 7000 tomorrow', {}, catalog))).toContain(
      'site: no_supported_answer',
    );
  });

  test('is found among 5,000 with names alike', () => {
    const catalog = company();
    for (let at = 1; at <= 5000; at++) addSite(catalog, `Q${at}`, `Quick Mart ${at}`, [['ULSD', 10_000]]);
    const outcome = (site) => outcomeOf(read(`${site} needs 4000 diesel tomorrow`, {}, catalog));
    expect(outcome('Quick Mart 3127')).toEqual(['Q3127/1 4000 2027-06-08']);
    expect(outcome('Quick Mart')).toEqual(['site: multiple_valid_options']);
  });
});

describe("a supervisor's answer", () => {
  const offered = (text, answers) =>
    openIn(read(text, answers)).map(({ questionId, candidates }) => [
      questionId,
      candidates.map(({ optionId }) => optionId),
    ]);

  test('settles its question, and may open the next', () => {
    const text = 'Need 8500 regular tomorrow';
    expect(offered(text)).toEqual([['site', []]]);
    expect(offered(text, { site: '42' })).toEqual([['tank', ['42/1', '42/2']]]);
    expect(outcomeOf(read(text, { site: '42', tank: '42/2' }))).toEqual(['42/2 8500 2027-06-08']);
  });

  test.each([
    ['Maple needs 5000 regular tomorrow', 'site', ['0042', '0107'], '0107/3 5000 2027-06-08'],
    [
      'Maple Street 6000 regular Tuesday June 9',
      'window',
      ['2027-06-08', '2027-06-09'],
      '0042/1 6000 2027-06-09',
    ],
    ['Maple Street regular 5000 6000 tomorrow', 'gallons', ['5000', '6000'], '0042/1 6000 2027-06-08'],
    ['Maybe 7000 to County Transit Yard tomorrow', 'order', ['yes'], '0330/1 7000 2027-06-08'],
  ])('to "%s" chooses among the candidates', (text, question, candidates, line) => {
    expect(offered(text)).toEqual([[question, candidates]]);
    expect(outcomeOf(read(text, { [question]: candidates.at(-1) }))).toEqual([line]);
  });

  test.each([
    ['Harbor 8500 regular tomorrow', 'tank', '0042/1'],
    ['Maple Street regular tomorrow', 'gallons', '-5'],
    ['Maple Street 6000 regular', 'window', '2027-06-01'],
    ['Need 6000 regular tomorrow', 'site', 'unknown'],
  ])('to "%s" leaves %s open if it is %s', (text, question, answer) => {
    expect(openIn(read(text, { [question]: answer }))[0].questionId).toBe(question);
  });

  test('can be remembered by the words that named no site', () => {
    expect(openIn(read('Lakeside Marina 4000 diesel Friday'))[0].alias).toBe('Lakeside Marina');
  });
});

test('a draft with no site yet keeps its product, gallons and local times', () => {
  expect(stopOf('Need 6000 premium tomorrow 6-10am')).toEqual({
    window_start: '2027-06-08T06:00',
    window_end: '2027-06-08T10:00',
    line_items: [{ product_id: 'Premium 93', quantity: 6000 }],
  });
});

test('a window in a change of the clocks, or in the past, is not settled', () => {
  const received_at = '2027-03-12T08:00:00-06:00';
  const spring = read({ text: 'County Transit Yard 7000 on 3/14 from 2:30am to 6am', received_at });
  expect(outcomeOf(spring)).toEqual(['window: conflicting_information']);
  expect(outcomeOf(read('County Transit Yard 7000 on June 4'))).toEqual(['window: conflicting_information']);
});

test('whatever the text, it is read, and its evidence is its own words', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'Maple',
      'Harbor',
      'tank 2',
      '5k',
      '7,400 gal',
      'diesel',
      'each',
      '6/31',
      '25:00',
      'Fri',
      '\n',
      '.',
    ),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    const text = pieces.join(' ');
    const { decisions } = read(text);
    expect(decisions[0].questionId).toBe('order');
    for (const words of decisions.flatMap(({ evidence }) => evidence))
      expect(text.slice(words.start, words.end)).toBe(words.text);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('a message with hundreds of lines is left for the importer', () => {
  expect(outcomeOf(read('Harbor 5000 diesel Friday\n'.repeat(200)))).toEqual(['order: no_supported_answer']);
});
