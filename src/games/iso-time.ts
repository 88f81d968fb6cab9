const DAY = 86_400_000;
const MAX_DATES = 64;

const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, "0"));
const dates = new Map<number, string>();

/** The same as `toISOString`, which takes longer than all the rest of a move. Only the date comes from there. */
export function isoTime(time: number): string {
  const day = Math.floor(time / DAY);
  let date = dates.get(day);
  if (date === undefined) {
    if (dates.size === MAX_DATES) dates.clear();
    date = new Date(time).toISOString().slice(0, 11);
    dates.set(day, date);
  }
  const sinceMidnight = time - day * DAY;
  const seconds = Math.floor(sinceMidnight / 1000);
  const clock = `${TWO_DIGITS[Math.floor(seconds / 3600)]}:${TWO_DIGITS[Math.floor(seconds / 60) % 60]}:${TWO_DIGITS[seconds % 60]}`;
  return `${date}${clock}.${String(sinceMidnight % 1000).padStart(3, "0")}Z`;
}
