import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_EXAM_PUZZLES } from "../../puzzle/limits.ts";
import { api } from "../shared/address.ts";
import { focusField } from "../shared/controls.tsx";
import { fieldAtFault, inPlainWords } from "../shared/plain-words.ts";
import { type Draft, newDraft, PuzzleFields, puzzleIn } from "./puzzle-fields.tsx";
import { warnOfLimits } from "./puzzle-words.ts";

export function ExamForm(): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const isSending = useRef(false);
  const [title, setTitle] = useState("");
  const [drafts, setDrafts] = useState(() => [newDraft()]);
  const [trouble, setTrouble] = useState("");

  function edit(edited: Draft[]): void {
    setDrafts(edited);
    setTrouble("");
  }

  function remove(draft: Draft): void {
    edit(drafts.filter((each) => each !== draft));
    addButton.current?.focus();
  }

  async function setExam(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    try {
      const { id } = await api.setExam(title, drafts.map(puzzleIn));
      location.assign(`#${id}`);
    } catch (error) {
      isSending.current = false;
      setTrouble(inPlainWords(error));
      focusField(form.current, fieldAtFault(error));
    }
  }

  // Without `autocomplete="off"`, Back may put text into the fields that the page's state does not have.
  return (
    <>
      <form id="form" ref={form} autocomplete="off" onSubmit={setExam}>
        <p class="wide">Set it once, hand out one link, and see every result here.</p>
        <label class="wide">
          Title{" "}
          <input name="title" maxLength={200} value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
        </label>
        <div id="puzzle-fields" class="wide">
          {drafts.map((draft, index) => (
            <PuzzleFields
              key={draft.key}
              draft={draft}
              index={index}
              onEdit={(edited) => edit(drafts.with(index, edited))}
              onRemove={drafts.length > 1 ? () => remove(draft) : undefined}
            />
          ))}
        </div>
        <button type="submit" class="primary">
          Set the exam
        </button>
        {drafts.length < MAX_EXAM_PUZZLES && (
          <button type="button" ref={addButton} onClick={() => edit([...drafts, newDraft()])}>
            Add a puzzle
          </button>
        )}
      </form>
      <p id="warning" role="status" data-tone="bad">
        {warnOfLimits(drafts.map(puzzleIn))}
      </p>
      <p id="trouble" role="status" data-tone="bad">
        {trouble}
      </p>
    </>
  );
}
