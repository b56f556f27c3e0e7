/**
 * The view of your code. A verdict is kept with the request that it answers, and is out of date
 * whenever the page would now send another. Only Run, or a choice of what to run, sends one.
 */

import { embedded, find, onClick } from "../page/dom.js";
import { isEmbedded } from "../page/shell.js";
import { areEqual, difference, only, without } from "../plain/params.js";
import { Refusal } from "../plain/refusal.js";
import { postJson } from "../state/api.js";
import { onFunctionChosen, showFault } from "./call.js";
import { CodeCard } from "./card.js";
import { CODE_FIELDS, tabIn } from "./editors.js";
import { HintBox } from "./hint.js";
import { definedIn } from "./kinds.js";
import { languageOf } from "./languages.js";
import { Samples } from "./samples.js";
import { Sandbox } from "./sandbox.js";
import { hasSteps, readyToPlay, recordOf, runScene, stillScene, strideOf } from "./scene.js";
import { Tables } from "./tables.js";
import { firstPlay, showNotice, showRefusal, showStale, showVerdict } from "./verdict.js";
import { addAnyProblemLink } from "./verdict-links.js";

/** @typedef {import("../plain/params.js").Params} Params */
/** @typedef {import("../records/run.js").RunResult} RunResult */
/** @typedef {import("../player/player.js").Scene} Scene */
/** @typedef {[headline: string, detail: string]} Notice */
/**
 * @typedef {object} AnyProblem What a page for pasted problems adds. It takes pastes itself.
 * @property {string} example The code that it opens on.
 * @property {(input: Params) => Notice | null} invitation
 * @property {() => void} onRun
 */
/**
 * @callback Presenter Lets a page with a board of its own show that in place of the view's scene.
 * @param {Scene} scene
 * @param {RunResult | null} result
 * @param {(sentence: string) => Scene} still Makes a scene without steps.
 * @returns {Scene}
 */

/** @type {Notice} */
const INVITATION = [
  "Paste your solution, and press Run",
  "Wayout tries it on hundreds of inputs, and lets you step through the smallest one that it " +
    "fails on. If you have nothing to paste, run one of the classic mistakes.",
];
/** @type {Notice} */
const TURNED_OFF = [
  "Running code is off on this server",
  "To turn it on, start Wayout with --run-code, or with WAYOUT_RUN_CODE=1.",
];
/** @type {Notice} */
const EMBEDDED = [
  "An embedded page cannot run code",
  "Open it in Wayout to read the code, and to run it.",
];
/** @type {Notice} */
const OTHER_LANGUAGE = [
  "Judge this code on your own machine",
  "The command under the editor finds its smallest failing input, and gives a link that opens it here.",
];
const RUNNING = "Wayout is running your code.";

/** @template {{params: Params}} Result */
export class CodeView {
  /** @type {import("../records/run.js").CodeSetting} */
  #setting = embedded("#code-setting");
  #tables = new Tables(find("#run-tables"));
  #sandbox = new Sandbox(() => this.#showSandbox());
  #hint = new HintBox(
    (code) => this.card.runInstead(code),
    () => this.#showHintedLine(),
  );
  /** The run that is being waited for. @type {AbortController | null} */
  #request = null;
  /** @type {{asked: Params, reply: RunResult | Refusal} | null} */
  #shown = null;
  /**
   * The step that the link named. It is kept until the user runs the link's code.
   * @type {{asked: Params, step: number} | null}
   */
  #linked = null;
  /** The lines that the stage points at, in the code that was run. @type {import("./editors.js").FieldMarks} */
  #marks = {};
  /** The result of `#choice` that the stage is showing. */
  #played = { name: "", side: "", stride: "" };
  #lesson;
  #samples;
  #anyProblem;
  #present;

  /**
   * @param {import("../state/lesson.js").Lesson<Result>} lesson
   * @param {string} problem For an input that names none.
   * @param {AnyProblem} [anyProblem]
   * @param {Presenter} [present]
   */
  constructor(lesson, problem, anyProblem, present) {
    this.#lesson = lesson;
    this.#present = present;
    this.#anyProblem = anyProblem;
    this.#samples = new Samples(this.#setting.samples, problem, anyProblem?.example);
    this.card = new CodeCard(lesson, this.#samples, () => this.#run());
    onClick("#run-code, #run-here, #run-again", () => this.#run());
    onClick("#plays button", (button) => {
      const [play, result] = [button.getAttribute("value"), this.#result];
      lesson.edit({ play: result && play === firstPlay(result) ? null : play });
    });
    onClick("#tabs button, #sides button", (button) => this.#turnTo(button.getAttribute("value")));
    onClick("#strides button", (button) => lesson.edit({ by: button.getAttribute("value") }));
    onFunctionChosen((name) => {
      lesson.edit({ function: name });
      this.#run();
    });
  }

  /** For the page's `completeEdit`. @param {Params} input @param {Params} before */
  completeEdit(input, before) {
    const carried = this.card.carryCode(input, before);
    return this.#isSameTask(input, before) ? carried : without(carried, ["function", "play", "by"]);
  }

  /** For the page's `showResult`. @param {Params} asked */
  scene(asked) {
    if (Number(asked.step) > 0) this.#linked = { asked: this.#wanted(), step: Number(asked.step) };
    if (this.#shown && !this.#isSameTask(this.#shown.asked, this.#wanted())) this.#shown = null;
    return this.#presented();
  }

  /** For the page's `showState`. */
  showState() {
    const { result, input, view } = this.#lesson;
    // If a link's input is refused, there is no result to set the view. Open the code view anyway,
    // so that the link's code does not seem lost.
    if (!result) document.body.dataset.view = input.view === "code" ? "code" : view;
    this.#showHint();
    if (document.body.dataset.view !== "code" || isEmbedded) return;
    this.card.show();
    if (!this.#shown) this.#showInvitation();
    else if (!areEqual(this.#played, this.#choice())) this.#lesson.player.load(this.#presented());
    showStale(this.#changesSinceRun());
    this.#showFault();
    this.#mark(this.#marks);
    this.#sandbox.watch(() => this.#awaitsSandbox());
  }

  /** Null unless the code has been run. */
  get #result() {
    const reply = this.#shown?.reply;
    return reply && !(reply instanceof Refusal) ? reply : null;
  }

  /**
   * Which play to show, and whether to show the user's run or the reference's. That follows the
   * open tab.
   */
  #choice() {
    const [result, { input }] = [this.#result, this.#lesson];
    if (!result) return { name: "", side: "", stride: "" };
    const name = Object.hasOwn(result.plays, input.play) ? input.play : firstPlay(result);
    const play = result.plays[name];
    const side = tabIn(input) === "reference" && hasSteps(play?.reference) ? "reference" : "code";
    return { name, side, stride: play ? strideOf(recordOf(play, side), input.by) : "" };
  }

  /** @param {string | null} field */
  #turnTo(field) {
    this.#lesson.edit({ tab: field === "code" ? null : field });
  }

  /** A refusal also stands under the editor that is at fault, until the text there is changed. */
  #showFault() {
    const [reply, tab] = [this.#shown?.reply, tabIn(this.#lesson.input)];
    const isHere = reply instanceof Refusal && reply.field === tab;
    showFault(isHere && !(tab in this.#changesSinceRun()) ? reply.message : "");
  }

  #showHint() {
    const isUnchanged = !Object.keys(this.#changesSinceRun()).length;
    this.#hint.follow({
      asked: this.#shown?.asked ?? null,
      hasFailed: Boolean(this.#result?.failing),
      isCurrent: isUnchanged && this.#lesson.view === "code",
      showsFailure: this.#played.name === "failing",
      traps: this.#result?.plays[this.#played.name]?.record.traps ?? [],
    });
  }

  #showHintedLine() {
    this.#turnTo("code");
    this.#mark(this.#marks);
  }

  #awaitsSandbox() {
    if (!this.#setting.is_on || this.#lesson.view !== "code") return false;
    const state = this.#sandbox.progress?.state;
    // A run makes the server try again after a failure.
    return state === "failed" ? this.#request !== null : state !== "ready";
  }

  #showSandbox() {
    if (this.#lesson.view !== "code") return;
    if (!this.#shown) this.#showInvitation();
    this.#lesson.player.redraw();
  }

  /** The request that Run would send now. */
  #wanted() {
    return only(this.#samples.completed(this.#lesson.link), this.#setting.fields);
  }

  #changesSinceRun() {
    return this.#shown ? difference(this.#shown.asked, this.#wanted()) : {};
  }

  /** @param {Params} one @param {Params} other */
  #isSameTask(one, other) {
    const isSameStatement = (one.statement ?? "") === (other.statement ?? "");
    return isSameStatement && this.#samples.of(one).task === this.#samples.of(other).task;
  }

  async #run() {
    if (isEmbedded) return;
    this.#anyProblem?.onRun();
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    find("#run").ariaBusy = "true";
    // An input that was typed a moment ago is first put into the server's spelling.
    this.#lesson.edit({});
    await this.#lesson.answered;
    const asked = this.#wanted();
    const reply = await postJson("api/run", asked, signal)
      .then(readyToPlay)
      .catch((error) => {
        if (error instanceof Refusal || signal.aborted) return error;
        throw error;
      });
    if (signal.aborted) return;
    this.#request = null;
    find("#run").ariaBusy = "false";
    if (this.#isSameTask(asked, this.#wanted())) this.#take(asked, reply);
    else this.#lesson.player.redraw();
  }

  /** @param {Params} asked @param {RunResult | Refusal} reply */
  #take(asked, reply) {
    const linked = this.#linked && areEqual(this.#linked.asked, asked) ? this.#linked : null;
    // After the code has changed, show its failing input even if "My input" was chosen.
    if (this.#shown && this.#shown.asked.code !== asked.code) this.#lesson.edit({ play: null });
    const atFault = reply instanceof Refusal && CODE_FIELDS.find((field) => field === reply.field);
    if (atFault || !linked) this.#turnTo(atFault || "code");
    // The server ignores a chosen function that does not fit the code, so the link drops it too.
    const isIgnored =
      !(reply instanceof Refusal) &&
      "function" in asked &&
      reply.functions?.includes(asked.function) === false;
    if (isIgnored && this.#lesson.input.function === asked.function)
      this.#lesson.edit({ function: null });
    this.#shown = { asked: isIgnored ? without(asked, ["function"]) : asked, reply };
    this.#linked = null;
    this.#open(linked?.step);
  }

  #presented() {
    const scene = this.#scene();
    return this.#present?.(scene, this.#result, (text) => this.#stillScene(text)) ?? scene;
  }

  /** Opens the run at the given step, or else where it first goes wrong. @param {number} [step] */
  #open(step) {
    if (this.#lesson.view !== "code") return;
    this.#lesson.player.load(this.#presented(), step);
    this.showState();
    find("#verdict").scrollIntoView({ block: "nearest" });
  }

  /** The hint comes last, because it may draw among the tables that a new scene replaces. */
  #scene() {
    const scene = this.#sceneOfReply();
    this.#showHint();
    return scene;
  }

  #sceneOfReply() {
    this.#mark({});
    this.#played = this.#choice();
    find("#run").classList.toggle("has-result", this.#result !== null);
    if (!this.#shown) {
      this.#showInvitation();
      return this.#stillScene("Nothing is run until you press Run.");
    }
    const { asked, reply } = this.#shown;
    if (reply instanceof Refusal) {
      showRefusal(reply);
      const fitsNoCall = reply.field === "code" && !reply.line && definedIn(asked.code).length;
      if (fitsNoCall && !this.#anyProblem) addAnyProblemLink(asked.code);
      this.#mark({ field: reply.field ?? "", fault: reply.line });
      return this.#stillScene("Your code was not run, so there are no steps to play.");
    }
    const { name, side } = this.#played;
    showVerdict(reply, name, side, (step) => {
      this.#turnTo("code");
      this.#lesson.edit({ by: null });
      this.#lesson.player.seek(step);
    });
    const play = reply.plays[name];
    const markLines = (/** @type {import("./editor.js").LineMarks} */ lines) =>
      this.#mark({ ...lines, field: side });
    if (side === "reference" || hasSteps(play?.record))
      return runScene(this.#tables, play, this.#played, asked[side], markLines);
    this.#mark({ fault: play ? play.outcome.line : reply.line });
    if (!play && reply.verdict === "agrees" && this.#anyProblem)
      return this.#stillScene("To watch your code at work, fill in Your input and run it again.");
    return this.#stillScene("Wayout has no steps to play for this run.", play?.record);
  }

  /**
   * While the sandbox is being prepared, its progress takes the sentence's place, so nothing moves.
   * @param {string} sentence
   * @param {import("../records/run_play.js").RunRecord | null} [record]
   */
  #stillScene(sentence, record = null) {
    const draw = () => {
      const isRunning = this.#request !== null;
      return this.#sandbox.describePreparation(isRunning) ?? [isRunning ? RUNNING : sentence];
    };
    return stillScene(this.#tables, record, draw);
  }

  #showInvitation() {
    const { progress } = this.#sandbox;
    if (isEmbedded) showNotice("none", ...EMBEDDED);
    else if (languageOf(this.#lesson.input.code ?? "")) showNotice("none", ...OTHER_LANGUAGE);
    else if (!this.#setting.is_on) showNotice("none", ...TURNED_OFF);
    else if (progress?.state === "failed")
      showNotice("none", "The sandbox is not available", progress.message);
    else showNotice("none", ...(this.#anyProblem?.invitation(this.#lesson.input) ?? INVITATION));
  }

  /** Once the code has been edited, its lines are no longer those that ran. @param {import("./editors.js").FieldMarks} marks */
  #mark(marks) {
    this.#marks = marks;
    const field = marks.field ?? "code";
    // The line where a wrong value first appears may not be the cause, so the hint's mark replaces
    // the fault's mark.
    const hinted =
      field === "code" && this.#hint.line ? { fault: null, hinted: this.#hint.line } : {};
    this.card.mark(field in this.#changesSinceRun() ? {} : { ...marks, ...hinted });
  }
}
