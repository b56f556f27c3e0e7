"""Groups the symptoms of many runs into one finding for each bug."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from webapp.check.causes import Cause
from webapp.check.sketch import sketch
from webapp.program.rules import RULES
from webapp.program.symptoms import WARNING, Symptom

_PLACE_COLUMNS, _PLACE_LINES = 60, 16


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    count: int = 1
    """The runs that showed it."""
    example: Symptom | None = None
    """The smallest of them."""
    cause_kinds: frozenset[str] = frozenset()
    keys: tuple[str, ...] = ()
    """The keys that cause it, in order, by names such as `2`, `Enter` and `Ctrl-D`."""
    remarks: tuple[str, ...] = ()
    """Sentences that put it in context, such as whether it also shows at an ordinary size."""

    @property
    def rule(self) -> str:
        return RULES[self.kind]

    @property
    def config(self) -> str | None:
        return self.example.outcome.trial.config if self.example else None

    @property
    def causes(self) -> list[Cause]:
        found = self.example.causes if self.example else []
        return [cause for cause in found if cause.kind in self.cause_kinds]

    @property
    def detail(self) -> str | None:
        """The checker's explanation, in the file's terms."""
        return self.example.fault.detail if self.example and self.example.fault else None

    @property
    def output(self) -> list[str]:
        return self.example.quoted if self.example else []

    @property
    def maze(self) -> str | None:
        return self.example.outcome.maze if self.example and self.example.report else None

    @property
    def drawing(self) -> list[str]:
        """The place of the fault, in text."""
        example = self.example
        if not (example and example.report and example.fault):
            return []
        centre = next(iter(example.fault.cells), None)
        return sketch(example.report, centre, _PLACE_COLUMNS, _PLACE_LINES)

    def is_shown_by(self, symptom: Symptom) -> bool:
        if self.cause_kinds:
            return _shows(symptom, self.cause_kinds)
        return bool(self.example and _sort(self.example) == _sort(symptom))


def group(symptoms: Iterable[Symptom]) -> list[Finding]:
    """Group the symptoms into findings, one for each bug.

    Symptoms of the same kind and variety are one bug. So are groups that share a cause.
    """
    by_sort, popularity = defaultdict(list), Counter[str]()
    for symptom in (each for each in symptoms if each.kind != WARNING):
        by_sort[_sort(symptom)].append(symptom)
        popularity.update(symptom.explained_by)
    by_cause: defaultdict[str, list[Symptom]] = defaultdict(list)
    unexplained = []
    for alike in by_sort.values():
        # In a small maze a cause can fit by chance, so it has to fit most of the runs.
        if usual := _in_most([symptom.explained_by for symptom in alike]):
            by_cause[max(sorted(usual), key=popularity.__getitem__)] += alike
        else:
            unexplained.append(_finding(alike, simplest(alike), frozenset()))
    return [*(_explained(cause, alike) for cause, alike in by_cause.items()), *unexplained]


def by_cost(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (_rank(finding.kind), -finding.count))


def simplest(symptoms: Iterable[Symptom]) -> Symptom:
    """Return the symptom with the simplest config. In a tie, return the most serious one."""
    return min(symptoms, key=lambda symptom: (symptom.outcome.trial.size, _rank(symptom.kind)))


def _explained(cause: str, symptoms: list[Symptom]) -> Finding:
    """Make the finding for a cause, and include the other causes that always come with it.

    For example, a program may both invert the wall bits and write them in the wrong order.
    """
    explained = [symptom for symptom in symptoms if cause in symptom.explained_by]
    causes = frozenset.intersection(*map(_cause_kinds, explained))
    return _finding(symptoms, simplest(explained), causes)


def _finding(symptoms: list[Symptom], example: Symptom, causes: frozenset[str]) -> Finding:
    runs = len({id(symptom.outcome) for symptom in symptoms})
    return Finding(example.kind, example.message, runs, example, causes, example.outcome.keys)


def _in_most(sets: list[set[str]]) -> set[str]:
    counts = Counter(member for each in sets for member in each)
    return {member for member, count in counts.items() if 2 * count > len(sets)}


def _shows(symptom: Symptom, causes: frozenset[str]) -> bool:
    return causes <= _cause_kinds(symptom) and not causes.isdisjoint(symptom.explained_by)


def _cause_kinds(symptom: Symptom) -> frozenset[str]:
    return frozenset(cause.kind for cause in symptom.causes)


def _sort(symptom: Symptom) -> tuple[str, str]:
    return symptom.kind, symptom.variety


def _rank(kind: str) -> int:
    return list(RULES).index(kind)
