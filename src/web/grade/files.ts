import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const LINE_BREAK = /\r\n?/g;

/** It rejects with a message for the user if the file holds no text. */
export async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`"${file.name}" cannot be read. If it is a folder, choose the files in it.`);
  });
  const text = legacyHookDecode(bytes);
  // No text has this character, and nearly every picture, PDF or Word file does.
  if (text.includes("\0")) {
    throw new Error(`"${file.name}" is not plain text. Copy the moves from it, and paste them here.`);
  }
  // A text area does the same, and the lines are numbered by these breaks.
  return text.replace(LINE_BREAK, "\n");
}
