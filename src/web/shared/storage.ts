import { type Items, itemsInMemory } from "../../client/help-notes.ts";

/** In a browser that forbids storage, the items last only until the page is left. */
export function storageNamed(name: "localStorage" | "sessionStorage"): Items {
  try {
    return window[name];
  } catch {
    return itemsInMemory();
  }
}
