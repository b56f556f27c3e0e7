/**
 * The view of your code. A verdict is kept with the request that it answers, and is out of date
 * whenever the page would now send another. Only Run, or the choice of a mistake, sends one.
 */

import { embedded, find, findAs, onClick } from "../page/dom.js";
import { isEmbedded } from "../page/shell.js";
import { areEqual, difference, only } from "../plain/params.js";
import { Refusal } from "../plain/refusal.js";
import { postJson } from "../state/api.js";
import { Editor } from "./editor.js";
import { Samples } from "./samples.js";
import { runScene, stillScene } from "./scene.js";
import { Tables } from "./tables.js";
import { showNotice, showStale, showVerdict } from "./verdict.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../records/run.js").RunResult} RunResult */

const INVITATION = [
  "Paste your solution, and press Run",
  "It is tried on hundreds of inputs. You get the smallest that it fails on, and can step through " +
    "that run. With nothing to paste, run one of the classic mistakes.",
];
const TURNED_OFF = [
  "Running code is off on this server",
  "To turn it on, start it with --run-code, or with WAYOUT_RUN_CODE=1.",
];
const EMBEDDED = ["An embed runs no code", "Open it in Wayout to read the code, and to run it."];

/** @template {{params: Params}} Result */
export class CodeView {
  /** @type {import("../records/run.js").CodeSetting} */
  #setting = embedded("#code-setting");
  #editor = new Editor(findAs("#solution", HTMLTextAreaElement), () => this.#run());
  #chooser = findAs("#samples", HTMLSelectElement);
  #tables = new Tables(find("#run-tables"));
  #request = new AbortController();
  /** @type {{asked: Params, reply: RunResult | Refusal, play: string} | null} */
  #shown = null;
  /** A link's step waits here for the run that it is a step of. @type {{asked: Params, step: number} | null} */
  #linked = null;
  #lesson;
  #samples;

  /** @param {import("../state/lesson.js").Lesson<Result>} lesson @param {string} problem For an input that names none. */
  constructor(lesson, problem) {
    this.#lesson = lesson;
    this.#samples = new Samples(this.#setting.samples, problem);
    onClick("#run-code, #run-here", () => this.#run());
    onClick("#show-input", (toggle) => {
      toggle.ariaExpanded = String(find("#inputs").classList.toggle("unfolded"));
    });
    onClick("#plays button", (tab) => {
      if (this.#shown) this.#shown.play = tab.getAttribute("value") ?? "";
      this.#open();
    });
    this.#chooser.addEventListener("change", () => this.#takeSample());
  }

  /** For the page's `completeEdit`. @param {Params} input @param {Params} before */
  completeEdit(input, before) {
    return this.#samples.carryCode(input, before);
  }

  /** For the page's `showResult`. @param {Params} asked */
  scene(asked) {
    if (Number(asked.step) > 0) this.#linked = { asked: this.#wanted(), step: Number(asked.step) };
    const { task } = this.#samples.of(this.#wanted());
    if (this.#shown && this.#samples.of(this.#shown.asked).task !== task) this.#shown = null;
    return this.#scene();
  }

  /** For the page's `showState`. */
  showState() {
    const { task, starter, mistakes } = this.#samples.of(this.#lesson.input);
    if (this.#chooser.dataset.task !== task) {
      const options = [
        ["Start from a classic mistake", ""],
        ...mistakes,
        ["An empty function", starter],
      ];
      this.#chooser.replaceChildren(...options.map(([title, code]) => new Option(title, code)));
      this.#chooser.dataset.task = task;
      this.#editor.box.dataset.default = mistakes[0][1];
    }
    this.#chooser.value = this.#lesson.input.code ?? "";
    if (this.#chooser.selectedIndex < 0) this.#chooser.selectedIndex = 0;
    const changes = this.#changesSinceRun();
    if ("code" in changes) showStale("Out of date: the code has changed. Run it again.");
    else
      showStale(
        Object.keys(changes).length ? "Out of date: the input has changed. Run it again." : "",
      );
    if (!this.#shown || "code" in changes) this.#editor.mark(null);
    // The page writes the form, and so the editor, after this.
    queueMicrotask(() => this.#editor.refresh());
  }

  /** The request that Run would send now. */
  #wanted() {
    return only(this.#samples.completed(this.#lesson.link), this.#setting.fields);
  }

  #changesSinceRun() {
    return this.#shown ? difference(this.#shown.asked, this.#wanted()) : {};
  }

  #takeSample() {
    const code = this.#chooser.value;
    if (!code) return;
    this.#editor.replaceAll(code);
    this.#lesson.edit({ code });
    if (code !== this.#samples.of(this.#lesson.input).starter) this.#run();
  }

  async #run() {
    if (isEmbedded) return;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    // An input that was typed a moment ago is first put into the server's spelling.
    this.#lesson.edit({});
    await this.#lesson.answered;
    const asked = this.#wanted();
    const reply = await postJson("api/run", asked, signal).catch((error) => {
      if (error instanceof Refusal || signal.aborted) return error;
      throw error;
    });
    const isForThisTask = this.#samples.of(asked).task === this.#samples.of(this.#wanted()).task;
    if (signal.aborted || !isForThisTask) return;
    this.#shown = { asked, reply, play: reply.plays?.failing ? "failing" : "own" };
    this.#open(this.#linked && areEqual(this.#linked.asked, asked) ? this.#linked.step : undefined);
    this.#linked = null;
  }

  /** Where the run first goes wrong, unless a step is given. @param {number} [step] */
  #open(step) {
    if (this.#lesson.view !== "code") return;
    this.#lesson.player.load(this.#scene(), step);
    this.showState();
    find("#verdict").scrollIntoView({ block: "nearest" });
  }

  #scene() {
    if (!this.#shown) {
      const offered = this.#setting.is_on ? INVITATION : TURNED_OFF;
      const [headline, detail] = isEmbedded ? EMBEDDED : offered;
      showNotice("none", headline, detail);
      return stillScene(this.#tables, "Nothing is run until you press Run.");
    }
    const { asked, reply, play } = this.#shown;
    if (reply instanceof Refusal) showNotice("refused", `Not run: ${reply.message}`);
    else {
      showVerdict(reply, play, (step) => this.#lesson.player.seek(step));
      const record = reply.plays[play]?.record;
      if (record?.steps.length)
        return runScene(this.#tables, record, asked.code, (line) => this.#light(line));
    }
    this.#light(
      reply instanceof Refusal ? reply.line : (reply.line ?? reply.failing?.line ?? null),
    );
    return stillScene(this.#tables, "There are no steps to play.");
  }

  /** Once the code has been edited, its lines are no longer those that ran. @param {number | null} line */
  #light(line) {
    this.#editor.mark("code" in this.#changesSinceRun() ? null : line);
  }
}
