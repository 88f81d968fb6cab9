// This is the program of a worker process.

import { doJob, type Job, type Outcome } from "./jobs.ts";

export default function doJobs(jobs: readonly Job[]): Outcome[] {
  return jobs.map(doJob);
}

// Ctrl-C and systemd signal the workers as well as the server. A handler runs only between jobs, so the job at hand is
// finished first, as the server finishes its requests.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
