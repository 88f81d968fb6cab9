import stripAnsi from "strip-ansi";
import { anyOf } from "../1-text/patterns.ts";
import { ANY_DISK_NOUN, ARROWS, BACK_ARROWS } from "./vocabulary.ts";

/** What a writer's medium adds to a line, and what to put in its place. They are replaced in this order. */
const NOISE: [pattern: RegExp, replacement: string][] = [
  // Markdown's quotation marks, as in "> > A to C", and the branches of a tree, as in "│ ├── A to C".
  [/^(?:> ?)+|^[│\s]*[├└]─+/, ""],
  // A keycap emoji such as 1️⃣ numbers an item.
  [/(\d)\ufe0f?\u20e3/g, "$1. "],
  // A line break that is written as an escape or as HTML separates two moves.
  [/\\n(?![a-z])|<br ?\/?>/g, "; "],
  // HTML tags. A <b> that is never closed may be peg B.
  [/<\/?(?:answer|ol|ul|li|p|em|strong|pre|code|div|span|td|tr)(?: [^<>]{0,99})?>/g, " "],
  [/<b>(?=.{0,500}?<\/b>)|<\/b>/g, " "],
  // A model's special tokens, such as <|im_end|>.
  [/<\|\w+\|>/g, " "],
  // The head of an arrow, escaped for HTML or JSON.
  [/&gt;|\\u003e/gi, ">"],
  // The sign that ends a prompt such as "Number of disks> " is no arrow.
  [/> (?<=\p{L} \p{L}{2,20}> )/gu, ": "],
  // Sums such as "2^3 - 1", "8 - 1 = 7" and "3 + 4" would otherwise read as moves.
  [anyOf("g", [/\^\S{1,9}? ?[-–−] ?\d+/, /\b\d+ ?[-–−] ?\d+(?= ?=)/, /\b\d+ ?[+×] ?\d+/]), " sum "],
  // LaTeX can write the disk over the arrow: "A \xrightarrow{1} C" becomes "disk 1 A→C".
  [/\b(\w+) ?\\xrightarrow\{\D{0,20}(\d+)\}+ ?/g, "disk $2 $1→"],
  // So does "A \overset{1}{\to} C".
  [/\b(\w+) ?\\(?:overset|stackrel)\{\D{0,20}(\d+)\}+\{\\(?:long)?(?:rightarrow|to)\} ?/g, "disk $2 $1→"],
  // Chinese, Japanese and Korean put a disk's number before its noun: "第1个盘子" and "1번 원반" become "disk 1".
  [new RegExp(String.raw`(?:第(\d+)[个個]|(?<!\d)(\d+)[号番번]).{0,2}?(?:${ANY_DISK_NOUN})`, "g"), " disk $1$2 "],
  // Each arrow, and the ellipsis, gets one spelling.
  [anyOf("gu", ARROWS), "→"],
  [anyOf("gu", BACK_ARROWS), "←"],
  [/\\[lcv]?dots|⋮|⋯|\. \. \./g, "..."],
  // The braces of \text{A} and \textbf{Move} are no brackets.
  [/\\(?:text|math)[a-z]{0,3} ?\{([^{}]{0,200})\}/g, " $1 "],
  // The rest of LaTeX, such as \begin{array}{ll}, \text and \(, and Markdown's emphasis.
  [anyOf("gi", [/\\(?:begin|end)\{\w+\*?\}(?:\{[lcr| ]{1,20}\})?/, /\\[a-z]+/, /\\[()[\],;\\]/, /[*_`$]/]), " "],
  // In a table that was copied from a page, a dash between tabs is an empty tower. "2 – 1" would read as a move.
  [/(?<=[\d–—-]\t)[-–—](?=\t|$)/g, "|"],
  // "3 disk(s)" becomes "3 disks".
  [/\(s\)/g, "s"],
];

// Most lines have no noise, and these two patterns find that out quickly.
const ONLY_PLAIN_CHARACTERS = /^[a-z\d ,.:;'"()[\]{}|!?]*$/i;
const NOISE_OF_PLAIN_CHARACTERS = /\(s\)|\. \./;

/** An escape such as \u2192, from U+2000 up, where the arrows are. */
const ESCAPED_SIGN = /\\u([2-f][\da-f]{3})/gi;
const SUPERSCRIPT = /[²³⁴-⁹ⁿ]/g;
/** "…" becomes "...", which is as much as ordinary text grows. */
const MAX_GROWTH = 3;

/** Takes out of a line what Markdown, HTML, LaTeX, JSON or a terminal's colours have added to it. */
export function withoutNoise(line: string): string {
  if (ONLY_PLAIN_CHARACTERS.test(line) && !NOISE_OF_PLAIN_CHARACTERS.test(line)) return line.trim();
  let text = stripAnsi(line);
  text = text.replace(ESCAPED_SIGN, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  // Normalizing would turn 2³ into 23, so it is written 2^3 first.
  text = normalized(text.replace(SUPERSCRIPT, "^$&"));
  for (const [pattern, replacement] of NOISE) text = text.replace(pattern, replacement);
  return text.trim();
}

/** Makes Ａ and 𝐀 a plain A. One Arabic ligature would become 18 letters, so a line that grows too much stays as it is. */
function normalized(text: string): string {
  const normal = text.normalize("NFKC");
  return normal.length <= MAX_GROWTH * text.length ? normal : text;
}
