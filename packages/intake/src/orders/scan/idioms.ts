import type { Topic } from './marks.ts';
import { type Page, words } from './page.ts';
import { warnings } from './warnings.ts';

const we = "(?:we|i)(?:'?ll| will|'?d| would|'?re| are|'?m| am)?";
const send = '(?:send|bring|deliver|drop|put|schedule|haul|ship|book|run|dispatch|arrange|set up|get|have)';
const reach =
  '(?:call|text|ring|phone|e-?mail|contact|holler|shout|reach out|let (?:me|us) know|lmk|(?:give|shoot|send|drop) (?:me|us) a (?:call|ring|shout|text|line|note))';
const access = '(?:gate|entrance|door|driveway|lane|lot|road|street|office|drive|alley|exit|ramp|bridge)';
const rowEnd = '(?=_(?:[,.!:;-]|$))';
const name = "[a-z']{1,15}";

/** A request in the form of a question. "Can you do" and "could you fit in" stay questions. */
const politeRequest = words(
  `(?:can|could|would|will) (?:you|u|ya|y'?all)(?: guys| folks| all)?(?: please| pls| kindly)? ${send}`,
  `(?:would|do) you mind (?:sending|bringing|delivering|dropping|scheduling|putting)`,
  `(?:can|could|may) (?:we|i)(?: please| pls)? (?:get|have|order|place|put in|schedule|book|request|trouble you for)`,
  `(?:(?:would|will) you be able to|are you able to|any chance (?:you|we) (?:can|could)|if you (?:could|would)(?<=(?:it|great|grateful|appreciated) if you [cw]ould))(?: please)? ${send}`,
);

/** Set phrases that are harmless as a whole, though a word in them would not be alone. */
const idioms: [Topic | undefined, RegExp][] = [
  [
    'introduction',
    words(
      `(?:this is|it'?s|my name is|i'?m|i am)(?= ${name}(?: ${name})?(?: (?:over |out |down |up )?(?:at|from|with)\\b|_[,.]))(?! (?:a|an|the|our|my|for|only|just|all|not|good|fine|ok|okay|off|done|out|on|last|old)\\b)`,
      `(?<=(?:^|[.,!¦-])_(?:${name} ){1,3})here(?= (?:at|from|with)\\b|_\\(|${rowEnd})`,
      `(?<=(?:^|[.,!¦-])_${name}(?: ${name})? )(?:(?:over |out )?at|from)(?= (?:the )?¦[^\\n.,]{0,60}here)`,
    ),
  ],
  [
    'courtesy',
    words(
      `dear sirs?(?:_/_| or )madam|to whom it may concern|(?:ordered|requested|placed|submitted|sent|entered) by(?:_:)?|(?:(?:(?:site|on.?site) )?contact(?: name| person)?|buyer|requester|attn)_:|per(?= ${name}${rowEnd})(?! (?:day|week|month|tank|site|store|load|stop|truck|gal))`,
      `(?:as|per our|per my|like we) (?:discussed|agreed|(?:phone )?(?:conversation|call))|approved by_:(?=_[a-z])|vendor_:_${name}(?: (?:fuel|oil|petroleum|energy|transport|inc|llc|co)){1,2}|top of the morning`,
      `(?:this is an )?auto(?:mated|matic|-generated) (?:message|e-?mail)|do not reply(?: to this (?:message|e-?mail))?|(?:talk|speak)(?: to| with)?(?: you| ya)? (?:later|soon)|sorry to (?:bother|bug|trouble) you`,
      `(?:your|the) (?:help|service|business|attention)|(?:look|looking) forward to|(?:${we} )?appreciate (?:it|that|you)|say (?:hi|hello) to ${name}(?: for me)?|see (?:you|ya)(?: then| soon)?|happy ${name}|(?:all is|all'?s|you'?re|you are) (?:doing )?well`,
      `(?:hi|hello|hey|hiya|howdy|dear|yo|greetings|hola|buenos dias|buenas tardes|bonjour|g'?day|attn|good (?:morning|afternoon|evening|day))`,
      `(?<=^_)(?:morning|afternoon|evening)(?=(?: ${name}){0,2}_[,.!-])(?<![^\\s][^]{0,40}\\n_[a-z]{7,9})`,
      `how(?: are|'?s| is) (?:you|things|it going|everyone|everything|the family)(?: doing| all| today){0,2}_\\??`,
      `have a (?:good|great|nice|safe|wonderful|blessed|lovely)(?: rest of (?:the|your))? ${name}`,
      `(?:thanks|thank you|thx)(?: again| so much| a lot)? for(?: (?:getting|the|your))?`,
      `(?:no|not a|not in a|not any)(?: big| huge| real)? (?:rush|hurry|problem|worries|emergency)|not urgent|nothing urgent`,
      `(?:sorry|apologies) (?:for|about)|(?:short|late) notice|last minute|(?:stay|drive|be) (?:safe|cool|warm|dry)|you(?: guys| all)?(?: rock|(?: are|'re) (?:the best|great|awesome))|(?:do not|don'?t) hesitate to|feel free to`,
      `(?:please |pls |kindly )?(?:confirm|acknowledge)(?: receipt(?: of this(?: order)?)?| when (?:received|scheduled|booked)| you got this| by (?:text|e-?mail|reply))(?=_(?:[.,!]|$|thank|thx))`,
      `(?:please|pls|plz|kindly) (?:confirm|acknowledge)(?: (?:this|the) order)?(?=_(?:[.,!]|$|thank|thx))`,
      `(?:that'?s|that is|that'?ll be) (?:all|it)(?: for now)?|nothing else(?: needed)?(?: this time| for now)?`,
    ),
  ],
  [
    'sign-off',
    words(
      `(?:many )?(?:thanks|thank you|thank u|thx|thanx|tks|tnx|ty|gracias)(?: (?:so|very) much| much| a (?:lot|bunch|million|ton)| again| in advance| as always| kindly)?`,
      `(?:(?:best|kind|warm|warmest) )?regards|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|best wishes|cordially|saludos|merci|god bless|blessings|v/r|rgds|cheers|respectfully|take care|talk soon|all the best|much obliged|tia`,
      `(?<=^_|[.!?¦] )(?:best|warmly|yours|--)${rowEnd}`,
    ),
  ],
  [
    'note',
    words(
      `${reach}(?: ${name}){0,3}?(?: (?:(?:at|on) )?¦{1,20})? (?:if|with|when|once)(?: (?:that|this) (?:doesn'?t|does not|won'?t) work| you (?:can'?t|cannot)| (?:it'?s|it is) scheduled| (?:an|the) eta)?(?: any questions or ${name}| there(?:'?s| is| are) (?:an?|any) (?:problem|issue|trouble)s?(?: with (?:that|this))?)?`,
      `if(?=[^.\\n\\d¦]{1,50}(?<!\\b(?:i|we|to|they|and) )\\b(?:${reach}|knock|use the|ask for|go around)\\b)`,
      `(?:do not|don'?t|never|not|no|avoid|without) (?:block(?:ing)?|park(?:ing)?|idl(?:e|ing)|honk(?:ing)?|smoking|forget (?:to|the)|(?:use|enter|come|go|pull|back)(?: in| through| thru| from| by)? the(?= (?:${name} ){0,2}${access}))`,
      `(?:other|second)(?= ${access})|no deliveries (?:during|at|over) (?:lunch|rush hour)`,
      `(?<=${access}_,?_)not the(?= (?:front|back|main|side|north|south|east|west))`,
      `(?<=(?:front|back|rear|main|side|north|south|east|west) )${access} (?:is |will be )?(?:closed|blocked|shut|broken)`,
      `(?:\\d{1,2}|an?|one|half an|thirty|fifteen|twenty)_(?:min(?:ute)?s?|hours?|hrs?) (?:before|ahead|out|prior(?: to)?|notice|away|heads.up)`,
      `when (?:(?:the )?driver|he|she|you|they)(?:'s|'re| is| are)? (?:arrives?|gets? (?:here|there|close)|close|near|done|finished|en route|on (?:the|his|your) way|pulls? in)|when (?:done|finished|leaving|close)|(?:before|prior to|after|upon|on|when|once) (?:arrival|arriving|(?:you|he|she|they) (?:arrives?|gets? (?:here|there|close)|leaves?)|unloading|dropping|pumping|leaving|backing|the drop)`,
      `(?<=(?:call|text|in|office)(?: ${name})? )before (?:delivery|delivering|coming|you come)`,
      `(?:same|usual) (?:${access}(?: code)?|code|spot|contact|instructions)(?: as (?:always|before|usual|last time))?`,
      `(?:e-?mail|send|mail|leave|on|give|sign) (?:the |a |our )?(?:copy of the |signed |delivery )?(?:invoice|bol|ticket|receipt|bill|slip)s?`,
      `(?:send|text|give|e-?mail) (?:me|us) (?:an|the|a) (?:eta|confirmation|heads.up)|(?:please|pls) (?:confirm|advise)(?: (?:the|an|with an))? (?:eta|delivery time|arrival time)|(?:bill|invoice|charge) (?:it )?(?:to )?(?:our|the) (?:[a-z]{2,12} )?(?:account|office)|net \\d\\d(?![\\d,])`,
      `(?:(?:i|we|someone|somebody)(?:'?ll| will)|will) be (?:on.?site|there|here|around)(?: to (?:sign|meet|receive|unlock|open)(?: for)?(?: it| you)?)?|(?:it|this) goes in(?:to)?(?= the tank (?:behind|by|beside|next))|(?:stick|gauge) (?:the )?tanks?(?: before and after| first)?|avoid(?= the (?:[a-z]{2,9} )?(?:rush|${access}))`,
      `(?:we'?re|we are|i'?m|i am|someone is) (?:here|on.?site)(?= (?:until|till?|from|after|all day))`,
      `stop (?:at|by|in)|off(?= (?:of )?(?:the (?:highway|road|street|alley|main)|¦))|(?:shut|turn) off|ask for|check in|sign in|see(?= ${name} (?:at|in|inside|for|when)\\b)|will (?:be (?:on.?site|there|here)|meet|sign|let (?:him|you|them) in|unlock)`,
      `(?:we|store|station|site|yard|they)(?:'?re| are| is)? (?:opens?|closes?|staffed)(?: 24(?:/7|_h(?:ou)?rs?))?`,
      `(?:fills?|tanks?) (?:is|are) (?=(?:on|in|at|around|behind|by|out) (?:the |back))`,
    ),
  ],
  [
    'reason',
    words(
      `(?:running|getting|almost|nearly|about|just about|ran|run|about to run|going to run|gonna run|will be|we'?ll be|we'?re|we are|is|are) (?:out|low|dry|empty|short)(?! of (?:service|order|commission))`,
      `(?:before|so) we (?:don'?t |do not )?run (?:out|dry)|(?:don'?t|do not) want to run (?:out|dry)|(?:going|moving|selling) (?:fast|quick(?:ly)?)`,
      `(?:that |which )?(?:should|will) (?:last|hold|carry|get) us(?: (?:until|till?|through|thru|to)(?: the)?(?: end of the| next)? (?:week(?:end)?|month))?`,
      `(?:(?:just|i|we) ){0,2}(?:checked|stuck|sticked|gauged|dipped|measured) (?:the|our) tanks?(?: this morning| today)?(?=[^\\d]{0,60}\\b(?:needs?|send|bring)\\b)`,
      `expecting a|(?:big|long) (?:weekend|week|day)|sales (?:are|have been) (?:up|strong|good)`,
    ),
  ],
  [
    undefined,
    words(
      `${we} (?:(?:going to|gonna|also) )?(?:like|love|need|needing|want|take|ordering|placing|requesting|looking for|ready for|could use|can use)(?: to (?:have|get))?`,
      `(?:would like|will need|will take|could use|is (?:requesting|ordering|ready for|due for)|(?:is )?(?:going to|gonna) need)(?: to (?:have|get))?`,
      `(?:would|will|should) (?:be (?:great|good|fine|perfect|ideal|best|appreciated)|work|do)|is perfect`,
      `if you (?:please|would)${rowEnd}|make sure|roll a truck|some(?= (?:fuel|gas|diesel)_[.,:!-])|hoping (?:to (?:get|have)|for)|(?:time|need|like|want) to (?:top (?:up|off)|fill up|re-?order)`,
      `another(?= (?:fuel )?(?:load|delivery|order)\\b)|(?<=\\d[^.\\n]{1,60} and )another(?= \\d)|one more(?: order)?(?= for you|_:)`,
      `(?<=\\b(?:order|amount|request)(?: for [^.\\n\\d]{1,40})? )is(?= (?:for )?\\d)|(?:is|are) (?:good|fine|ok|okay|best)(?<=\\b(?:\\d\\d?|[ap]m|\\d[ap]m|noon|time) [a-z]{2,3} [a-z]{2,4})`,
      `(?:the )?(?:earlier|sooner) the better|but (?=any_time)|add(?= ¦{1,60} to [^.\\n]{1,20} (?:schedule|board|list|route))|eta(?=_:?_\\d)`,
      `(?:send|bring|run|get|drop|come|deliver)(?: us| me)? (?:over|out|off|down|by)(?! \\d)|drop.?off|(?:send|bring|drop) (?:over|out|off)`,
      `(?:over|out|up|down) (?:to|at)(?= (?:the |our )?¦)|(?<=(?:order|request) )from(?= (?:the )?¦)|(?:when|where|what|from)(?=_:)`,
      `(?:(?:first|second|third|1st|2nd|3rd|next|last) (?:stop|drop)|first(?=_[,:]))|put (?:us|me) down|put in|one.stop`,
      `(?<!(?:any|all) )(?:here|below|following|date|day|site|location|window|time|product|quantity|(?<=(?:new|our|this) )order)(?: is|'s)|(?:this|it) is(?= (?:a|an|our|for|urgent)\\b)|as follows`,
      `(?<=\\b(?:orders?|one|you) )this (?:morning|afternoon)(?=_[:,.])|(?:please )?accept this as|(?:please )?(?:see|find) below|(?:i am|i'?m|we are|we'?re) writing to|(?:would|wish) (?:like )?to (?:order|place|request)`,
      `(?<=\\b(?:put|mark|have) (?:the )?¦{1,60} )down(?= for)|(?<=[a-z¦)] |\\b(?:87|89|93|e85) )[x×](?=_\\d{1,2},?\\d{3})(?<!\\b(?:two|three|four|loads?|trucks?) .)`,
      `(?:top (?:off|up)|top(?= [^.\\n]{1,30} (?:off|up) with)|fill(?: up)?)(?=[^.\\n]{0,60} with \\d)|(?<=top [^.\\n]{1,30} )(?:off|up)(?= with \\d)`,
      `when(?:ever)? you (?:can|get a chance|have a chance)|at your (?:earliest )?convenience|(?:for|on) (?:our|the|my) (?:usual |regular )?account|next (?:order|delivery|load)(?=_(?::|for|to))|this week(?:'s|(?=_[:,.]))`,
      `(?:is|are) (?:needed|required|requested|needing|asking for)|should (?:go|be)(?= in| to)|(?:has|have) to be (?:there|here)|must (?:arrive|be (?:there|here))|to arrive|arriving`,
      `(?:out|over|up|down) (?:here|there|our way|this way)|(?:swing|come|stop) (?:by|out|over)(?= (?:¦{1,60} )?with \\d)|(?:shoot|pop) (?:over|out)`,
      `(?:that |which )?(?:should|will|would|ought to) (?:do|cover|hold) (?:it|us)|when convenient|(?:we|i)(?: have|'ve)?(?: got)? (?:an|a new|a fuel) order|(?:here'?s|here is) what`,
      `(?<=(?:comments?|notes?|instructions|remarks)_:_)(?:none|n/?a|nil)${rowEnd}|(?:payment )?terms_:_(?:net_\\d\\d|cod)`,
      `come(?= (?:mon|tue|wed|thu|fri|sat|sun))|have (?:you|a truck|a load|a driver|someone|the driver)(?= (?:at|to|bring|deliver|drop|come|out|¦))|(?<=(?:please|pls) )have(?= \\d)`,
      `(?:as )?early as (?:you can|possible)|(?:is|are) in need of|looks like(?= we| ¦)|looking (?:for|to (?:get|order))|consider this|(?:please )?see (?:our|the|my) order|time for (?:a|another)(?: load| delivery| drop)`,
      `(?:got |have )?(?:a )?(?:couple|few)(?: of)? (?:orders|loads|deliveries|drops|stops)(?! of)|(?:got|have) (?:an order|one) for you|next one(?=_:)|1 (?:load|truck(?:load)?|drop|delivery)`,
      `(?:under|against|(?:charge|bill)(?: it| this)? to|use|using|reference|ref)(?= (?:our )?¦)|po to follow|(?<=(?:morning|afternoon|[ap]m|early|noon),? )if (?:possible|you can)`,
      `let'?s (?:do|have)|we'?ll do|go ahead and|set (?:us |me )?up|hook (?:us|me) up|sign (?:us|me) up|line up|as (?:usual|always)|same as (?:usual|always)`,
      `during (?:(?:business|regular|normal|store) ){1,2}hours|no (?:time )?preference(?: on (?:the )?tim(?:e|ing))?|time (?:doesn'?t|does not) matter`,
      `(?:same|one|single) (?:truck|trip|load|run)|(?:a )?full (?:load|truck(?:load)?|transport)(?= of|_[,(:-]_\\d)`,
      `for (?:the |our )?(?:school )?(?:buses|fleet|trucks|tractors|farm(?:ers)?|generators?|equipment|pumps|harvest|planting)|(?:underground|above.?ground|storage|bulk)(?= tank)`,
      `to (?:get|carry|see|tide) us (?:through|thru|over)(?: the (?:week(?:end)?|holiday))?|(?:ahead of|before) the (?:weekend|holiday|rush)(?: rush)?`,
    ),
  ],
];

const participle = words('delivered|dropped(?: off)?|(?:sent|brought)(?: out| over)?');
const asksFor =
  /\b(?:need(?:s|ed)?|like|wants?|to (?:be|have|get)|(?:please|pls|we|i|you) get|(?:please|pls) have|(?:can|could) (?:we|i|you) have|request(?:s|ing)?)\b/;

export function findIdioms(page: Page): void {
  const { text } = page;
  const sentenceBefore = (index: number) =>
    text
      .slice(Math.max(0, index - 200), index)
      .split(/[?!]|(?<!\b(?:st|rt|gal))\.\s/)
      .at(-1) ?? '';
  // The question mark that closes a polite request goes with it.
  page.claim(/\?/g, ({ index }) =>
    sentenceBefore(index).search(politeRequest) >= 0 ? { kind: 'idiom' } : undefined,
  );
  // "We need it delivered" asks, where "7000 delivered today" reports.
  page.claim(participle, ({ index }) =>
    asksFor.test(sentenceBefore(index)) ? { kind: 'idiom' } : undefined,
  );
  page.claim(politeRequest, () => ({ kind: 'idiom' }));
  for (const [word, pattern] of warnings) page.claim(pattern, () => ({ kind: 'word', word }));
  for (const [topic, pattern] of idioms) page.claim(pattern, () => ({ kind: 'idiom', topic }));
}
