// Preloaded into a server and its threads, this kills it just before its KILL_AT_STEP-th change to a file or folder.
const { appendFileSync, promises, statSync } = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

const { KILL_AT_STEP, STEP_COUNTER } = process.env;

for (const name of ["cp", "rename", "rm", "truncate", "writeFile"]) {
  const change = promises[name];
  promises[name] = (...args) => {
    appendFileSync(STEP_COUNTER, ".");
    if (statSync(STEP_COUNTER).size === Number(KILL_AT_STEP)) process.kill(process.pid, "SIGKILL");
    return change(...args);
  };
}
syncBuiltinESMExports();
