// These build a large pattern from small ones, so that each part can have a line and an example of its own.

type PatternPart = RegExp | string;

function sourceOf(part: PatternPart): string {
  return typeof part === "string" ? part : part.source;
}

/** Matches the parts one after another. The parts' own flags are ignored. */
export function sequence(flags: string, parts: readonly PatternPart[]): RegExp {
  const groups = parts.map((part) => `(?:${sourceOf(part)})`);
  return new RegExp(groups.join(""), flags);
}

/** Matches any one of the parts, and tries them in order. The parts' own flags are ignored. */
export function anyOf(flags: string, parts: readonly PatternPart[]): RegExp {
  return new RegExp(parts.map(sourceOf).join("|"), flags);
}

/** Matches the part, or nothing. */
export function optional(part: PatternPart): string {
  return `(?:${sourceOf(part)})?`;
}

const SPECIAL_CHARACTER = /[$()*+./?[\\\]^{|}]/g;

/** The source of a pattern that matches just this text. */
export function literally(text: string): string {
  return text.replace(SPECIAL_CHARACTER, "\\$&");
}
