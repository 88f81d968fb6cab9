import { findProgram } from "./programs.ts";

export const chromiumPath =
  process.env.HANOI_TEST_CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-quic"] });
}
