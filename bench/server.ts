// One server under measurement, in a process of its own. It answers each message with its use of memory.
const settings = JSON.parse(process.argv[2] ?? "null");
const library = process.argv[3] ?? "hanoi-server";
const app = settings
  ? await (await import(library)).buildApp({ rateLimit: 0, ...settings })
  : (await import("./baseline.ts")).buildBaseline();
process.send?.(await app.listen({ port: 0, host: "127.0.0.1" }));

process.on("message", async () => {
  // A buffer's bytes are freed a turn after the collection that finds it dead.
  for (let pass = 0; pass < 3; pass++) await new Promise((resolve) => setImmediate(resolve, globalThis.gc?.()));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  process.send?.({ used: heapUsed + arrayBuffers, peak: process.resourceUsage().maxRSS * 1024 });
});
process.on("disconnect", () => process.exit());

export {};
