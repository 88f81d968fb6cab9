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
  const [refusal, setRefusal] = useState<unknown>();

  function edit(edited: Draft[]): void {
    setDrafts(edited);
    setRefusal(undefined);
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
      setRefusal(error);
      focusField(form.current, fieldAtFault(error));
    }
  }

  // The form may be longer than the window, so a refusal stands by the puzzle that it is about.
  const puzzleAtFault = drafts.findIndex((_, index) => fieldAtFault(refusal)?.startsWith(`puzzles.${index}.`));
  const trouble = refusal !== undefined && (
    <p id="trouble" class="wide" role="alert" data-tone="bad">
      {inPlainWords(refusal)}
    </p>
  );

  // Without `autocomplete="off"`, Back may put text into the fields that the page's state does not have.
  return (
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
          >
            {index === puzzleAtFault && trouble}
          </PuzzleFields>
        ))}
      </div>
      <p id="warning" class="wide" role="status" data-tone="bad">
        {warnOfLimits(drafts.map(puzzleIn))}
      </p>
      {puzzleAtFault < 0 && trouble}
      <button type="submit" class="primary">
        Set the exam
      </button>
      {drafts.length < MAX_EXAM_PUZZLES && (
        <button type="button" ref={addButton} onClick={() => edit([...drafts, newDraft()])}>
          Add a puzzle
        </button>
      )}
    </form>
  );
}
