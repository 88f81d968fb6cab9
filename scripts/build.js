// Plain JavaScript with no imports from packages at the top: on a bare clone this runs before anything is installed.
import { execSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";

// Standard output stays clean for `npm pack`, which prints the package's name there.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

if (!existsSync("node_modules/typescript")) run("npm ci --include=dev --ignore-scripts --global=false --dry-run=false");

rmSync("dist", { recursive: true, force: true });
run("tsc");
chmodSync("dist/src/cli/main.js", 0o755);

const { build } = await import("esbuild");
await build({
  entryPoints: ["main.ts", "style.css", "index.html", "icon.svg"].map((name) => `src/web/${name}`),
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/web",
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  bundle: true,
  minify: true,
});
