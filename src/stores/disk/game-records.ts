import type { Game } from "../../games/game.ts";
import { decodeHead, encodeHead } from "../head.ts";
import type { HeldGame } from "../memory/contents.ts";
import { checksumOf, PAGE_BYTES, PagedHistory, pagesIn } from "../memory/paged-history.ts";
import { kindOf } from "./keys.ts";
import type { StoredRecord } from "./records.ts";

// A game's value is "CHECKSUM TAIL HEAD": the checksum of its pages, the tail of its history in base64, and its head.
// A page's value is its bytes in base64.

/** It stands for the checksum of a game from format 1, which had none. */
const NO_CHECKSUM = "-";

/** Gives the value of one of a game's pages, or undefined if that page is missing or damaged. */
type ReadPage = (page: number) => string | undefined;

export function encodeGame(game: Game, { checksum, tail }: Pick<PagedHistory, "checksum" | "tail">): string {
  return `${checksum} ${btoa(tail)} ${encodeHead(game)}`;
}

/** Returns undefined if the game's pages are missing or do not match it. */
export function decodeGame(value: string, readPage: ReadPage): HeldGame | undefined {
  const [checksum = "", tail = ""] = value.split(" ", 2);
  const head = value.slice(`${checksum} ${tail} `.length);
  const game = decodeHead(head);
  const pages = joinPages(pagesIn(game.progress.moveCount), readPage);
  if (!pages) return undefined;

  const actualChecksum = checksumOf(pages);
  if (checksum !== NO_CHECKSUM && Number(checksum) !== actualChecksum) return undefined;
  const history = new PagedHistory();
  history.apply({
    keptPages: 0,
    newPages: pages,
    tail: Buffer.from(tail, "base64").toString("latin1"),
    checksum: actualChecksum,
  });
  return { game, history, isChanging: false };
}

function joinPages(pageCount: number, readPage: ReadPage): Buffer | undefined {
  const pages = Buffer.allocUnsafe(pageCount * PAGE_BYTES);
  for (let page = 0; page < pageCount; page++) {
    const writtenBytes = pages.write(readPage(page) ?? "", page * PAGE_BYTES, "base64");
    if (writtenBytes !== PAGE_BYTES) return undefined;
  }
  return pages;
}

/** In format 1, a game's value is its head, a newline and its tail. */
const GAME_IN_FORMAT_1 = /^(.*?)\n(.*)$/s;

/** Format 1 had no records, and held a page as plain bytes. This gives one of its values as today's record. */
export function recordFromFormat1(key: string, bytes: Buffer): StoredRecord {
  if (kindOf(key) !== "game") return { order: 0, key, value: bytes.toString("base64") };
  const [, head, tail = ""] = GAME_IN_FORMAT_1.exec(bytes.toString()) ?? [];
  return { order: 0, key, value: `${NO_CHECKSUM} ${btoa(tail)} ${head}` };
}
