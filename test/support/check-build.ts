import { existsSync } from "node:fs";

/** The pages, the threads and the commands run from `dist`. Without it, many tests would wait until they time out. */
export default function checkBuild() {
  if (!existsSync("dist")) throw new Error("The tests need a build. Run `npm run build` first.");
}
