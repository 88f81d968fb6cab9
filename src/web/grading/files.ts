import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of the one file that was chosen or dropped. It throws a message for the user if there is no such text. */
export async function textOfOnlyFile(files: readonly File[]): Promise<string> {
  const [file, ...others] = files;
  if (!file || others.length > 0) {
    throw new Error(`That was ${files.length} files, and this page grades one at a time. Nothing was graded.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`"${file.name}" cannot be read. If it is a folder, choose one file in it.`);
  });
  const text = legacyHookDecode(bytes);
  // No text has this character, and nearly every picture, PDF or Word file does.
  if (text.includes("\0")) {
    throw new Error(`"${file.name}" is not plain text. Copy the moves from it, and paste them here.`);
  }
  return text;
}
