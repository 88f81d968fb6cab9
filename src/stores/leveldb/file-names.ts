/** A log holds the latest writes: "000012.log". */
export function isLog(name: string): boolean {
  return /^\d+\.log$/.test(name);
}

/** A table holds older writes, sorted by key: "000007.ldb". */
export function isTable(name: string): boolean {
  return /^\d+\.ldb$/.test(name);
}

/** A manifest lists the logs and tables that are in use: "MANIFEST-000004". */
export function isManifest(name: string): boolean {
  return /^MANIFEST-\d+$/.test(name);
}

/** LevelDB numbers its logs, tables and manifests in the order in which it makes them. */
export function fileNumberOf(name: string): number {
  return Number(/\d+/.exec(name)?.[0]);
}

export function newestOf(names: readonly string[]): string | undefined {
  return names.toSorted((one, other) => fileNumberOf(one) - fileNumberOf(other)).at(-1);
}
