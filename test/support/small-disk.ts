import { spawnSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { serve } from "./cli.ts";
import { temporaryFolder } from "./folders.ts";
import { startProgram } from "./programs.ts";

// A real disk of a few megabytes: a tmpfs in a namespace of its own, which needs no root where Linux allows that.

const IN_NAMESPACE = ["--map-root-user", "--mount"];
export const hasSmallDisks =
  spawnSync("unshare", [...IN_NAMESPACE, "mount", "-t", "tmpfs", "tmpfs", "/mnt"]).status === 0;

/** A disk that lasts for the current test. */
export async function smallDisk(megabytes) {
  const mountPoint = temporaryFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec sleep infinity`;
  const holder = await startProgram("unshare", [...IN_NAMESPACE, "sh", "-c", script, mountPoint], /mounted/);
  onTestFinished(() => holder.stop());
  const root = `/proc/${holder.pid}/root${mountPoint}`;
  // SQLite resolves the links in a path, so a server must enter the namespace, and cannot go through /proc.
  const launcher = [
    "nsenter",
    `--target=${holder.pid}`,
    "--user",
    "--mount",
    "--preserve-credentials",
    `--wd=${process.cwd()}`,
  ];
  const env = { HANOI_DATA_DIR: join(mountPoint, "data"), HANOI_RATE_LIMIT: "0" };
  const filler = join(root, "filler");
  const freeBytes = () => statfsSync(root).bavail * statfsSync(root).bsize;
  return {
    /** The data folder, as this process reaches it. */
    dataDir: join(root, "data"),
    serve: (moreEnv) => serve({ ...env, ...moreEnv }, launcher),
    freeBytes,
    /** Fills the disk but for this many bytes. */
    leaveFree: (bytes) => writeFileSync(filler, Buffer.alloc(Math.max(0, freeBytes() - bytes)), { flag: "a" }),
    makeRoom: () => rmSync(filler),
  };
}
