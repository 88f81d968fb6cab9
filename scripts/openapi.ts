import { writeFile } from "node:fs/promises";
import { buildApp } from "../src/app.ts";

const app = await buildApp();
await app.ready();
await writeFile("openapi.yaml", app.swagger({ yaml: true }));
await app.close();
