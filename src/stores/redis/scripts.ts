import { type CommandParser, defineScript, type RedisArgument } from "redis";

/** The braces put both keys in one cluster slot. The head's key is also the name of the game's channel. */
export function keysOf(id: string): { head: string; history: string } {
  return { head: `hanoi:{${id}}:head`, history: `hanoi:{${id}}:moves` };
}

/**
 * `sittings` lists the ids of an exam's games. `laterSittings` counts those that are not the first of their attempt, so
 * the difference between the two is the number of attempts.
 */
export function keysOfExam(code: string): { exam: string; sittings: string; laterSittings: string } {
  return {
    exam: `hanoi:{${code}}:exam`,
    sittings: `hanoi:{${code}}:sittings`,
    laterSittings: `hanoi:{${code}}:later`,
  };
}

/** A script on a game is called with the game's id and its own arguments, and gets the game's two keys. */
const ON_GAME = {
  NUMBER_OF_KEYS: 2,
  parseCommand(parser: CommandParser, id: string, ...values: RedisArgument[]): void {
    const { head, history } = keysOf(id);
    parser.pushKeys([head, history]);
    parser.push(...values);
  },
  transformReply: undefined as unknown as () => unknown,
};

/** A script that writes answers with one of these, or else with the head that it found in the place of the old one. */
export const WRITTEN = 1;
export const HISTORY_LOST = 0;

// A script does not roll back, so all its checks come before its first write. For the same reason it publishes with
// `pcall`, which ignores errors: if an ACL forbids publishing, the change has still been made.

const CHECK_HEAD = `
local headKey, historyKey, oldHead = KEYS[1], KEYS[2], ARGV[1]
local head = redis.call('GET', headKey)
if head ~= oldHead then return head or '' end`;

const DELETE = `
redis.call('DEL', KEYS[1], KEYS[2])
redis.pcall('SPUBLISH', KEYS[1], '')
return ${WRITTEN}`;

type GameScript = ReturnType<typeof defineScript<typeof ON_GAME & { SCRIPT: string }>>;

export const SCRIPTS: Record<"commitGame" | "deleteGame" | "dropGame" | "readHistory" | "enrol", GameScript> = {
  /** It checks the history's length first, because SETRANGE would pad a lost history with zeros. */
  commitGame: defineScript({
    ...ON_GAME,
    SCRIPT: `${CHECK_HEAD}
local newHead, expiresAt, offset, entries = ARGV[2], ARGV[3], ARGV[4], ARGV[5]
if redis.call('STRLEN', historyKey) < tonumber(offset) then return ${HISTORY_LOST} end
if entries ~= '' then redis.call('SETRANGE', historyKey, offset, entries)
elseif offset == '0' then redis.call('DEL', historyKey) end
redis.call('SET', headKey, newHead, 'PXAT', expiresAt)
redis.call('PEXPIREAT', historyKey, expiresAt)
redis.pcall('SPUBLISH', headKey, newHead)
return ${WRITTEN}`,
  }),

  /** Deletes a game if its head is still the old one. */
  deleteGame: defineScript({
    ...ON_GAME,
    SCRIPT: CHECK_HEAD + DELETE,
  }),

  /** Deletes a game, whatever its head is. */
  dropGame: defineScript({ ...ON_GAME, SCRIPT: DELETE }),

  /** Gives the head, a piece of the history and the history's first entry, all from the same moment. */
  readHistory: defineScript({
    ...ON_GAME,
    SCRIPT: `
local headKey, historyKey = KEYS[1], KEYS[2]
local firstByte, lastByte, lastByteOfFirstEntry = ARGV[1], ARGV[2], ARGV[3]
local head = redis.call('GET', headKey)
if not head then return {} end
local entries = redis.call('GETRANGE', historyKey, firstByte, lastByte)
local firstEntry = redis.call('GETRANGE', historyKey, 0, lastByteOfFirstEntry)
return { head, entries, firstEntry }`,
  }),

  /**
   * Adds a game to an exam's list. It searches the exam's JSON as text, because Redis's JSON parser refuses a title with
   * half an emoji. No title can fake the text that it looks for, since a title's quotes are escaped.
   */
  enrol: defineScript({
    ...ON_GAME,
    NUMBER_OF_KEYS: 3,
    parseCommand(parser: CommandParser, code: string, ...values: RedisArgument[]): void {
      const { exam, sittings, laterSittings } = keysOfExam(code);
      parser.pushKeys([exam, sittings, laterSittings]);
      parser.push(...values);
    },
    SCRIPT: `
local examKey, sittingsKey, laterSittingsKey = KEYS[1], KEYS[2], KEYS[3]
local id, puzzleNumber, maxAttempts, expiresAt = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local exam = redis.call('GET', examKey)
if not exam then return 'missing' end
if redis.call('LPOS', sittingsKey, id, 'RANK', -1) then return 'enrolled-before' end
if not string.find(exam, '"open":true', 1, true) then return 'closed' end
local startsAttempt = puzzleNumber == '1'
local laterSittings = tonumber(redis.call('GET', laterSittingsKey) or 0)
local attempts = redis.call('LLEN', sittingsKey) - laterSittings
if startsAttempt and attempts >= tonumber(maxAttempts) then return 'full' end
redis.call('RPUSH', sittingsKey, id)
redis.call('PEXPIREAT', sittingsKey, expiresAt)
if not startsAttempt then redis.call('SET', laterSittingsKey, laterSittings + 1, 'PXAT', expiresAt) end
return 'enrolled'`,
  }),
};

/** The first line declares a script that may write, which Redis refuses when it is full or read-only. */
export const CAN_WRITE = "#!lua\nreturn 1";
