import { describe, expect, test } from "vitest";
import { solve } from "../../src/library/index.ts";
import { BEST, grade, lines, OPTIMAL, sentence, towersAfter, worded } from "../support/answers.ts";

// Texts that draw the towers upright, as a game in a terminal does.

const positionsOf = (moves, disks = 3) => [
  [Array.from({ length: disks }, (_, at) => disks - at), [], []],
  ...towersAfter(moves, disks),
];
const POSITIONS = positionsOf(BEST);

const centred = (text, width) => text.padStart((width + text.length) / 2).padEnd(width);
const rowsOf = (towers, cell, separator, height = 3) =>
  Array.from({ length: height }, (_, row) => towers.map((tower) => cell(tower[height - 1 - row])).join(separator));

const bars = (disk) => centred(disk ? "=".repeat(2 * disk + 1) : "|", 9);
const DRAWINGS = {
  "numbers and dots": (towers) => rowsOf(towers, (disk) => disk ?? ".", "\t"),
  "nothing but numbers and zeros": (towers) => rowsOf(towers, (disk) => disk ?? 0, " "),
  "zeros in brackets": (towers) => rowsOf(towers, (disk) => `[${disk ?? 0}]`, " "),
  "pegs labelled 1 2 3 below": (towers) => [...rowsOf(towers, (disk) => disk ?? "|", "   "), "1   2   3"],
  "pegs labelled 0 1 2 above": (towers) => ["0  1  2", "-------", ...rowsOf(towers, (disk) => disk ?? " ", "  ")],
  "a digit for each unit of width": (towers) =>
    rowsOf(towers, (disk) => centred(String(disk ?? "").repeat(disk), 5), " "),
  "widths on poles": (towers) => [...rowsOf(towers, bars, ""), "#".repeat(27)],
  "widths from the left": (towers) => rowsOf(towers, (disk) => "X".repeat(disk ?? 0).padEnd(6), ""),
  "widths in colour": (towers) => rowsOf(towers, (disk) => `\u001b[3${disk ?? 7}m${bars(disk)}\u001b[0m`, ""),
  "asterisks alone": (towers) => rowsOf(towers, (disk) => "*".repeat(disk ?? 0).padEnd(6), ""),
  "bare poles between the disks": (towers) => rowsOf(towers, bars, "").flatMap((row) => [row, bars().repeat(3)]),
  "each stack from the first row down": (towers) =>
    [0, 1, 2].map((row) => towers.map((tower) => tower.at(-1 - row) ?? "-").join(" ; ")),
  "one under the other, by width": (towers) =>
    towers.flatMap((tower, peg) => [`Tower ${peg + 1}:`, ...rowsOf([tower], bars, ""), "#########"]),
  "one under the other, with the labels below": (towers) =>
    towers.flatMap((tower, peg) => [...tower.toReversed().map((disk) => `(${"-".repeat(disk)})`), ` ${"ABC"[peg]} `]),
  "one under the other, by number": (towers) =>
    towers.flatMap((tower, peg) => [`Stack ${"ABC"[peg]}, from the top`, ...tower.toReversed()]),
  "one under the other, with words in each tower": (towers) =>
    towers.flatMap((tower, peg) => [`Rod: ${peg}`, "Its load", ...tower.toReversed().map((disk) => `Disk: ${disk}`)]),
  "one under the other, with a word for each disk": (towers) =>
    towers.flatMap((tower, peg) => [`Tower ${peg + 1}:`, ...tower.toReversed().map((disk) => `Disk ${disk}`)]),
  "one under the other, each on one line": (towers) =>
    towers.flatMap((tower, peg) => [`Tower ${"ABC"[peg]}:`, tower.join(" ")]),
};

const print = (draw, positions, between = "\n\n") => positions.map((towers) => draw(towers).join("\n")).join(between);

describe.each(Object.entries(DRAWINGS))("towers drawn with %s", (_, draw) => {
  test("are read as the moves between them, with or without the start", () => {
    expect(grade(print(draw, POSITIONS), { listMoves: true })).toMatchObject({ ...OPTIMAL, moves: BEST });
    expect(grade(print(draw, POSITIONS.slice(1)))).toMatchObject(OPTIMAL);
    expect(grade(print(draw, POSITIONS), { goal: "B" })).toMatchObject({ verdict: "unsolved", validMoves: 7 });
  });

  test("may come with a game's questions, and again after a refused move", () => {
    const positions = POSITIONS.toSpliced(2, 0, POSITIONS[1]);
    const text = print(draw, positions, "\nType a move, such as A to B, or Q to quit: \n");
    expect(grade(`Number of disks? ${text}\nYou win!`)).toMatchObject(OPTIMAL);
  });

  test("are read even if the largest disk never moves", () => {
    expect(grade(print(draw, POSITIONS.slice(0, 4)))).toMatchObject({ verdict: "unsolved", validMoves: 3 });
  });

  test("never pass with a picture or a disk left out, a disk too many, or a tower upside down", () => {
    for (const [at, towers] of POSITIONS.entries()) {
      const without = (lost) => towers.map((tower) => tower.filter((disk) => disk !== lost));
      const upsideDown = towers.map((tower) => tower.toReversed());
      const emptyPeg = towers.findIndex((tower) => tower.length === 0);

      const spoilt = [
        POSITIONS.slice(0, at),
        POSITIONS.with(at, without(2)),
        POSITIONS.toSpliced(at + 1, 0, without(1)),
      ];
      if (at > 0) spoilt.push(POSITIONS.toSpliced(at, 1));
      if (emptyPeg >= 0) spoilt.push(POSITIONS.with(at, towers.with(emptyPeg, [2])));
      if (towers.some((tower) => tower.length > 1)) spoilt.push(POSITIONS.with(at, upsideDown));
      for (const positions of spoilt) expect(grade(print(draw, positions)).score, print(draw, positions)).toBe(0);
    }
  });

  test("are passed over where the moves are in words", () => {
    const withWords = (moves) => lines((move, at) => [sentence(move), ...draw(POSITIONS[at + 1])].join("\n"), moves);
    expect(grade(withWords(BEST))).toMatchObject(OPTIMAL);
    const wrong = BEST.with(3, { disk: 3, from: "A", to: "B" });
    expect(grade(withWords(wrong))).toMatchObject({ verdict: "illegal", validMoves: 3 });
  });

  test("are not read with strict or answerTag", () => {
    expect(grade(print(draw, POSITIONS), { strict: true }).score).toBe(0);
    expect(grade(`<answer>\n${print(draw, POSITIONS)}\n</answer>`, { answerTag: "answer" }).score).toBe(0);
  });
});

const draw = DRAWINGS["widths on poles"];

test.each([
  ["A", "C", "B"],
  ["Peg 1", "Peg 3", "Peg 2"],
  ["left", "right", "middle"],
])("the labels %s, %s and %s tell which peg a column is", (...labels) => {
  const labelled = (towers) => [...draw(towers), labels.map((label) => centred(label, 9)).join("")];
  expect(grade(print(labelled, POSITIONS))).toMatchObject({ verdict: "unsolved", towers: { B: [3, 2, 1] } });
  const lastAlone = `${print(draw, POSITIONS, "\n    A        B        C\n")}\n${labelled([[], [], []]).at(-1)}`;
  expect(grade(lastAlone).verdict).toBe("unreadable");
});

test.each([
  "[   A        B        C   ]",
  "____A________B________C____",
  "===[A]======[B]======[C]===",
  "Tower A: Tower B: Tower C:",
  "Peg A  -  Peg B  -  Peg C",
  "A, B, C",
  "A:       B:       C: 0",
])("labels count whatever signs stand around them, as in %s", (base) => {
  const onBase = (row) => print((towers) => [...draw(towers), row], POSITIONS);
  expect(grade(onBase(base))).toMatchObject(OPTIMAL);
  const swapped = base.replace(/[BC]/g, (peg) => (peg === "B" ? "C" : "B"));
  expect(grade(onBase(swapped))).toMatchObject({ verdict: "unsolved", towers: { B: [3, 2, 1] } });
});

test("labels count even if nothing stands between them", () => {
  const narrow = (labels) => (towers) => [...rowsOf(towers, (disk) => disk ?? " ", ""), labels];
  expect(grade(print(narrow("ABC"), POSITIONS))).toMatchObject(OPTIMAL);
  expect(grade(`\ufeff${print(narrow("ABC"), POSITIONS)}`)).toMatchObject(OPTIMAL);
  expect(grade(print(narrow("ACB"), POSITIONS)).verdict).toBe("unsolved");
});

test("a picture that lacks a disk is a title only if the whole start follows it", () => {
  const lacking = [[3, 2], [], []];
  expect(grade(print(draw, [lacking, ...POSITIONS]))).toMatchObject(OPTIMAL);
  expect(grade(print(draw, [lacking, ...POSITIONS.slice(1)])).score).toBe(0);
});

test("a stray tower is no part of a picture that has its label too", () => {
  const printed = (towers) => towers.map((tower, peg) => `Tower ${peg + 1}: [${tower.join(", ")}]`);
  expect(grade(`Tower 1: []\n${print(printed, POSITIONS.slice(1), "\n")}`)).toMatchObject(OPTIMAL);
});

test("the labels of towers that stand under each other tell their pegs, however many there are", () => {
  const stacked = (names) => (towers) =>
    towers.flatMap((tower, peg) => [`${names[peg]}:`, ...tower.map(bars).reverse()]);
  expect(grade(print(stacked("ACB"), POSITIONS))).toMatchObject({ verdict: "unsolved", towers: { B: [3, 2, 1] } });
  const bracketed = (towers) => towers.flatMap((tower, peg) => [`Tower ${"ACB"[peg]}`, `[${tower}]`]);
  expect(grade(print(bracketed, POSITIONS)).verdict).toBe("unsolved");
  const withFourth = POSITIONS.map((towers) => [...towers, []]);
  expect(grade(print(stacked("ABCD"), withFourth), { pegs: 4 })).toMatchObject({ verdict: "solved", validMoves: 7 });
});

test.each([
  ["on their sides", (name, tower) => `${name}: ${tower.join(" ")}`],
  ["under each other", (name, tower) => [`${name}:`, ...tower.map(bars).reverse()].join("\n")],
])("the caller's names for the pegs are known in the labels of towers %s", (_, write) => {
  const named = (towers) => towers.map((tower, peg) => write(["Rome", "Oslo", "Bern"][peg], tower));
  expect(grade(print(named, POSITIONS), { pegNames: "Rome,Oslo,Bern" })).toMatchObject(OPTIMAL);
  expect(grade(print(named, POSITIONS), { pegNames: "Rome,Bern,Oslo" }).verdict).toBe("unsolved");
});

test.each(["-", "> <", " | "])("the disks in a bracket may have %j between them", (separator) => {
  const printed = (towers) => towers.map((tower) => `[${tower.join(separator)}]`);
  expect(grade(print(printed, POSITIONS))).toMatchObject(OPTIMAL);
});

test.each(["N( T )", "N[T]", "Tower N - [T]"])("a label needs no colon in %s", (template) => {
  const write = (name, tower) => template.replace("N", name).replace(/T(?!o)/, tower.join(" "));
  const printed = (names) => (towers) => [towers.map((tower, peg) => write(names[peg], tower)).join(" ")];
  expect(grade(print(printed("ABC"), POSITIONS))).toMatchObject(OPTIMAL);
  expect(grade(print(printed("ACB"), POSITIONS)).verdict).toBe("unsolved");
});

test("towers that take in a bracket of each prompt are not blamed", () => {
  const printed = (towers) => towers.map((tower) => `[${tower}]`);
  expect(grade(print(printed, POSITIONS, "\nGo on? [0] yes [1] no ")).verdict).not.toBe("illegal");
});

test.each(["t# ", "t = #\n", "i = #, ", "12:00:0# "])("the counter %j is neither a move nor a tower", (counter) => {
  const printed = (towers) => towers.map((tower, peg) => `${"ABC"[peg]} [${tower}]`).join(" ");
  expect(grade(lines((towers, at) => counter.replace("#", at) + printed(towers), POSITIONS))).toMatchObject(OPTIMAL);
});

test("towers that are printed after every second move are not blamed, but one missing picture is", () => {
  const printed = (positions) => lines((towers) => JSON.stringify(towers), positions);
  expect(grade(printed([0, 1, 3, 5, 7].map((at) => POSITIONS[at]))).verdict).toBe("unreadable");
  expect(grade(printed(POSITIONS.toSpliced(2, 1))).verdict).toBe("illegal");
});

test("a banner is not taken for disks", () => {
  const banner = " _______   __\n|__   __| /  \\\n   __     _______\n\n";
  expect(grade(banner + print(draw, POSITIONS))).toMatchObject(OPTIMAL);
});

test("towers under each other are blamed for a disk on a smaller one", () => {
  const cheat = [...POSITIONS.slice(0, 2), [[3], [], [1, 2]], [[], [3], [1, 2]], [[2], [3], [1]]];
  const text = print(DRAWINGS["one under the other, by number"], cheat);
  expect(grade(text)).toMatchObject({ verdict: "illegal", validMoves: 1 });
});

test("a disk in the air, on its way between two pegs, is not taken for a move", () => {
  const inTheAir = [bars().concat(bars(1), bars()), ...draw([[3, 2], [], []])].join("\n");
  const text = [draw(POSITIONS[0]).join("\n"), inTheAir, print(draw, POSITIONS.slice(1))].join("\n\n");
  expect(grade(text).verdict).toBe("unreadable");
});

test("a picture may start right after the prompt >", () => {
  const narrow = (towers) => rowsOf(towers, (disk) => "-".repeat(disk ?? 0).padEnd(4), "");
  expect(grade(`> ${print(narrow, POSITIONS, "\nWhich tower?\n> ")}`)).toMatchObject(OPTIMAL);
});

test("a picture may start where the screen is cleared, and a move before that still counts", () => {
  const clear = "\u001b[H\u001b[2J";
  expect(grade(`Your turn${clear}${print(draw, POSITIONS, `\nYour turn${clear}`)}`)).toMatchObject(OPTIMAL);
  const wrongWords = `${sentence(BEST[1])}${clear}`;
  expect(grade(wrongWords + print(draw, POSITIONS, `\n${wrongWords}`)).score).toBe(0);
});

test("a count of the moves is no label of a tower", () => {
  const labelled = (towers) => towers.flatMap((tower, peg) => [...rowsOf([tower], bars, ""), `    ${peg + 1}`]);
  expect(grade(`${print(labelled, POSITIONS)}\nTotal moves: 7`)).toMatchObject(OPTIMAL);
});

test("words of one letter in a game's rules are no pegs", () => {
  const rules = "Mova o disco e o resto\nNever put a disk on a smaller one\n".repeat(3);
  expect(grade(rules + print(draw, POSITIONS))).toMatchObject(OPTIMAL);
});

test("a row of a picture does not stand in for a last move that is missing", () => {
  const numbers = (towers) => [...rowsOf(towers, (disk) => disk ?? " ", "\t"), "#####"].join("\n");
  const turns = BEST.flatMap((move, at) => [worded("%f - %t", [move]), numbers(POSITIONS[at + 1])]);
  expect(grade(turns.join("\n"))).toMatchObject(OPTIMAL);
  expect(grade(turns.toSpliced(-2, 1).join("\n")).score).toBe(0);
});

test("eleven disks are known by their numbers", () => {
  const moves = [...solve({ disks: 11, goal: "C" })];
  const tall = (towers) => rowsOf(towers, (disk) => String(disk ?? "|").padStart(4), "", 11);
  expect(grade(print(tall, positionsOf(moves, 11)), { disks: 11 })).toMatchObject({ verdict: "optimal" });
});

test("a drawing that does not follow is not blamed, since we may have misread it", () => {
  const { error } = grade(print(draw, POSITIONS.toSpliced(4, 1)));
  expect(error).toMatchObject({ reason: "not-understood", move: 4 });
});

test("a game that claims a win in place of its last picture gets no verdict", () => {
  const text = print(draw, POSITIONS.slice(0, -1));
  expect(grade(text).verdict).toBe("unsolved");
  expect(grade(`${text}\nYou win!`).error).toMatchObject({ reason: "not-understood", move: 7 });
  expect(grade(`${text}\nYou win! Once more:\n${print(draw, [POSITIONS[0]])}\nBye`).verdict).toBe("unreadable");
  const announced = print(draw, POSITIONS.slice(0, -1), "\nNext move\n");
  expect(grade(`${announced}\nNext move`).error).toMatchObject({ reason: "not-understood", move: 7 });
});

test("a menu or a counter before every picture is no move, and one move that never changes does not pass", () => {
  expect(grade(print(draw, POSITIONS, "\n1) A -> B\n2) A -> C\n3) B -> C\n"))).toMatchObject(OPTIMAL);
  expect(grade(lines((towers, at) => `${at} / 7\n${draw(towers).join("\n")}`, POSITIONS))).toMatchObject(OPTIMAL);
  expect(grade(print(draw, POSITIONS, "\nType two letters. Like so: AB. Well?\n"))).toMatchObject(OPTIMAL);
  for (const line of ["Move a disk from A to C", "Move from A to C:", "Bewege Scheibe: A -> C"]) {
    expect(grade(print(draw, POSITIONS, `\n${line}\n`)).score, line).toBe(0);
  }
  expect(grade(print(draw, POSITIONS, "\nExample: AB\n")).verdict).toBe("unreadable");
});

test("a game may count the turns after its prompt, or offer the moves that are open", () => {
  const prompt = (at) => `Welcher Turm a dann (1, 2, 3): Ziel (1, 2, 3): Zug #${at}`;
  const printed = (towers) => towers.map((tower, peg) => `${"ABC"[peg]}: [${tower}]`).join("\n");
  expect(grade(lines((towers, at) => `${prompt(at)}\n${printed(towers)}`, POSITIONS))).toMatchObject(OPTIMAL);
  const offers = ["AB AC", "AB CA CB", "BA CA CB", "AC BA BC", "BA BC CA", "AB AC BC", "AB AC CB"];
  const withOffers = lines((offer, at) => `${printed(POSITIONS[at])}\nYou may choose from: ${offer}`, offers);
  for (const end of ["", "\nYou win!"]) expect(grade(withOffers + end).verdict).toBe("unreadable");
});

test("where there are moves in words, a game that is played after them is not checked", () => {
  expect(grade(`${worded("%F to %T")}\n${print(draw, POSITIONS.slice(0, 4))}`)).toMatchObject(OPTIMAL);
});
