"""The whole of `wayout test`: the program's runs, the checks of the hand-in, and the sheet."""

from dataclasses import dataclass

from webapp.program.examination import Progress, examine
from webapp.program.findings import Finding
from webapp.program.hand_in.observation import Observation
from webapp.program.hand_in.review import reviewing
from webapp.program.options import Options
from webapp.program.run import Program
from webapp.program.sheet import Section, fill_in_sheet, reasons_for_zero
from webapp.program.untestable import UntestableError
from webapp.program.verdict import Caution, Verdict
from webapp.text import counted


@dataclass(frozen=True)
class Rehearsal:
    verdict: Verdict
    observations: list[Observation]
    error: UntestableError | None = None
    """Why the program could not be tested. The hand-in is checked all the same."""

    @property
    def findings(self) -> list[Finding]:
        """The program's findings, the most serious first, and then those of the hand-in."""
        return [*self.verdict.findings, *(each.as_finding() for each in self._observed("fail"))]

    @property
    def warnings(self) -> list[Caution]:
        own = (
            Caution(each.message, output=list(each.output)) for each in self._observed("warning")
        )
        return [*self.verdict.warnings, *own]

    @property
    def notes(self) -> list[str]:
        return [*self.verdict.notes, *(each.message for each in self._observed("note"))]

    @property
    def sheet(self) -> list[Section]:
        return fill_in_sheet(self.observations, self.verdict.checks)

    @property
    def reasons_for_zero(self) -> list[str]:
        return reasons_for_zero(self.verdict.findings, self.observations)

    @property
    def summary(self) -> str:
        findings, runs = counted(len(self.findings), "finding"), counted(self.verdict.runs, "run")
        if self.error:
            return f"The program could not be tested. The hand-in has {findings}."
        return f"{findings} in {runs}." if self.findings else f"Nothing found in {runs}."

    def _observed(self, result: str) -> list[Observation]:
        return [each for each in self.observations if each.result == result]


def rehearse(program: Program, options: Options, progress: Progress) -> Rehearsal:
    with reviewing(program.folder, program.command[0], options) as wait_for_review:
        try:
            verdict, error = examine(program, options, progress), None
        except UntestableError as untestable:
            verdict, error = Verdict(untestable.runs, [], []), untestable
        with progress("Hand-in", 0 if options.skip_hand_in else 1) as count_one:
            observations = wait_for_review()
            count_one()
    return Rehearsal(verdict, observations, error)
