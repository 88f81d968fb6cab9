import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Found by the package's own name, which works from the source and from the build alike.
const require = createRequire(import.meta.url);

export const VERSION: string = require("hanoi-server/package.json").version;
export const PACKAGE_ROOT: string = dirname(require.resolve("hanoi-server/package.json"));

/** The path of a file of `src` in the build. A thread runs the built code, also when the server runs from its source. */
export function builtFile(path: string): string {
  return join(PACKAGE_ROOT, "dist/src", path);
}
