export { buildApp } from "./app.ts";
export type { AppOptions, PluginOptions } from "./config.ts";
export * from "./library/index.ts";
export { hanoi } from "./plugin.ts";
