import { writeFile } from "node:fs/promises";
import { buildApp } from "../src/app.ts";

const app = await buildApp();
const { body } = await app.inject("/openapi.yaml");
await writeFile("openapi.yaml", body);
await app.close();
