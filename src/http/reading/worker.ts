// This is the program of a worker process.

import { doJob, type Job, type Outcome } from "./jobs.ts";

export default function doJobs(jobs: readonly Job[]): Outcome[] {
  return jobs.map(doJob);
}

// Ctrl-C and systemd signal the workers as well as the server, which still has its running requests to finish. So a worker
// ignores these signals. It ends when its server does, or when the pool follows its own SIGTERM with a SIGKILL.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
