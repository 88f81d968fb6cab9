import type { Socket } from "node:net";

/** Any transfer may take this long. After that it must have averaged `MIN_BYTES_PER_MS`, if others wait for its place. */
const GRACE_MS = 5000;
const MIN_BYTES_PER_MS = 1000;

/** A large request or reply on its way over a connection. */
export class BulkTransfer {
  /** Once the bytes have all passed, any further wait is the server's own, so the transfer never counts as slow. */
  isDone = false;
  readonly #socket: Socket;
  #startedAt = Date.now();
  readonly #bytesBefore: number;

  constructor(socket: Socket) {
    this.#socket = socket;
    this.#bytesBefore = socket.bytesRead + socket.bytesWritten;
  }

  get bytes(): number {
    return this.#socket.bytesRead + this.#socket.bytesWritten - this.#bytesBefore;
  }

  get isSlow(): boolean {
    const allowedMs = Math.max(GRACE_MS, this.bytes / MIN_BYTES_PER_MS);
    return !this.isDone && Date.now() - this.#startedAt > allowedMs;
  }

  restartClock(): void {
    this.#startedAt = Date.now();
  }

  drop(): void {
    this.isDone = true;
    this.#socket.destroy();
  }
}
