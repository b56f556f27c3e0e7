"""How soon pasted code gets its verdict, and how many wrong mutants are caught."""

import gzip
import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from measuring import Client, ms, peak_megabytes, wait_until_idle
from serving import served
from small_requests import small_latencies
from solutions import RIGHT, fails_in_cpython, failure_of, is_wrong
from solutions import mutants as mutants_of
from webapp.solution.samples import samples_of
from webapp.solution.tasks.catalog import OTHER_GOALS, TASKS
from webapp.solution.unsupported import UnsupportedError

ENDLESS = {
    "an endless loop": "while True: pass",
    "an endless loop that copies a growing list": "a = []\n    while True: a = a + [0]",
    "an endless recursion": "return f(m, n)",
    "a list that grows without end": "a = []\n    while True: a.append([0] * 999)",
}


def request_for(task, code):
    """With an input of the user's own, as the page sends."""
    named = {"problem": task.name}
    for problem, goals in OTHER_GOALS.items():
        named |= next(({"problem": problem, "goal": g} for g in goals if goals[g] == task.name), {})
    return named | {"code": code} | (task.probe or {"a": [4, 2, 3, 0, 3, 1, 2]})


def timed_verdict(url, body):
    start = time.perf_counter()
    status, reply = Client(url).ask("/api/run", body)
    duration = time.perf_counter() - start
    assert status == 200, reply
    return duration, json.loads(gzip.decompress(reply))["verdict"]


def verdicts():
    yield "code", "verdicts", "median", "slowest"
    mistakes = [
        (task, code) for task in TASKS.values() for code in samples_of(task.name).mistakes.values()
    ]
    groups = {
        "right solutions": [request_for(one.task, one.code) for one in RIGHT],
        "classic mistakes": [request_for(task, code) for task, code in mistakes],
    }
    for title, body in ENDLESS.items():
        groups[title] = [request_for(TASKS["unique-paths"], f"def f(m, n):\n    {body}")]
    with served() as site, ThreadPoolExecutor(2) as pool:
        wait_until_idle(site.process)
        for title, bodies in groups.items():
            times, found = zip(*(timed_verdict(site.url, body) for body in bodies), strict=True)
            counts = ", ".join(f"{count} {verdict}" for verdict, count in Counter(found).items())
            yield title, counts, ms(median(times)), ms(max(times))
        (slowest,) = groups["an endless loop that copies a growing list"]
        runs = [pool.submit(timed_verdict, site.url, slowest) for _ in range(2)]
        p95, worst = small_latencies(site.url, lambda _: not all(run.done() for run in runs))
        yield "a small maze beside two endless loops", "", f"{ms(p95)} (95%)", ms(worst)
        yield "peak memory of all the processes", "", "", f"{peak_megabytes(site.process)} MB"


def fate_of(mutant):
    try:
        failure = failure_of(mutant)
    except UnsupportedError:  # Such as one that runs its `__main__` block, which reads input.
        return "given no verdict, as unsupported"
    if not failure:
        return "missed" if is_wrong(mutant) else "not found wrong by CPython either"
    is_real = fails_in_cpython(mutant, *failure.after, failure.given)
    return "caught, on an input that fails in CPython" if is_real else "falsely accused"


def mutants():
    yield "one-token mutants of the right solutions", "count"
    counts = Counter(fate_of(mutant) for solution in RIGHT for mutant in mutants_of(solution))
    yield from ({"missed": 0, "falsely accused": 0} | counts).items()
