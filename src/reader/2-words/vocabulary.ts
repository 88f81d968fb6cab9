// The words, names and arrows that moves are made of. To teach the reader another word, add it here in lower case.
// A few patterns for English idioms, such as "onto disk 2 on peg C", spell out "disk" themselves. Search for `dis[kc]`.

function list(words: string): string[] {
  return words.trim().split(/\s+/);
}

/**
 * The words of a sentence, by the part that they play in it. Each key is a kind of token. A word is one run of
 * letters, with no space or hyphen in it.
 */
export const WORDS = {
  verb: list(`move moved moving shift shifts shifted shifting transfer transfers transferred transferring take takes
    taken took taking put puts place places placed placing go goes went carry carried pick lift drop slide remove mv`),
  from: list("from off"),
  to: list("to onto into towards"),
  /** "On" leads to the target only once the source is known, since it can also tell where a disk lies. */
  on: list("on"),
  /** Words for one disk. They also serve as JSON keys and column headings. Add a word's plural to `DISK_PLURALS`. */
  diskNoun: list(`disk disc ring plate piece disco disque scheibe schijf skiva skive krążek dysk cakram đĩa
    диск кольцо 盘子 盘 盤 원반 원판`),
  pegNoun: list("peg rod tower pole post stack pillar pin stick needle column spindle pile stand tube position"),
  /** These show that a sentence is about more than one disk, as `DISK_PLURALS` do. */
  several: list("all both them everything subtower substack hanoi recursion solving"),
  /** A move that follows one of these in its clause is not made. */
  not: list("not cannot can't don't never if"),
  /** After a move, one of these starts an explanation, and not a further move. */
  because: list("so because since which allowing allows freeing frees letting leaving making"),
  /** These tell where disks lie. */
  state: list("is are was has have holds contains empty remains allowed state status towers pegs rods"),
  /** These suggest that the writer has left moves out. */
  gap: list("etc repeat repeating continue continues continuing omitted truncated similarly undo"),
  /** These are dropped before a sentence is read. */
  filler: list(`the an single top topmost upper it its and then next now finally lastly again back up down over
    of no nr number size id step action either we i you will be info debug`),
} satisfies Record<string, string[]>;

export const DISK_PLURALS: string[] = list(`disks discs rings plates pieces discos disques dischi scheiben schijven
  skivor дисков диска`);

/** The source of a pattern that matches any word for one disk. */
export const ANY_DISK_NOUN: string = WORDS.diskNoun.join("|");

/** "From" and "to" in common languages. They only tell in which direction a learnt wording goes. */
export const FROM_WORDS: string[] = list(`from de del desde depuis da dal dalla von vom van från fra dari từ
  из с со з 从 從 から 에서`);
export const TO_WORDS: string[] = list(`to para hacia hasta al vers à verso alla nach zu zum auf naar till til na ke
  на в 到 至 へ に 로`);

/** In lower case, these letters are far more often a word of some language than the name of a peg. */
export const ONE_LETTER_WORDS: string[] = list("e i o u w");

/** Words for the sizes of three disks, smallest first. */
export const SIZES: string[][] = [
  list("smallest small little"),
  list("medium middle mid"),
  list("largest large biggest big"),
];

export const NUMBER_WORDS: string[] = list("one two three four five six seven eight");
export const ORDINALS: string[] = list("first second third fourth fifth sixth seventh eighth");

export const LEFT_PEG: string[] = list("left leftmost izquierda esquerda gauche links sinistra 左");
export const MIDDLE_PEG: string[] = list("middle mid center centre central centro medio meio milieu mitte 中");
export const RIGHT_PEG: string[] = list("right rightmost derecha direita droite droit rechts destra 右");

/** Names that some lists use in place of A, B and C, from left to right. */
export const PEG_ALPHABETS: string[][] = ["x y z", "l m r", "l c r", "p q r", "i ii iii"].map(list);

// A peg can also be named for its role: where the tower starts, the spare peg, and where the tower is to go.
export const SOURCE_PEG: string[] = list(`source src start starting begin beg initial inicio origin original orig
  origen origem origine quelle`);
export const SPARE_PEG: string[] = list(`auxiliary auxillary aux helper help spare temp tmp temporary via intermediate
  inter buffer extra support mediator auxiliar auxiliaire temporal temporario temporaria`);
export const TARGET_PEG: string[] = list(`destination dest dst des target tgt goal end final finish fin destino
  ziel`);
export const ROLE_NAMES: ReadonlySet<string> = new Set([...SOURCE_PEG, ...SPARE_PEG, ...TARGET_PEG]);

/** After a move, these words show that another peg is not offered as its target: "using B", "B is now empty". */
export const WORDS_BEFORE_IDLE_PEG: string[] = list(`using use uses with through by way free frees freeing clear clears
  clearing empty empties emptying leave leaves leaving keep keeps keeping room space usando con com utilizando`);
export const WORDS_AFTER_IDLE_PEG: string[] = list(`empty free clear unchanged untouched unused used stays becomes
  still occupied blocked taken acts serves`);

/** The first letters of the three roles, in the order source, spare, target. */
export const ROLE_INITIALS: string[][] = list("sad sat shd sht std sid smd ste").map((letters) => [...letters]);

/** The keys of a move in JSON and the headings of a table, once nouns such as "peg" and "id" are taken out. */
export const FIELDS = {
  disk: WORDS.diskNoun,
  from: [...list("from frm fr de desde von"), ...SOURCE_PEG],
  to: [...list("to para hacia vers nach"), ...TARGET_PEG],
} satisfies Record<string, string[]>;

/** Keys that say something about a move without changing it, such as those of a game's history. */
export const REMARK_FIELDS: string[] = list("at movesremaining step index note notes comment description reason");

// Arrows are patterns, since programs draw them at any length.
export const ARROWS: RegExp[] = [
  /[-=~–—─]{0,12}>{1,3}/, // -> ==> >>
  /[-─]{0,12}[→⇒⟶⟹➔➜➝➞➡⮕↦▶►👉]/u, // → ──▶
  /\\(?:long)?(?:[Rr]ightarrow|to|mapsto)\b/, // LaTeX
  /&rarr;/, // HTML
];
export const BACK_ARROWS: RegExp[] = [
  /<[-=]{1,12}/, // <- <==
  /[←⟵⇐⬅]/,
  /\\(?:leftarrow|gets)\b/, // LaTeX
];
