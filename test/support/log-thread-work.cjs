// Node loads this into each thread too. It adds a line to the file THREAD_LOG for each batch that a thread has graded.
const { appendFileSync } = require("node:fs");
const { isMainThread, MessagePort } = require("node:worker_threads");

const { postMessage } = MessagePort.prototype;
MessagePort.prototype.postMessage = function (message, ...rest) {
  if (!isMainThread && message?.result?.count > 0) appendFileSync(process.env.THREAD_LOG, "batch\n");
  return postMessage.call(this, message, ...rest);
};
