"""Tests a memo, by running the code without it, or with a clearer value for "not yet known"."""

from collections import Counter
from collections.abc import Iterable, Iterator

from webapp.solution.guest.changes.memos import KEY_VARIABLE, Memo
from webapp.solution.hints.fixes import confirm
from webapp.solution.hints.hint import Hint, effect_of
from webapp.solution.hints.trials import Trials
from webapp.solution.play.steps import Step, Trace
from webapp.solution.runner import RanOut, Returned
from webapp.text import shorten

_MOST_MEMOS, _CHECKS_WITHOUT_A_MEMO = 4, 30
_STEPS_WITHOUT_A_MEMO = 30_000


def diagnose_memos(trials: Trials, failing: Trace) -> Hint | None:
    for memo in trials.bench.memos(trials.text)[:_MOST_MEMOS]:
        match trials.failure.outcome:
            case Returned() if not trials.failure.after:
                hint = _incomplete_key(trials, memo)
            case RanOut():
                hint = _mistaken_for_unknown(trials, memo, failing)
            case _:
                hint = None
        if hint:
            return hint
    return None


def _incomplete_key(trials: Trials, memo: Memo) -> Hint | None:
    text = next((one for one in memo.without if _is_right_though_slow(trials, one)), None)
    if not text:
        return None
    [without_memo] = trials.traces(text, [trials.failing_check])
    clash = _first_clash(_returns(without_memo, memo), memo)
    if not clash:
        return None
    earlier, later = clash
    calls = (
        f"both {earlier.call.name}, which returns {earlier.value}, and {later.call.name}, which "
        f"returns {later.value}"
    )
    if earlier.call.name == later.call.name:
        calls = f"two calls of {later.call.name}, which return {earlier.value} and {later.value}"
    key = f"The key {shorten(memo.key)}" if memo.key else "One entry of the cache"
    message = (
        f"Without its memo, your code is right on the small inputs. {key} on line {memo.key_line} "
        f"is shared by {calls}. A key must hold everything that the answer depends on."
    )
    return _with_fix(trials, Hint(memo.key_line, "memo-key", message), memo.with_whole_key)


def _is_right_though_slow(trials: Trials, text: str) -> bool:
    """Whether it is right on the failing input, and on each small input that it finishes."""
    cheap = [one for one in trials.checks if one.is_cheap][:_CHECKS_WITHOUT_A_MEMO]
    failing = trials.failing_check._replace(steps=_STEPS_WITHOUT_A_MEMO)
    return trials.passes(text, failing) and all(
        isinstance(outcome := trials.run(text, check), RanOut) or trials.is_right(check, outcome)
        for check in cheap
    )


def _first_clash(returns: Iterable[Step], memo: Memo) -> tuple[Step, Step] | None:
    """Find two calls that have the same key and different results."""
    first_with_key: dict[object, Step] = {}
    for step in returns:
        key = step.variables.get(KEY_VARIABLE) if memo.key else step.call.mark
        # Keys that were truncated may look the same and yet differ.
        if key is not None and "…" not in str(key):
            earlier = first_with_key.setdefault(key, step)
            if earlier.value != step.value:
                return earlier, step
    return None


def _mistaken_for_unknown(trials: Trials, memo: Memo, failing: Trace) -> Hint | None:
    """Detect a memo that mistakes a real answer for "not yet known".

    The evidence is that the failing input finishes in time once the two are told apart.
    """
    mended = [one for one in memo.with_clear_unknown if trials.passes_all(one)][:1]
    if not mended:
        return None
    answer = _most_recomputed(failing, memo)
    message = (
        f"Line {memo.line} mistakes {f'the answer {answer}' if answer else 'a real answer'} for "
        "“not yet known”, so each call with that answer is worked out again and again."
    )
    return _with_fix(trials, Hint(memo.line, "memo-unknown", message), mended)


def _most_recomputed(failing: Trace, memo: Memo) -> str | None:
    """Return the result of the call that was stored most often, if any was stored twice."""
    storing = (step for step in failing.steps if step.kind == "line" and step.writes)
    stores = Counter(step.call.mark for step in storing)
    repeated = [step for step in _returns(failing, memo) if stores[step.call.mark] > 1]
    return str(max(repeated, key=lambda one: stores[one.call.mark]).value) if repeated else None


def _returns(traced: Trace, memo: Memo) -> Iterator[Step]:
    returns = (step for step in traced.steps if step.kind in ("return", "end"))
    return (step for step in returns if step.call.function.name == memo.function)


def _with_fix(trials: Trials, hint: Hint, texts: list[str]) -> Hint:
    for text in texts:
        fix = confirm(trials, text, [])
        if fix and not fix.is_slow:
            return hint._replace(
                message=f"{hint.message} With that fixed, {effect_of(fix)}", code=text
            )
    return hint
