// Plain JavaScript with no imports from packages at the top: on a bare clone this runs before anything is installed.
import { execSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { env } = process;
// The npm that runs this passes its own settings on, such as --global or --dry-run.
const inherited = /^npm_config_(?:global|location|prefix|local_prefix|dry_run|omit|include)$/i;
const ownEnv = Object.fromEntries(Object.entries(env).filter(([name]) => !inherited.test(name)));
// Standard output stays clean for `npm pack`, which prints the package's name there.
const run = (command) => execSync(command, { env: ownEnv, stdio: ["ignore", 2, 2] });

// `npm install -g` from git passes --global on to an install inside its temporary clone, which puts a link to the clone
// where the package is to go. So the link is removed here. The one bundled dependency in package.json belongs to this
// cure: it makes npm finish with this package before it unpacks the others into the same folder.
if (env.npm_config_global === "true" && basename(process.cwd()).startsWith("git-clone")) {
  if (env._PACOTE_NO_PREPARE_) process.exit();
  const home = join(
    env.npm_config_global_prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules/hanoi-server",
  );
  if (lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(home);
    mkdirSync(home);
  }
}

if (!existsSync("node_modules/typescript")) {
  // After `npm ci --omit=dev`, the build tools are missing on purpose.
  const isOmitted = existsSync("node_modules/fastify");
  if (isOmitted && (env.npm_lifecycle_event === "prepare" || existsSync("dist"))) process.exit();
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

// The build takes the place of `dist` only once it is whole, so a build that fails leaves the last good one.
const DRAFT = "dist.draft";
const remove = (folder) => rmSync(folder, { recursive: true, force: true });
remove(DRAFT);
run(`tsc --outDir ${DRAFT}`);
chmodSync(`${DRAFT}/src/cli/main.js`, 0o755);

const { build } = await import("esbuild");
await build({
  entryPoints: [
    "play/main.tsx",
    "grade/grade.tsx",
    "teach/teach.tsx",
    "replay/replay.tsx",
    "styles/style.css",
    "**/*.html",
    "**/*.svg",
  ].map((name) => `src/web/${name}`),
  entryNames: "[name]",
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: `${DRAFT}/web`,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  bundle: true,
  minify: true,
});

remove("dist");
renameSync(DRAFT, "dist");
