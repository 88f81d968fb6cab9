export { buildApp } from "./app.ts";
export * from "./browser.ts";
export type { AppOptions, PluginOptions } from "./config.ts";
export { hanoi } from "./plugin.ts";
