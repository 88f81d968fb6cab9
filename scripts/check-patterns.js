// Fails if a regular expression in the built server can take more than linear time. Run `npm run build` first.
// On a processor other than x64, recheck needs Java: its fallback in JavaScript runs out of memory.
import { readdirSync, readFileSync } from "node:fs";
import { tokenizer, tokTypes } from "acorn";
import { check } from "recheck";

const SETTINGS = {
  // A pattern fails if it takes over 500 steps a character on some text of 4,000. A quadratic one takes far more.
  maxAttackStringSize: 4000,
  attackLimit: 2_000_000,
  // The search is seeded, and counts steps and not time, so every machine gives the same result.
  randomSeed: 1,
  maxIteration: 2,
  accelerationMode: "off",
  maxInitialGenerationSize: 50,
  maxGenerationSize: 20,
  maxGeneStringSize: 400,
  timeout: null,
  attackTimeout: null,
  incubationTimeout: null,
  seedingTimeout: null,
};

/** Each pattern as `/source/flags`, with the place where it was found. */
const patterns = new Map();

function note(source, flags, place) {
  const key = `/${source}/${flags}`;
  if (!patterns.has(key)) patterns.set(key, { source, flags, place });
}

function noteLiterals() {
  const files = readdirSync("dist", { recursive: true }).filter((file) => /^(?:src|routes)\b.*\.js$/.test(file));
  for (const file of files) {
    const tokens = tokenizer(readFileSync(`dist/${file}`, "utf8"), { ecmaVersion: "latest", sourceType: "module" });
    for (const { type, value } of tokens) if (type === tokTypes.regexp) note(value.pattern, value.flags, file);
  }
}

/** The reader builds most of its large patterns as it loads, and a few from its options and from the text. */
async function noteBuiltPatterns() {
  const NativeRegExp = RegExp;
  const built = [];
  globalThis.RegExp = new Proxy(NativeRegExp, {
    construct(_, parts) {
      built.push(new NativeRegExp(...parts));
      return built.at(-1);
    },
  });
  const { verify } = await import("../dist/src/library/verify.js");
  verify("<answer>Mover disco 1 de Rome a Bern</answer>", { pegNames: "Rome,Oslo,Bern", answerTag: "answer" });
  globalThis.RegExp = NativeRegExp;
  for (const { source, flags } of built) note(source, flags, "a pattern that the reader builds");
}

noteLiterals();
await noteBuiltPatterns();

let failures = 0;
console.log(patterns.size);
for (const [pattern, { source, flags, place }] of patterns) {
  const { status, complexity, attack, error } = await check(source, flags, SETTINGS);
  if (status === "safe") continue;
  failures++;
  const why = attack ? `${complexity.summary}, on ${attack.pattern}` : `it could not be checked (${error.kind})`;
  console.error(`${place}: ${pattern}\n  ${why}`);
}
console.log(`${patterns.size} patterns were checked, and ${failures} of them may be slow.`);
process.exitCode = failures > 0 ? 1 : 0;
