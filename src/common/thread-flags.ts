/**
 * The flags for a thread of piscina, which loads its program with `require` if it can, and with `import` otherwise.
 * Node 20 aborts the whole process if a thread is ended while it requires an ES module.
 */
export const THREAD_FLAGS: readonly string[] = ["--no-experimental-require-module"];
