import type { Exam } from "../../client/api.ts";
import { storageNamed } from "./storage.ts";

// The exams whose results were opened in this browser. An exam's id is the only way to its results.

export interface KeptExam extends Pick<Exam, "id" | "title" | "createdAt" | "expiresAt"> {
  /** An exam that was last opened with release 4.0.0 has none. */
  readonly code?: string;
  /** The server did not know the exam. It is not forgotten for that, since the server may have had the wrong store. */
  readonly isMissing?: boolean;
}

const storage = storageNamed("localStorage");
/** Servers under different paths of one host share a storage. */
const KEY = `exams at ${new URL("teach", location.href).pathname}`;

/** They come newest first. */
export function keptExams(): KeptExam[] {
  const exams: KeptExam[] = JSON.parse(storage.getItem(KEY) ?? "[]");
  const unexpired = exams.filter(({ expiresAt }) => Date.parse(expiresAt) > Date.now());
  return unexpired.sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt));
}

export function keepExam({ id, code, title, createdAt, expiresAt }: Exam): void {
  save([{ id, code, title, createdAt, expiresAt }, ...allBut(id)]);
}

export function markAsMissing(id: string): void {
  save(keptExams().map((exam) => (exam.id === id ? { ...exam, isMissing: true } : exam)));
}

export function forgetExam(id: string): void {
  save(allBut(id));
}

function allBut(id: string): KeptExam[] {
  return keptExams().filter((exam) => exam.id !== id);
}

function save(exams: readonly KeptExam[]): void {
  storage.setItem(KEY, JSON.stringify(exams));
}
