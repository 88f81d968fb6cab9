import { createHash } from "node:crypto";

export interface Script {
  readonly source: string;
  readonly sha: string;
}

function script(source: string): Script {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}

// Each takes a game's two keys. A script does not roll back, so all checks come before the first write, and an
// announcement that an ACL forbids must not fail the script after it.

/** Answers with the head as it stands ('' if there is none), unless that is the one that the caller worked from. */
const CHECK_HEAD = `
local head = redis.call('GET', KEYS[1])
if head ~= ARGV[1] then return head or '' end`;

/** Arguments: the old head, the new head, its expiry, and where in the history to write which entries. */
export const COMMIT: Script = script(`${CHECK_HEAD}
if ARGV[5] ~= '' then redis.call('SETRANGE', KEYS[2], ARGV[4], ARGV[5])
elseif ARGV[4] == '0' then redis.call('DEL', KEYS[2]) end
redis.call('SET', KEYS[1], ARGV[2], 'PXAT', ARGV[3])
redis.call('PEXPIREAT', KEYS[2], ARGV[3])
redis.pcall('SPUBLISH', KEYS[1], ARGV[2])
return 1`);

/** Argument: the old head. */
export const DELETE: Script = script(`${CHECK_HEAD}
redis.call('DEL', KEYS[1], KEYS[2])
redis.pcall('SPUBLISH', KEYS[1], '')
return 1`);

/** Arguments: the first and last byte of the history. */
export const READ_HISTORY: Script = script(`
local head = redis.call('GET', KEYS[1])
if not head then return {} end
return { head, redis.call('GETRANGE', KEYS[2], ARGV[1], ARGV[2]) }`);

/** The first line declares a script that may write, which Redis refuses when it is full or read-only. */
export const CAN_WRITE = "#!lua\nreturn 1";
