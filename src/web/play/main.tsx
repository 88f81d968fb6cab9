import { render } from "preact";
import { idInAddress } from "../shared/address.ts";
import { PlayPage } from "./play-page.tsx";
import { Visit } from "./visit.ts";

const CLOCK_TICK_MS = 250;

const draw = (): void => render(<PlayPage visit={visit} />, document.body);
const visit: Visit = new Visit(draw);

/** A page that Back has kept alive may show the sitting of whoever used this computer before. */
function leaveAnySitting({ persisted }: PageTransitionEvent): void {
  if (persisted && visit.examCode !== undefined && !idInAddress()) visit.open("");
}

visit.begin();
setInterval(draw, CLOCK_TICK_MS);
addEventListener("pageshow", leaveAnySitting);
addEventListener("popstate", () => visit.open(idInAddress()));
document.addEventListener("visibilitychange", () => visit.watchIfVisible());
