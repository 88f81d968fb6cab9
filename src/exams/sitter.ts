// What a sitter types, made comparable. The pages use this too, so it imports nothing from Node.

/** A code as someone has typed it. */
export function readCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^\dA-Z]/g, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
}

const SPACE_OR_INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const APOSTROPHE = /[‘’‛ʼʻʹ′`´＇]/g;

/**
 * Names with the same key are one sitter's: "Ada O’Neil" and "ADA  O'NEIL". The id of a sitting is made from this, so
 * a change would part running attempts from their tickets.
 */
export function keyOfName(name: string): string {
  // The apostrophes come first, since normalizing turns ´ into a space and an accent.
  const plain = name.replace(APOSTROPHE, "'").normalize("NFKC").replace(SPACE_OR_INVISIBLE, "");
  // By way of small letters to capitals, ẞ, ß and ss become the same. That leaves a Turkish İ as an I and a dot.
  return plain.toLowerCase().toUpperCase().replaceAll("I\u0307", "I");
}
