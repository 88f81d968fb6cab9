import { cpus } from "node:os";
import { against } from "./against.ts";
import { grading, solutions } from "./bulk.ts";
import { commands, mcp } from "./commands.ts";
import { evaluation } from "./evaluation.ts";
import { exams } from "./exams.ts";
import { growth, memory, restart } from "./growth.ts";
import { hardTexts } from "./hard-texts.ts";
import { pin } from "./harness.ts";
import { pictures } from "./pictures.ts";
import { requests } from "./requests.ts";
import { events, forms, pages } from "./rest.ts";
import { saving } from "./saving.ts";

const PARTS = {
  requests,
  solutions,
  grading,
  hardTexts,
  memory,
  growth,
  restart,
  saving,
  forms,
  pages,
  events,
  commands,
  evaluation,
  pictures,
  mcp,
  exams,
  against,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`No part is named ${unknown}. There are: ${Object.keys(PARTS).join(", ")}.`);

const pinning = pin(process.pid, 1) ? "each server on one core" : "servers not pinned to a core";
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}, ${pinning}`);
for (const [name, run] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) await run();
