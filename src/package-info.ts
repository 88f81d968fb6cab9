import { createRequire } from "node:module";
import { dirname } from "node:path";

// Found by the package's own name, which works from the source and from the build alike.
const require = createRequire(import.meta.url);

export const VERSION: string = require("hanoi-server/package.json").version;
export const PACKAGE_ROOT: string = dirname(require.resolve("hanoi-server/package.json"));
