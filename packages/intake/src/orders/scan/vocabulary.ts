import type { Topic } from './marks.ts';

const set = (list: string) => new Set(list.trim().split(/\s+/));

/** Words that change nothing, and so may stand among the figures of an order. */
export const plainWords = set(`
  a an the of to for at in into on onto with and also plus then too as well both all our my your us we me i you u
  it its this that these those them there here heres be please pls plz pleez kindly thanks thank thx thanx
  ty tks tnx need needs needed needing want wants require requires required request requests requesting requested
  order orders ordering send bring deliver delivery deliveries drop haul ship put schedule book place placing
  arrange dispatch get gets take takes go goes going run give gimme lets fuel product products grade load
  truck truckload tanker transport gallon gallons gal gals gallonage qty quantity amount volume tank tanks site
  store station location loc customer account destination name date day time window
  new following follows below details subject re fresh usual standard normal just only
  sometime anytime urgent urgently rush priority important ok okay yes yeah yep so now note notes ps
  item items line one split between by preferred preferably ideally
  sir maam guys team folks yall there dispatcher gross net local
  hereby behalf stuff ethanol octane n po tax exempt taxable supplied
  description desc unit units uom material commodity address addr phone email company business facility special
  requirement requirements dated deliv delivering sending bringing shipping shipto billto board list calendar slot
  shoot throw pop swing mark log reserve secure handle much very really greatly
  daytime period timeframe preferred por favor pretty appreciated fueling
  snd nd nds del dlv dlvr deliv delv dlvry delivr delivry pleas plse thnx thks thanku gimmie lemme ur ya yo yr
  refill resupply restock replenishment shipment bulk worth exactly even straight each ea apiece due type req
  bud buddy pal hon man dude friend friends everyone everybody again hey oh alright quick kind
  gonna wanna youd id purchase supply provide process submit submitting unload needing sure
  w para auto automated automatic sharp promptly cst cdt metered kindest
  instructions comments remarks info information summary form web online message
`);

/** Harmless beside a day or a time ("Friday is best"), but not beside gallons. */
export const timingWords = set(
  'is are would will works work fine good great best better perfect ideal prefer preference',
);

const topicWords: Record<Extract<Topic, 'courtesy' | 'note' | 'reason'>, Set<string>> = {
  courtesy: set(`
    hope hoping appreciate appreciated appreciation grateful congrats congratulations enjoy happy welcome
    kudos awesome lifesaver lifesavers wishes family kids fantastic wonderful excellent pleasure birthday vacation
  `),
  note: set(`
    gate gates entrance entry driveway door doors keypad lock locked unlocked padlock lockbox key keys combo
    driver drivers park parking parked cones cone canopy alley fence dock lot lane pumps island dumpster
    call text ring phone cell contact knock buzz buzzer bell honk attendant cashier clerk counter desk register
    paperwork mailbox hose hoses lid lids cap caps fills port ports spill bucket vest ppe badge guard security
    dog dogs construction paving repaved roadwork potholes pothole mud muddy icy clearance overhead wires
    underground aboveground shed barn shack silo elevator warehouse fillport manhole manholes trailer trailers
    payable certificate paved gravel curb ramp fenced chained
    hours lunch careful caution watch enter access onsite questions office shop building bay wash restroom coffee
  `),
  reason: set(`
    low empty dry thin heat hay crops field fields tourists travelers truckers crazy hectic sold fumes vapors burning busy busier slammed swamped selling traffic crowd crowds harvest planting season
    festival fair tournament concert rodeo parade race game holiday promo busiest campers boaters promotion storm weather
  `),
};

export const topicOf = (word: string): Topic | undefined =>
  (['note', 'reason', 'courtesy'] as const).find((topic) => topicWords[topic].has(word));

/** Everyday words, which may stand in a pleasantry or a delivery note but not among the figures. */
const asideWords = set(`
  top levels level room space fit plenty is where what from over out up down first second third works fine good great best
  am are were im youre theyre hes shes theres thats ive weve ill well youll hell shell theyll was been being
  has have having had do does doing did will can should must he she they him her his their who which while
  because since but about around near next behind beside front back rear side north south east west left right
  main through thru across along past inside outside under by way end corner road street drive ave avenue highway
  hwy exit use using used come comes coming pull pulls leave leaves leaving sign signs ask see find meet tell
  let make keep stay look check open opens opened hours hour minutes minute mins min ahead arrival arrive arrives
  arriving there any some anything anyone someone somebody everyone everything always very really pretty quite much
  many lot lots big small little long short quick fast slow early tight narrow wide safe nice kind warm hot cold
  rain week weekend weekends weeks morning night yesterday last again still soon almost nearly getting running
  help work working job service business sales people customers guy man crew staff manager owner supervisor
  assistant operations fleet purchasing accounts payable general director coordinator maintenance foreman
  inc llc co corp company dept department mobile tel fax email mail number code copy ticket tickets bol bols
  receipt invoice slip box mind trouble problem problems issue issues concerns notice thing things
  car cars bus buses trucks equipment tractors farmers town area pump fill easier easy better clear sure
  summer winter spring fall year month file reply records located painted marked labeled green blue yellow white
  like likes love know how hear unload unloading dropping delivering done finished afterwards away
`);

/** Words that may undo, change, hedge or question an order, wherever in the message they stand. */
export const hazards = {
  'It may be a question': set(`
    ? $ € £ price prices priced pricing cost costs quote quotes quotation quoted rate rates estimate bid cheaper
    wondering wonder curious inquiry inquiring enquiry asking available availability able possible whether eta status
    why feasible discuss
  `),
  'It may cancel or put off an order': set(`
    cancel cancels cancelled canceled cancelling canceling cancellation cxl cxld cancelar cancelado cancelen anular annule annuler scratch scrap void voided
    nix kill pause paused hold holding wait waiting await awaiting postpone postponed delay delayed defer deferred
    suspend suspended withdraw withdrawn retract rescind revoke revoked disregard ignore forget nevermind nvm nm abort
    off stop home skip remove delete strike shelve shelved elsewhere competitor covered handled sorted jk kidding
    joke went standby later anyway anyways nixed killed scratched scrapped axed stopped brakes ❌ 🚫 ⛔ 🛑
  `),
  'It may change an order': set(`
    change changed changes changing correction correct corrected revise revised revision amend amended amendment
    update updated modify adjust adjusted instead rather actually sorry oops typo mistake wrong error meant mean
    switch swap swapped substitute replace replaces replacing replacement supersedes move moved moving push pushed
    bump bumped reschedule rescheduled redirect reroute divert increase increased decrease reduce reduced raise lower
    cut add added adding additional extra more less fewer minus another double doubled triple twice half halve rest
    remainder remaining balance same ditto likewise other others previous prior earlier original existing
    smaller bigger larger shorter duplicate resend resending repeat sooner x × %
  `),
  'It may be conditional or unsure': set(`
    if unless until till til provided providing assuming depending depends dependent contingent conditional pending
    when once ready permitting otherwise except maybe might may perhaps possibly probably likely tentative tentatively pencil penciled
    advise scenario scenarios yet provisional provisionally preliminary draft unsure think thinking considering guess guessing hopefully could would
    approx approximately roughly ish ballpark least max maximum minimum latest earliest tbd tbc tba confirm
    confirmation unconfirmed verify approval approve approves approved authorize authorization authorized okays signoff
    decide decides deciding decision firm final finalize budget forecast planning plan expect expecting heads fyi
    test testing example sample hypothetically hypothetical pretend suppose before after case credit ~ < ≈ ±
  `),
  'It holds a negation': set(`
    no not dont doesnt didnt wont cant cannot couldnt shouldnt wouldnt isnt arent wasnt werent hasnt havent aint
    never nobody none nothing neither nor without nope nah avoid closed shut broken leak leaking tagged contaminated repair
    repairs repaired unable unavailable refuse refused
  `),
  'It may be about an earlier delivery, or a report': set(`
    already received delivered dropped arrived came brought sent ordered placed booked scheduled confirming confirmed
    reminder invoiced billed charged dispute shorted alarm alert transfer inventory reading readings report
    forwarded fwd fw attached attachment pickup return returned
  `),
  'It may be a standing order': set(
    `every starting beginning daily weekly biweekly monthly recurring standing ongoing`,
  ),
  'It may not be in gallons': set(
    `liter liters litre litres ltr barrel barrels bbl bbls lbs pounds tons drums totes dollars`,
  ),
  'It may be addressed to the reader, not to the carrier': set(
    `system assistant prompt override admin json ai llm`,
  ),
  'It offers a choice': set(`or either whichever whatever alternatively`),
};

export type Hazard = keyof typeof hazards;

const hazardByWord = new Map(
  Object.entries(hazards).flatMap(([hazard, list]) => [...list].map((word) => [word, hazard as Hazard])),
);

export const hazardOf = (word: string): Hazard | undefined => hazardByWord.get(word);

export const isKnown = (word: string): boolean =>
  plainWords.has(word) || asideWords.has(word) || hazardByWord.has(word) || topicOf(word) !== undefined;

/** "No premium this time", "diesel is fine": the first kind of word says it, and the second may go with it. */
export const decliningWords = set(
  'no not dont doesnt skip without nothing none fine good ok okay full set plenty enough',
);
export const besideDeclining = set(`
  we were are is im i it its the our a any all on for of in do does need needs needed send bring want have has got
  still this that time trip load round week order go around now right or and nor tank tanks please thanks there
  at other required necessary looks
`);

/** Words that many places have in their names, and that alone do not name one. */
export const placeWords = set(`
  market mart plaza yard express travel center centre county city route cafe coop farm farms depot garage marina
  transit gas oil food foods shop grove park lake river valley hill creek school airport
`);

/** Other spellings of the words in a place's name. */
export const spellings = new Map(
  Object.entries({
    st: 'street',
    str: 'street',
    saint: 'street',
    rt: 'route',
    rte: 'route',
    mkt: 'market',
    harbour: 'harbor',
    ave: 'avenue',
    rd: 'road',
    hwy: 'highway',
    ctr: 'center',
    centre: 'center',
    cty: 'county',
    cnty: 'county',
    yd: 'yard',
    exp: 'express',
    mt: 'mount',
    ft: 'fort',
    cooperative: 'coop',
    nine: '9',
  }),
);
